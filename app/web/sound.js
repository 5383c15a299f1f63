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

/** @param {string} name */
export function playSound(name) {
    speaker ??= new AudioContext();
    speaker.resume();
    const source = new AudioBufferSourceNode(speaker, { buffer: sounds.get(name) });
    source.connect(speaker.destination);
    source.start();
}
