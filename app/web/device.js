// What app/gui/platform/native.h asks of a browser.

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

export const isHandheld = () => matchMedia("(pointer: coarse)").matches;

// A desktop's Chrome has the call too, and nothing to shake.
export const canVibrate = () => isHandheld() && "vibrate" in navigator;

/** @param {number} strength */
export function vibrate(strength) {
    navigator.vibrate?.([8, 16, 36][strength]);
}

export function textScale() {
    return parseFloat(getComputedStyle(cover.element("text-size")).fontSize) / 16;
}

/** @param {boolean} isKept */
export function keepScreenOn(isKept) {
    wakeLock?.then((lock) => lock?.release());
    // A phone that saves power may refuse.
    wakeLock = isKept ? (navigator.wakeLock?.request().catch(() => null) ?? null) : null;
}
