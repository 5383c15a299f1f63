// Keeps one whole version of the game. Each version's files lie in a folder named by their hash, so
// no page can mix two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cachePrefix = `twenty48 ${scope} `;
const versionCache = cachePrefix + release.version;
const downloadCache = `${cachePrefix}downloads`;

/** Not every host knows these. @type {Record<string, string>} */
const types = { js: "text/javascript", wasm: "application/wasm" };

/**
 * @param {string} path
 * @param {(bytes: number) => void} onProgress
 */
async function fetchWhole(path, onProgress) {
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
    const counter = new TransformStream({
        transform(piece, controller) {
            onProgress(piece.length);
            controller.enqueue(piece);
        },
    });
    const body = await new Response(response.body.pipeThrough(counter)).blob();
    // A host may add to the page, or still have an older one.
    const isRight = path.startsWith(release.version)
        ? body.size === release.files[path]
        : path !== "./" || (await body.text()).includes(release.version);
    if (!isRight) throw new Error(`${path} is not of this version`);
    const type = types[path.split(".").pop() ?? ""] ?? response.headers.get("Content-Type") ?? "";
    return new Response(body, { headers: { "Content-Type": type } });
}

async function install() {
    const channel = new BroadcastChannel("twenty48-install");
    const total = Object.values(release.files).reduce((sum, size) => sum + size);
    let done = 0;
    /** @param {number} bytes */
    const count = (bytes) => channel.postMessage({ share: (done += bytes) / total });
    try {
        const cache = await caches.open(versionCache);
        await Promise.all(
            Object.keys(release.files).map(async (path) => {
                await cache.put(path, await fetchWhole(path, count));
            })
        );
    } catch (error) {
        channel.postMessage({ error: /** @type {Error} */ (error).name });
        throw error;
    }
}

async function dropOlderVersions() {
    for (const name of await caches.keys()) {
        if (name.startsWith(cachePrefix) && name !== versionCache && name !== downloadCache)
            await caches.delete(name);
    }
    const downloads = await caches.open(downloadCache);
    for (const request of await downloads.keys()) {
        if (!release.downloads.includes(request.url.slice(scope.length)))
            await downloads.delete(request);
    }
}

/** @param {string} path */
async function download(path) {
    const cache = await caches.open(downloadCache);
    const kept = await cache.match(path);
    if (kept) return kept;
    const response = await fetch(path);
    // Some hosts answer with their front page for a file that they lack.
    if (!response.ok || response.headers.get("Content-Type")?.includes("html"))
        return Response.error();
    // With no room to keep it, it still serves for now.
    await cache.put(path, response.clone()).catch(() => {});
    return response;
}

/** @param {Request} request */
async function answer(request) {
    const path = request.url.replace(/[?#].*/, "").slice(scope.length);
    if (release.downloads.includes(path)) return download(path);
    const isPage = path === "" || path === "index.html";
    const response =
        (await caches.match(isPage ? "./" : path, { cacheName: versionCache })) ??
        (await fetch(request));
    if (!isPage && request.destination !== "worker") return response;
    const headers = new Headers(response.headers);
    headers.set("Cross-Origin-Opener-Policy", "same-origin");
    headers.set("Cross-Origin-Embedder-Policy", "require-corp");
    return new Response(response.body, { status: response.status, headers });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
    if (event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
