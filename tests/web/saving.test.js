import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, Player } from "./support/player.js";

const roomy = "?seed=7&size=8";

test("a link acts once, what it chooses stays chosen, and a wrong one costs nothing", async (t) => {
    const player = await Player.start(t);
    await player.visit(`${roomy}&rules=double&lang=zh&utm_source=x`);
    await player.swipe("left");
    await player.hasMoves(1);
    await player.reads(/悔棋/);
    const journal = await player.journal();
    assert.match(journal, / seed=7 .* spawns=2 /);
    await player.reload();
    await player.reads(/悔棋/);
    assert.equal(await player.journal(), journal);
    assert.match((await player.stored())["settings.ini"], /rules=double\nsize=8/);

    await player.visit("?size=99&lang=en");
    await player.reads(
        /The link is not right.* size takes a whole number from 3 to 8, or 2x4 or 3x4, not '99'/
    );
    await player.photograph("wrong-link");
    assert.equal(await player.journal(), journal);
    await player.visit("?daily");
    await eventually(async () => (await player.journal()).includes("origin=daily"));
    await player.visit("?daily=2024-10-04");
    await player.reads(/4 Oct/);
});

test("a reload straight after a burst of moves loses none", async (t) => {
    const player = await Player.start(t);
    await player.visit(roomy);
    await player.page.evaluate(async () => {
        for (const key of "asdw".repeat(10)) {
            dispatchEvent(new KeyboardEvent("keydown", { key, code: `Key${key.toUpperCase()}` }));
            // Long enough for the store to act, and too short for it to hear back.
            for (let turn = 0; turn < 5; ++turn) await null;
        }
        location.reload();
    });
    await sleep(500);
    await player.waitForBoard();
    assert.equal(await player.moveCount(), 40);
});

async function checkSecondTab(player) {
    await player.visit(roomy);
    await player.swipe("left");
    const first = player.page;
    player.use(await player.browser.newPage());
    await player.visit();
    await player.swipe("up");
    await player.hasMoves(2);
    const position = await eventually(async () => {
        await player.photograph("second-tab");
        return player.position();
    });
    assert.equal(await first.$eval("#cover", (cover) => cover.dataset.reason), "elsewhere");

    player.page = first;
    await first.bringToFront();
    await eventually(async () => (await player.position().catch(() => "")) === position);
    await player.swipe("right");
    await player.hasMoves(3);
}

test("a second tab takes over, and gives the game back", async (t) =>
    checkSecondTab(await Player.start(t)));

test("so it does on plain http, which has no locks", async (t) =>
    checkSecondTab(await Player.start(t, { isPlainHttp: true })));

/** In the next page, and until `window.failures` is used up. */
const failToOpenStore = (player, failures) =>
    player.page.evaluateOnNewDocument((failures) => {
        window.failures = failures;
        const { open } = IDBFactory.prototype;
        IDBFactory.prototype.open = function (name, version) {
            // The tests' own reading names no version.
            if (version && window.failures-- > 0) throw new DOMException("", "UnknownError");
            return open.call(this, name, version);
        };
    }, failures);

test("on plain http too, a tab with unsaved moves keeps the game", async (t) => {
    const player = await Player.start(t, { isPlainHttp: true });
    await failToOpenStore(player, 1e9);
    await player.visit(roomy);
    await player.swipe("left");
    const first = player.page;
    player.use(await player.browser.newPage());
    await player.page.goto(player.host.url);
    assert.equal(await player.obstacle(), "unsavedElsewhere");
    assert(await first.$eval("#cover", (cover) => cover.hidden));
});

test("a first read that fails is tried again", async (t) => {
    const player = await Player.start(t);
    await player.visit(roomy);
    await player.swipe("left");
    await player.hasMoves(1);
    await failToOpenStore(player, 1);
    await player.reload();
    await player.swipe("right");
    await player.hasMoves(2);
    assert.doesNotMatch(await player.texts(), /not saved|store anything/);
});

test("a full store gives the warning, keeps other tabs out, and catches up", async (t) => {
    const player = await Player.start(t);
    await player.visit(roomy);
    await player.keeps("index.html", "coach_simd.wasm");
    const browser = await player.page.createCDPSession();
    const origin = new URL(player.host.url).origin;
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    // Chromium goes by what it last knew of the quota, for up to half a minute.
    let moves = 0;
    await eventually(
        async () => {
            await player.swipe(moves++ % 2 ? "left" : "right");
            return (await player.texts()).includes("storage is full");
        },
        "the warning shows",
        90_000
    );
    await player.photograph("storage-full");
    await player.swipe("down");
    assert((await player.moveCount()) <= moves);

    const first = player.page;
    player.use(await player.browser.newPage());
    await player.page.goto(player.host.url);
    assert.equal(await player.obstacle(), "unsavedElsewhere");
    await player.page.close();
    player.page = first;
    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await player.hasMoves(moves + 1);
    await eventually(async () => !(await player.texts()).includes("storage is full"));
});

test("a store that cannot be read is not written until it can, and nothing is lost", async (t) => {
    const player = await Player.start(t);
    await player.visit(roomy);
    await player.swipe("left");
    await player.hasMoves(1);
    const before = await player.stored();
    await failToOpenStore(player, 1e9);
    await player.reload();
    // The first visit may have written its caches since.
    const atStart = await player.stored();
    for (const name of Object.keys(before).filter((file) => !file.endsWith(".cache")))
        assert.equal(atStart[name], before[name]);
    await player.swipe("left");
    await player.swipe("right");
    await player.reads(/does not let this site store anything/);
    await player.tap("menu", "settings");
    assert(await player.download(() => player.tap("exportAll")));
    assert.deepEqual(await player.stored(), atStart);

    await player.page.evaluate(() => (window.failures = 0));
    await player.reads(/They are now in Your games/);
    await player.stopsReading(/store anything/);
    const texts = Object.values(await player.stored());
    for (const name of Object.keys(atStart).filter((file) => !file.endsWith(".cache")))
        assert(texts.includes(atStart[name]), `${name} is kept`);
    assert((await player.moveCount()) > 0);
    await player.tap("back", "menu", "history");
    await player.reads(/4×4[^]*8×8/);
});

test("clearing the site's data in mid-game loses nothing, and a backup restores it", async (t) => {
    const player = await Player.start(t);
    await player.visit(roomy);
    await player.page.evaluate(() => {
        const { persist } = StorageManager.prototype;
        StorageManager.prototype.persist = function () {
            window.hasAskedToPersist = true;
            return persist.call(this);
        };
    });
    await player.swipe("left");
    await player.tap("newGame");
    assert(await player.page.evaluate(() => window.hasAskedToPersist));
    const browser = await player.page.createCDPSession();
    const clear = () =>
        browser.send("Storage.clearDataForOrigin", {
            origin: new URL(player.host.url).origin,
            storageTypes: "all",
        });
    await clear();
    await player.swipe("left");
    await player.swipe("right");
    await player.tap("menu", "settings");
    const backup = await player.download(() => player.tap("exportAll"));
    // The way to the history leads past the board, whose clock then notes a pause.
    const games = async () =>
        Object.entries(await player.stored())
            .filter(([, text]) => /\n[LR] /.test(text))
            .map(([name, text]) => [name, text.replace(/^pause .*\n/gm, "")]);
    const before = await games();
    assert.equal(before.length, 2);

    // With the app still open.
    await clear();
    await sleep(500);
    assert.deepEqual(await player.page.evaluate(() => indexedDB.databases()), []);
    await player.tap("back", "menu", "history");
    await player.openFiles(backup);
    await player.reads(/held nothing new/);
    assert.deepEqual(await games(), before);

    await player.page.goto("about:blank");
    await clear();
    await player.visit();
    await player.tap("menu", "history");
    await player.openFiles(backup);
    await player.reads(/2 games added/);
    assert.deepEqual(await games(), before);
});

for (const promises of [true, false]) {
    test(`a browser that ${promises ? "will" : "will not"} keep the saves`, async (t) => {
        const player = await Player.start(t);
        await player.page.evaluateOnNewDocument((promises) => {
            StorageManager.prototype.persist = async () => promises;
        }, promises);
        const isWarnedAfter = async (rounds) => {
            await player.page.keyboard.type("asdw".repeat(rounds));
            await player.tap("newGame");
            await sleep(1000);
            return /may delete your games/.test(await player.texts());
        };
        await player.visit(roomy);
        assert.equal(await isWarnedAfter(2), false);
        assert.equal(await isWarnedAfter(15), !promises);
        if (promises) return;

        await player.photograph("eviction");
        assert(await player.download(() => player.tap("exportToKeep")));
        await player.page.evaluate(() => {
            const prompt = () => (window.hasPrompted = true);
            dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
        });
        await player.tap("install");
        assert(await player.page.evaluate(() => window.hasPrompted));
        await player.reload();
        assert.equal(await isWarnedAfter(15), false);
    });
}
