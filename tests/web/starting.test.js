// Each kind of place where a link is opened.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Host, never } from "./support/host.js";
import { eventually, Player } from "./support/player.js";

const roomy = "?seed=7&size=5";

/** `open` takes a query, and returns once the board shows. */
async function playsAndSaves(player, open = (query) => player.visit(query)) {
    await open(roomy);
    assert((await player.inkOnBoard()) > 0.5);
    await player.swipe("left");
    await player.page.keyboard.press("ArrowDown");
    await player.hasMoves(2);
    await player.tap("hint");
    await player.sees("hintCard");
    const position = await player.position();
    await open("");
    assert.equal(await player.position(), position);
    await player.swipe("right");
    await player.hasMoves(3);
}

test("it starts with one load of the page, and no shared memory", async (t) => {
    const player = await Player.start(t);
    let loads = 0;
    player.page.on("load", () => ++loads);
    await playsAndSaves(player);
    assert.equal(loads, 2);
    assert.equal(await player.page.evaluate(() => typeof SharedArrayBuffer), "undefined");
});

test("it plays in an app's own browser, with no WebGL, service worker, caches or locks", async (t) => {
    const player = await Player.start(t, { flags: ["--disable-3d-apis"] });
    await player.page.evaluateOnNewDocument(() => {
        for (const name of ["serviceWorker", "locks", "storage", "clipboard", "wakeLock"])
            delete Navigator.prototype[name];
        delete window.caches;
    });
    await playsAndSaves(player);
});

test("it plays when the service worker never arrives", async (t) => {
    const player = await Player.start(t);
    player.host.ignores = /service-worker/;
    await playsAndSaves(player);
});

test("it plays on plain http, and copies a position there", async (t) => {
    const player = await Player.start(t, { isPlainHttp: true });
    await playsAndSaves(player);
    assert.equal(await player.page.evaluate(() => isSecureContext), false);
    await player.page.keyboard.down("Control");
    await player.page.keyboard.press("c");
    await player.reads(/copied/);
});

test("it plays in a frame on another site", async (t) => {
    const player = await Player.start(t);
    const portal = await Host.start(player.folder);
    t.after(() => portal.stop());
    await playsAndSaves(player, async (query) => {
        const name = `portal${query.length}.html`;
        fs.writeFileSync(
            path.join(player.folder, name),
            `<meta name="viewport" content="width=device-width"><body style="margin: 0">
            <iframe src="${player.host.url}${query}" width="390" height="844" style="border: 0">`
        );
        await player.page.goto(portal.url.replace("127.0.0.1", "localhost") + name);
        player.frame = await player.page.waitForFrame((frame) => frame.parentFrame() !== null);
        await player.waitForBoard();
    });
});

test("it plays, under a warning, where the site may store nothing", async (t) => {
    const player = await Player.start(t);
    await player.page.evaluateOnNewDocument(() => {
        const refuse = () => {
            throw new DOMException("", "SecurityError");
        };
        for (const name of ["indexedDB", "localStorage", "caches"])
            Object.defineProperty(window, name, { get: refuse });
        Object.defineProperty(navigator, "serviceWorker", { get: refuse });
        LockManager.prototype.query = async () => refuse();
    });
    await player.visit(roomy);
    const start = await player.position();
    await player.swipe("left");
    await player.reads(/does not let this site store anything/);
    await eventually(async () => (await player.position()) !== start);
});

for (const [lack, cripple] of [
    ["WebAssembly", () => delete window.WebAssembly],
    ["WebAssembly's exceptions", () => delete WebAssembly.Tag],
]) {
    test(`a browser without ${lack} is told that it is too old`, async (t) => {
        const player = await Player.start(t);
        await player.page.evaluateOnNewDocument(cripple);
        await player.page.goto(player.host.url);
        assert.equal(await player.obstacle(), "unsupported");
        await player.photograph("unsupported");
    });
}

for (const [fault, files] of [
    ["refuses", /wasm$/],
    ["lies", /wasm$/],
    ["garbles", /wasm$/],
    ["stalls", /index.html/],
    ["ignores", /bold.otf/],
    ["stalls", /wasm$/],
]) {
    test(`a first visit can be tried again after a host that ${fault} ${files}`, async (t) => {
        const player = await Player.start(t, { language: "zh-CN" });
        player.host[fault] = files;
        await player.page.evaluate((url) => (location.href = url), player.host.url + roomy);
        if (fault === "stalls" && files.test(".wasm")) {
            await eventually(() =>
                player.peek(() => document.getElementById("progress").value > 0.4)
            );
            await player.photograph("loading");
        }
        assert.equal(await player.obstacle(), "offline");
        assert.equal(await player.page.$eval("#again", (button) => button.textContent), "重试");
        await player.photograph("download-failed");
        player.host[fault] = never;
        await Promise.all([player.page.waitForNavigation(), player.page.tap("#again")]);
        await player.waitForBoard();
        assert.equal((await player.position()).split("/").length, 5);
    });
}
