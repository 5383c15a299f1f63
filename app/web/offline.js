// Has the service worker keep the game for offline use, and look for updates. The game plays
// without one, and nothing waits for it.

export async function keepOffline() {
    try {
        const workers = navigator.serviceWorker;
        workers.controller?.postMessage(release.version);
        const register = () => workers.register("service-worker.js");
        // An installed app may stay open for weeks. A check that fails is made again the next time.
        const check = async () => (await register()).update();
        const checkAgain = () => document.hidden || check().catch(() => {});
        document.addEventListener("visibilitychange", checkAgain);
        addEventListener("online", checkAgain);
        await register();
    } catch (error) {
        console.info("Not kept for offline use.", error);
    }
}
