// Plays the game's sounds. Nothing is made until sound is turned on.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} wav
 */
export async function loadSound(name, wav) {
    // Offline, because a page may not have a speaker before it is touched.
    sounds.set(name, await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(wav.buffer));
}

// Safari lets a page speak only from the end of a touch, and a swipe sounds before that.
for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => {
        if (sounds.size > 0) (speaker ??= new AudioContext()).resume();
    });
}

/** @param {string} name */
export function playSound(name) {
    speaker ??= new AudioContext();
    const source = new AudioBufferSourceNode(speaker, { buffer: sounds.get(name) });
    source.connect(speaker.destination);
    source.start();
}
