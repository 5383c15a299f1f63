// Starts the game. docs/web.md describes the steps.

import { followDepth } from "./back.js";
import * as clipboard from "./clipboard.js";
import * as device from "./device.js";
import { documentsOf } from "./documents.js";
import { download, keepDownloads } from "./downloads.js";
import { forwardInput } from "./input.js";
import { listen, send, settle } from "./messages.js";
import { announce, showNodes } from "./mirror.js";
import { Obstacle } from "./obstacle.js";
import { prepareOffline } from "./offline.js";
import { canDraw, followSafeArea, keepCanvasSharp, watchForLostGraphics } from "./screen.js";
import * as sound from "./sound.js";
import { Store } from "./store.js";
import { holdUnsavedLock, takeTabLock } from "./tab-lock.js";

const dataFolder = "/data";

/** @param {string} name */
const besideThis = (name) => new URL(name, import.meta.url).href;

/** @returns {Promise<Program>} */
async function loadProgram() {
    await new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = besideThis("twenty48.js");
        script.onload = resolve;
        script.onerror = () => reject(new Obstacle("offline"));
        document.head.append(script);
    });
    return twenty48_entry({
        noInitialRun: true,
        qtContainerElements: [cover.element("screen")],
        onAbort: () => cover.stop("crashed"),
    }).catch((error) => {
        console.error(error);
        throw new Obstacle(error.message.includes("CompileError") ? "unsupported" : "crashed");
    });
}

/** @param {string} name */
async function fetchFont(name) {
    const response = await fetch(besideThis(name));
    return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
}

function showGame() {
    if (cover.isStopped()) return;
    cover.element("cover").hidden = true;
    keepDownloads();
}

/** @param {string} json */
function showView(json) {
    const view = JSON.parse(json);
    showNodes(view.nodes, view.focus);
    followDepth(view.depth);
}

/** @param {Store} store */
function watchStorage(store) {
    const report = () => {
        holdUnsavedLock(store.error !== "");
        send("storage", store.error);
    };
    store.onErrorChanged = report;
    report();
    addEventListener("beforeunload", (event) => {
        if (store.error && !cover.isStopped()) event.preventDefault();
    });
    // Not before the player has done something, because Firefox asks them.
    const persist = () => navigator.storage?.persist?.();
    addEventListener("pointerup", persist, { once: true });
    addEventListener("keyup", persist, { once: true });
}

function watchAttention() {
    const isActive = () => !document.hidden && document.hasFocus();
    const report = () => {
        send("active", isActive() && !cover.isStopped());
        // Coming back to a tab that has handed the game over takes it back.
        if (isActive() && cover.element("cover").dataset.reason === "elsewhere") location.reload();
    };
    addEventListener("focus", report);
    addEventListener("blur", report);
    document.addEventListener("visibilitychange", report);
    // Once the page is hidden for a reload, it is too late to store the clock.
    addEventListener("beforeunload", () => send("active", false));
    // A phone may give the page no focus until it is touched.
    addEventListener("pointerdown", () => send("active", !cover.isStopped()), { capture: true });
    addEventListener("languagechange", () => send("languages"));
}

async function start() {
    // On the first visit only, because each context takes time to make.
    if (!navigator.serviceWorker?.controller && !canDraw()) throw new Obstacle("unsupported");
    const store = new Store(dataFolder);
    await takeTabLock(() => {
        store.close();
        cover.stop("elsewhere");
        send("active", false);
    });
    await prepareOffline();

    cover.showProgress(0.9);
    const [program, fonts] = await Promise.all([
        loadProgram(),
        Promise.all(["regular.otf", "bold.otf"].map(fetchFont)),
        store.read(),
    ]);
    if (cover.isStopped()) return;
    cover.showProgress(1);
    program.FS.mkdir("/fonts");
    for (const { name, bytes } of fonts) program.FS.writeFile(`/fonts/${name}`, bytes);
    store.mount(program.FS);
    program.page = {
        ...{ listen, settle, download, announce, showGame, showView },
        ...{ showLanguage: cover.showLanguage, showTheme: cover.showTheme },
        ...clipboard,
        ...device,
        ...sound,
        ...documentsOf(program.FS),
    };

    // A link acts once, so that a reload resumes the game.
    const query = location.search;
    history.replaceState(history.state, "", location.pathname);
    if (program.callMain([dataFolder, new URL(".", location.href).href, query]) !== 0)
        throw new Obstacle("crashed");
    forwardInput();
    followSafeArea();
    keepCanvasSharp();
    watchForLostGraphics(store);
    watchStorage(store);
    watchAttention();
}

addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) cover.stop("crashed");
});

if (!cover.isStopped()) {
    start().catch((error) => {
        console.error(error);
        cover.stop(error instanceof Obstacle ? error.reason : "crashed");
    });
}
