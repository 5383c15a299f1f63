// Starts the game. docs/web.md describes the steps.

import { followDepth } from "./back.js";
import * as clipboard from "./clipboard.js";
import { openCoach } from "./coach.js";
import * as device from "./device.js";
import { documentsOf } from "./documents.js";
import { download, downloadAhead, retryDownloads, savesData } from "./downloads.js";
import { forwardInput } from "./input.js";
import * as installing from "./installing.js";
import { listen, send, settle } from "./messages.js";
import { announce, showNodes } from "./mirror.js";
import { Obstacle } from "./obstacle.js";
import { keepOffline } from "./offline.js";
import { loadProgram } from "./program.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";
import { Store } from "./store.js";
import { takeTabLock } from "./tab-lock.js";

const dataFolder = "/data";

/** @param {string[]} networkNames Those of the game on the board. */
function showGame(networkNames) {
    if (cover.isStopped()) return;
    cover.element("cover").hidden = true;
    // Once the board is on the screen.
    setTimeout(() => {
        keepOffline();
        downloadAhead(networkNames);
    }, 100);
}

/** @param {string} json */
function showView(json) {
    const view = JSON.parse(json);
    showNodes(view.nodes, view.focus);
    followDepth(view.depth);
}

/**
 * @param {Store} store
 * @param {import("./tab-lock.js").TabLock} tabLock
 */
function watchStorage(store, tabLock) {
    const report = () => {
        tabLock(store.error !== "");
        send("storage", store.error);
    };
    store.onErrorChanged = report;
    store.onLateRead = () => send("savesArrived");
    report();
    document.addEventListener("visibilitychange", () => store.storeAtOnce());
    addEventListener("beforeunload", (event) => {
        store.storeAtOnce();
        if (store.error && !cover.isStopped()) event.preventDefault();
    });
    for (const type of ["pointerdown", "keydown", "drop", "paste"])
        addEventListener(type, () => store.restoreIfCleared(), { capture: true });
    // Not before the player has done something, because Firefox asks them.
    for (const type of ["pointerup", "keyup"])
        addEventListener(type, installing.askToKeepSaves, { once: true });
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
    const store = new Store(dataFolder);
    const readStore = async () => {
        const tabLock = await takeTabLock(() => {
            store.close();
            cover.stop("elsewhere");
            send("active", false);
        });
        await store.read();
        return tabLock;
    };
    const [program, tabLock] = await Promise.all([loadProgram(), readStore()]);
    if (cover.isStopped()) return;
    store.mount(program.FS);
    program.page = {
        ...{ listen, settle, download, retryDownloads, openCoach, announce, showGame, showView },
        ...{ showLanguage: cover.showLanguage, showTheme: cover.showTheme, savesData },
        ...clipboard,
        ...device,
        ...installing,
        ...screen,
        ...sound,
        ...documentsOf(program.FS),
    };

    // A link acts once, so that a reload resumes the game.
    const query = location.search;
    history.replaceState(history.state, "", location.pathname);
    if (program.callMain([dataFolder, new URL(".", location.href).href, query]) !== 0)
        throw new Obstacle("crashed");
    forwardInput();
    screen.followScreen();
    // First, so that what the game saves on leaving is stored too.
    watchAttention();
    watchStorage(store, tabLock);
}

addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) cover.stop("crashed");
});

if (!cover.isStopped()) {
    cover.showProgress(0);
    start().catch((error) => {
        console.error(error);
        const reason = error instanceof Obstacle ? error.reason : "crashed";
        cover.stop(reason);
        // An update may mend it.
        if (reason === "crashed") keepOffline();
    });
}
