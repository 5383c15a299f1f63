// Keeps one whole version of the game, so that a start never waits for the network.

import * as site from "./site-files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/**
 * @param {SiteFile} file
 * @param {string} cacheName
 */
async function keep(file, cacheName) {
    await site.obtain(file, cacheName);
    if (!(await caches.match(file.path, { cacheName }))) throw new Error("There is no room");
}

/** What the player could do offline before an update, they can do after it. */
async function renewDownloads() {
    const kept = await (await caches.open(site.downloadCache)).keys();
    const names = kept.map(({ url }) => url.replace(/.*\/(.*)-\w+(\.\w+)$/, "$1$2"));
    for (const name of names.length > 0 ? [...site.coachFileNames(), ...names] : []) {
        if (name in release.downloads) await keep(release.downloads[name], site.downloadCache);
    }
}

// One that is cut short goes on from the files that it has.
async function install() {
    for (const file of Object.values(release.program)) await keep(file, site.programCache);
    await renewDownloads();
    // A host may add to the page, or still have an older one.
    const page = await site.fetchBytes("./", "no-cache");
    if (!(await page.text()).includes(release.version)) throw new Error("The page is another's");
    await (await caches.open(site.programCache)).put("./", new Response(page));
    // A page that is open goes on with its own version's files.
    await worker.skipWaiting();
}

async function dropOlderVersions() {
    // They are in the order of their making. A later one is of an update that has begun.
    const versions = (await caches.keys()).filter(
        (name) => name.startsWith(site.cachePrefix) && name !== site.downloadCache
    );
    if (versions.at(-1) !== site.programCache) return;
    for (const name of versions.slice(0, -1)) await caches.delete(name);
    const current = Object.values(release.downloads).map(({ path }) => scope + path);
    const downloads = await caches.open(site.downloadCache);
    for (const request of await downloads.keys()) {
        if (!current.includes(request.url)) await downloads.delete(request);
    }
}

/** @param {Request} request */
async function answer(request) {
    const path = request.url.replace(/[?#].*/, "").slice(scope.length);
    const kept = ["", "index.html"].includes(path)
        ? caches.match("./", { cacheName: site.programCache })
        : caches.match(request.url);
    return (await kept.catch(() => null)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A page sends its version once it has the game. No page of an older one is playing then.
worker.addEventListener("message", (event) => {
    if (event.data === release.version) event.waitUntil(dropOlderVersions());
});
worker.addEventListener("fetch", (event) => {
    if (event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
