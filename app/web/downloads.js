// The files that the first board does not need: the coach's networks, and the large Chinese font.

/** @type {Record<string, string>} Where each is, by its name. */
const paths = JSON.parse(cover.element("downloads").textContent ?? "");

/** @param {string} name */
export async function download(name) {
    const response = await fetch(paths[name]);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
}

/** Has the service worker keep them for offline use. The font is only for readers of Chinese. */
export async function keepDownloads() {
    const languages = [document.documentElement.lang, ...navigator.languages];
    const wantsFont = languages.some((tag) => tag.startsWith("zh"));
    try {
        for (const [name, path] of Object.entries(paths)) {
            if ((wantsFont || !name.endsWith(".otf")) && !(await caches.match(path)))
                await download(name);
        }
    } catch {
        addEventListener("online", keepDownloads, { once: true });
    }
}
