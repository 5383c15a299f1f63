// Installing the game, and the browser's promise to keep its saves.

/** @type {(Event & { prompt(): void }) | null} */
let offer = null;
let hasJustInstalled = false;

// The browser still shows its own button.
addEventListener("beforeinstallprompt", (event) => (offer = /** @type {typeof offer} */ (event)));
addEventListener("appinstalled", () => (hasJustInstalled = true));

export const isInstalled = () =>
    hasJustInstalled || matchMedia("(display-mode: standalone)").matches;

export const canInstall = () => isSecureContext && self === top && !isInstalled();

/** Returns false if the browser has no dialog for it. */
export function offerToInstall() {
    const taken = offer;
    offer = null;
    taken?.prompt();
    return taken !== null;
}

/** Returns whether the browser has promised. */
export async function askToKeepSaves() {
    return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
