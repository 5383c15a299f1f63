// Looks after the canvas that Qt draws on.

/** Qt keeps it in a shadow tree. */
function canvas() {
    const tree = cover.element("screen").firstElementChild?.shadowRoot;
    return /** @type {HTMLCanvasElement} */ (tree?.querySelector("canvas"));
}

export function canDraw() {
    const context = document.createElement("canvas").getContext("webgl");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return context !== null;
}

/** Qt hears only of the window's size, but the safe area can change by itself. */
export function followSafeArea() {
    new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(cover.element("screen"));
}

/** At a ratio such as 2.625, Qt stretches its pixels a little to fill the page, which blurs them. */
export function keepCanvasSharp() {
    const element = canvas();
    const fit = () => {
        element.style.width = `${element.width / devicePixelRatio}px`;
        element.style.height = `${element.height / devicePixelRatio}px`;
    };
    new MutationObserver(fit).observe(element, { attributeFilter: ["width", "height"] });
    fit();
}

/**
 * A phone may take the graphics from a page in the background, and Qt cannot recover from that.
 * @param {import("./store.js").Store} store
 */
export function watchForLostGraphics(store) {
    canvas().addEventListener("webglcontextlost", async () => {
        await store.settled();
        if (document.hidden) document.onvisibilitychange = () => location.reload();
        else location.reload();
    });
}
