// Installs the service worker, which keeps the game for offline use and adds the two headers that
// threads need. A new version waits until the next start.

import { Obstacle } from "./obstacle.js";

/** @returns {Promise<never>} */
function reload() {
    location.reload();
    return new Promise(() => {});
}

/** @param {ServiceWorkerRegistration} registration */
function installation(registration) {
    return new Promise((resolve, reject) => {
        /** @type {Obstacle["reason"]} */
        let reason = "offline";
        new BroadcastChannel("twenty48-install").onmessage = ({ data }) => {
            if (data.error === "QuotaExceededError") reason = "full";
            if (data.share) cover.showProgress(0.9 * data.share);
        };
        const { installing } = registration;
        installing?.addEventListener("statechange", () => {
            // After a moment, in which the cause can arrive.
            if (installing.state === "redundant")
                setTimeout(() => reject(new Obstacle(reason)), 200);
        });
        navigator.serviceWorker.ready.then(resolve);
    });
}

/** Returns once this page is of the newest version that is installed, and may use threads. */
export async function prepareOffline() {
    const workers = navigator.serviceWorker;
    if (!workers) {
        if (!crossOriginIsolated) throw new Obstacle("unsupported");
        return;
    }
    const registration = await workers.register("service-worker.js").catch((error) => {
        throw new Obstacle(error instanceof TypeError ? "offline" : "blocked");
    });
    if (!workers.controller) {
        await installation(registration);
        await reload();
    }
    if (registration.waiting) {
        registration.waiting.postMessage("take over");
        const hasTakenOver = await new Promise((resolve) => {
            workers.addEventListener("controllerchange", () => resolve(true));
            // The old one may be busy with a download for another tab.
            setTimeout(resolve, 3000, false);
        });
        if (hasTakenOver) await reload();
    }
    if (!crossOriginIsolated) throw new Obstacle("unsupported");

    // An installed app may stay open for weeks. A check that fails is made again the next time.
    document.addEventListener("visibilitychange", () => {
        if (!document.hidden) registration.update().catch(() => {});
    });
}
