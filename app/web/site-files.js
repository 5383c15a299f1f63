// Fetches the site's files, and keeps them for offline use where the browser allows it. The page and
// the service worker share it.

const silenceMs = 20_000;

/** Several copies of the game may share a host. */
export const cachePrefix = `twenty48 ${new URL(".", location.href).href} `;
export const programCache = cachePrefix + release.version;
export const downloadCache = `${cachePrefix}downloads`;

// A module whose one function makes a vector.
const vectorProbe = "0061736d010000000105016000017b030201000a0a0108004100fd0ffd620b";

export function coachFileNames() {
    const probe = Uint8Array.from(vectorProbe.match(/../g) ?? [], (byte) => parseInt(byte, 16));
    return ["coach-worker.js", WebAssembly.validate(probe) ? "coach_simd.wasm" : "coach.wasm"];
}

/**
 * @typedef {object} Watch
 * @property {(bytes: number) => void} [onProgress] With the bytes so far.
 * @property {AbortSignal} [signal]
 */

/**
 * Gives up on a host that falls silent, which the browser would wait for many minutes.
 * @param {string} path
 * @param {RequestCache} cache
 * @param {Watch} watch
 */
export async function fetchBytes(path, cache, { onProgress, signal } = {}) {
    const fetching = new AbortController();
    const abort = () => fetching.abort();
    signal?.addEventListener("abort", abort);
    let timer = setTimeout(abort, silenceMs);
    try {
        const response = await fetch(path, { cache, signal: fetching.signal });
        if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
        const reader = response.body.getReader();
        const pieces = [];
        for (let size = 0; ;) {
            const { value } = await reader.read();
            if (!value)
                return new Blob(pieces, { type: response.headers.get("Content-Type") ?? "" });
            pieces.push(value);
            onProgress?.((size += value.length));
            clearTimeout(timer);
            timer = setTimeout(abort, silenceMs);
        }
    } finally {
        clearTimeout(timer);
    }
}

/**
 * A hotel's network, or a host that lacks the file, may answer with a page of its own.
 * @param {Blob} bytes
 * @param {SiteFile} file
 */
async function isGenuine(bytes, file) {
    // Plain http has no hashes, and no cache to spoil.
    if (bytes.size !== file.size || !isSecureContext) return bytes.size === file.size;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await bytes.arrayBuffer()));
    return btoa(String.fromCharCode(...hash)) === file.sha256;
}

/**
 * @param {SiteFile} file
 * @param {Watch} [watch]
 */
async function fetchGenuine(file, watch) {
    // The browser may have kept a wrong answer.
    for (const cache of /** @type {const} */ (["default", "reload"])) {
        const bytes = await fetchBytes(file.path, cache, watch);
        if (await isGenuine(bytes, file)) return bytes;
    }
    throw new Error(`${file.path} is not the file that was published`);
}

/**
 * From the cache if it is there, and otherwise into it. Without a cache, or room in it, the file
 * still serves for now.
 * @param {SiteFile} file
 * @param {string} cacheName
 * @param {Watch} [watch]
 */
export async function obtain(file, cacheName, watch) {
    const cache = await (async () => caches.open(cacheName))().catch(() => null);
    const kept = await cache?.match(file.path).catch(() => null);
    if (kept) return kept;
    const bytes = await fetchGenuine(file, watch);
    await cache?.put(file.path, new Response(bytes)).catch(() => {});
    return new Response(bytes);
}
