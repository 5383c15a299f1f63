// Only one tab plays, or they would overwrite each other's saves. The newest takes over, because a
// link opens in a new tab, and a phone may have frozen the old one.

import { Obstacle } from "./obstacle.js";

const playing = "twenty48-playing";
const unsaved = "twenty48-unsaved";

/** @type {(() => void) | null} */
let releaseUnsaved = null;

/** @param {() => void} onLost */
export async function takeTabLock(onLost) {
    const { held } = await navigator.locks.query().catch(() => {
        throw new Obstacle("blocked");
    });
    if (held?.some(({ name }) => name === unsaved)) {
        // On a reload, the page that held it is about to go.
        await navigator.locks
            .request(unsaved, { signal: AbortSignal.timeout(1000) }, () => {})
            .catch(() => {
                throw new Obstacle("unsavedElsewhere");
            });
    }
    await new Promise((resolve) => {
        navigator.locks
            .request(playing, { steal: true }, () => new Promise(() => resolve(undefined)))
            .catch(onLost);
    });
}

/**
 * While this tab has moves that are not stored, no other may take over.
 * @param {boolean} isHeld
 */
export function holdUnsavedLock(isHeld) {
    if (isHeld && !releaseUnsaved) {
        const released = new Promise((resolve) => (releaseUnsaved = () => resolve(undefined)));
        navigator.locks.request(unsaved, () => released);
    } else if (!isHeld) {
        releaseUnsaved?.();
        releaseUnsaved = null;
    }
}
