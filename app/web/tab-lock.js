// Only one tab plays, or they would overwrite each other's saves. The newest takes over, because a
// link opens in a new tab, and a phone may have frozen the old one. A tab with moves that are not
// stored keeps the game.

import { Obstacle } from "./obstacle.js";

const playing = "twenty48-playing";
const unsaved = "twenty48-unsaved";

/** @typedef {(hasUnsavedMoves: boolean) => void} TabLock Tell it of each change. */

/**
 * @param {LockManager} locks
 * @param {() => void} onLost
 * @returns {Promise<TabLock>}
 */
async function takeWebLock(locks, onLost) {
    const { held } = await locks.query();
    if (held?.some(({ name }) => name === unsaved)) {
        // On a reload, the page that held it is about to go.
        const waiting = new AbortController();
        setTimeout(() => waiting.abort(), 1000);
        await locks
            .request(unsaved, { signal: waiting.signal }, () => {})
            .catch(() => {
                throw new Obstacle("unsavedElsewhere");
            });
    }
    await new Promise((resolve) => {
        locks
            .request(playing, { steal: true }, () => new Promise(() => resolve(undefined)))
            .catch(onLost);
    });

    /** @type {((nothing?: undefined) => void) | null} */
    let release = null;
    return (hasUnsavedMoves) => {
        if (hasUnsavedMoves && !release) {
            const released = new Promise((resolve) => (release = resolve));
            locks.request(unsaved, () => released);
        } else if (!hasUnsavedMoves) {
            release?.();
            release = null;
        }
    };
}

/**
 * For plain http, which has no Web Locks: a tab claims the game, and waits a moment for objections.
 * @param {() => void} onLost
 * @returns {Promise<TabLock>}
 */
async function claimByBroadcast(onLost) {
    const objectionMs = 100;
    const channel = new BroadcastChannel(playing);
    // Of two that start together, the later one wins.
    const claim = Date.now() + Math.random();
    let [isStarting, objects] = [true, false];
    await new Promise((resolve, reject) => {
        channel.onmessage = ({ data }) => {
            if (data === unsaved) {
                if (!isStarting) return;
                channel.close();
                reject(new Obstacle("unsavedElsewhere"));
            } else if (objects) {
                channel.postMessage(unsaved);
            } else if (!isStarting || data > claim) {
                channel.close();
                onLost();
            }
        };
        channel.postMessage(claim);
        setTimeout(resolve, objectionMs);
    });
    isStarting = false;
    return (hasUnsavedMoves) => (objects = hasUnsavedMoves);
}

/** @param {() => void} onLost */
export async function takeTabLock(onLost) {
    try {
        return await takeWebLock(navigator.locks, onLost);
    } catch (error) {
        if (error instanceof Obstacle) throw error;
        return claimByBroadcast(onLost);
    }
}
