import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, Player } from "./support/player.js";

const roomy = "?seed=7&size=8";

test("a link acts once, and a wrong one costs nothing", async (t) => {
    const player = await Player.start(t);
    await player.visit(`${roomy}&rules=double&lang=zh&utm_source=x`);
    await player.swipe("left");
    await player.hasMoves(1);
    await player.reads(/悔棋/);
    const journal = await player.journal();
    assert.match(journal, / seed=7 .* spawns=2 /);
    await player.reload();
    await player.reads(/Undo/);
    assert.equal(await player.journal(), journal);

    await player.visit("?size=99");
    await player.reads(
        /The link is not right.* size takes a whole number from 3 to 8, or 2x4 or 3x4, not '99'/
    );
    await player.photograph("wrong-link");
    assert.equal(await player.journal(), journal);
    await player.visit("?daily");
    await eventually(async () => (await player.journal()).includes("origin=daily"));
});

test("a second tab takes over, and gives the game back", async (t) => {
    const player = await Player.start(t);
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
});

test("a full store gives the warning, keeps other tabs out, and catches up", async (t) => {
    const player = await Player.start(t);
    await player.visit(roomy);
    await player.hasDownloaded();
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

test("a store that cannot be read is never written, and games can still be exported", async (t) => {
    const player = await Player.start(t);
    await player.visit(roomy);
    await player.swipe("left");
    await player.hasMoves(1);
    const before = await player.stored();
    await player.page.evaluateOnNewDocument(() => {
        const { open } = IDBFactory.prototype;
        IDBFactory.prototype.open = () => {
            IDBFactory.prototype.open = open;
            throw new DOMException("", "SecurityError");
        };
    });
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
    const games = async () =>
        Object.entries(await player.stored()).filter(([, text]) => /\n[LR] /.test(text));
    const before = await games();
    assert.equal(before.length, 2);

    await player.page.goto("about:blank");
    await clear();
    await player.visit();
    await player.tap("menu", "settings");
    await player.pick("openFile", backup);
    await player.reads(/2 games added/);
    assert.deepEqual(await games(), before);
});
