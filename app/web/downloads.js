// The files that the first board does not need: the coach, its networks and the large font.

import { isInstalled } from "./installing.js";
import { send } from "./messages.js";
import { coachFileNames, downloadCache, obtain } from "./site-files.js";

/**
 * @typedef {{ file: Promise<Blob>, bytes: number, fetching: AbortController | null }} Arrival
 * @typedef {{ names: string[], isShown: boolean, retry: (() => void) | null }} Wait
 */

// A shorter wait is over before a notice of it could be read.
const unnoticedMs = 400;

/** @type {Map<string, Arrival>} By name. One that fails is taken out. */
const arrivals = new Map();
/** @type {Set<Wait>} */
const waits = new Set();
/** @type {string[]} What this player's board needs. */
let likelyNames = [];
let isPrefetching = false;
let lastReport = "null";

function report() {
    const shown = [...waits].filter(({ isShown, retry }) => isShown || retry);
    let [bytes, size] = [0, 0];
    for (const name of new Set(shown.flatMap(({ names }) => names))) {
        bytes += arrivals.get(name)?.bytes ?? 0;
        size += release.downloads[name].size;
    }
    const share = Math.floor((100 * bytes) / size) / 100;
    const state = size ? { share, hasFailed: shown.some(({ retry }) => retry) } : null;
    if (lastReport !== (lastReport = JSON.stringify(state))) send("download", state);
}

/** @param {string} name */
function arrivalOf(name) {
    const known = arrivals.get(name);
    if (known) return known;
    const fetching = new AbortController();
    /** @param {number} bytes */
    const onProgress = (bytes) => {
        arrival.bytes = Math.min(bytes, release.downloads[name].size);
        report();
    };
    /** @type {Arrival} */
    const arrival = {
        file: obtain(release.downloads[name], downloadCache, {
            onProgress,
            signal: fetching.signal,
        }).then((response) => response.blob()),
        bytes: 0,
        fetching,
    };
    arrivals.set(name, arrival);
    arrival.file.then(
        ({ size }) => Object.assign(arrival, { bytes: size, fetching: null }),
        () => arrivals.delete(name)
    );
    return arrival;
}

/** @param {string} name */
export async function download(name) {
    return new Uint8Array(await (await arrivalOf(name).file).arrayBuffer());
}

/**
 * For files that the player is waiting for. They have the connection to themselves and show their
 * progress. After a failure it goes on waiting, for another try. Gives null once `signal` aborts.
 * @param {string[]} names
 * @param {AbortSignal} signal
 */
export async function awaitFiles(names, signal) {
    /** @type {Wait} */
    const wait = { names, isShown: false, retry: null };
    waits.add(wait);
    for (const [name, { fetching }] of arrivals) {
        if (![...waits].some((each) => each.names.includes(name))) fetching?.abort();
    }
    const timer = setTimeout(() => {
        wait.isShown = true;
        report();
    }, unnoticedMs);
    /** @type {Promise<null>} */
    const aborted = new Promise((resolve) => (signal.onabort = () => resolve(null)));
    try {
        while (!signal.aborted) {
            try {
                const files = names.map((name) => arrivalOf(name).file);
                return await Promise.race([Promise.all(files), aborted]);
            } catch {
                const retried = new Promise((resolve) => (wait.retry = () => resolve(null)));
                report();
                await Promise.race([retried, aborted]);
                Object.assign(wait, { isShown: !signal.aborted, retry: null });
                report();
            }
        }
        return null;
    } finally {
        clearTimeout(timer);
        waits.delete(wait);
        report();
        prefetch();
    }
}

export function retryDownloads() {
    for (const { retry } of waits) retry?.();
    prefetch();
}

/** An installed app gets all that it could need offline, and a tab only its own board's coach. */
function wantedNames() {
    const likely = [...coachFileNames(), ...likelyNames];
    if (!isInstalled()) return savesData() ? [] : likely;
    const languages = [document.documentElement.lang, ...navigator.languages];
    const suffixes = languages.some((tag) => tag.startsWith("zh")) ? /\.(net|otf)$/ : /\.net$/;
    return [...likely, ...Object.keys(release.downloads).filter((name) => suffixes.test(name))];
}

async function prefetch() {
    if (isPrefetching) return;
    isPrefetching = true;
    try {
        while (waits.size === 0) {
            const name = wantedNames().find((each) => !arrivals.has(each));
            if (!name) break;
            await arrivalOf(name).file;
        }
    } catch {
        // The next wait, or the connection's return, starts it again.
    }
    isPrefetching = false;
}

/** @param {string[]} networkNames Those of the game on the board. */
export function downloadAhead(networkNames) {
    likelyNames = networkNames;
    addEventListener("online", retryDownloads);
    addEventListener("appinstalled", prefetch);
    prefetch();
}

export function savesData() {
    const { connection } = /** @type {{ connection?: { saveData: boolean } }} */ (navigator);
    return connection?.saveData === true;
}
