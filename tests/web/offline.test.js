import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { site } from "./support/host.js";
import { eventually, Player } from "./support/player.js";

const versionOf = (folder) => fs.readdirSync(folder).find((name) => /^[0-9a-f]{12}$/.test(name));

/** The site as the next build would leave it: in another version's folder, with the old one gone. */
function nextBuild(folder) {
    const [old, next] = [versionOf(site), "0123456789ab"];
    fs.cpSync(site, folder, { recursive: true });
    fs.renameSync(path.join(folder, old), path.join(folder, next));
    for (const name of ["index.html", "service-worker.js"]) {
        const file = path.join(folder, name);
        fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(old, next));
    }
    return folder;
}

const runningVersions = (player) =>
    player.page.evaluate(() => [
        ...new Set(
            performance
                .getEntriesByType("resource")
                .flatMap(({ name }) => name.match(/(?<=\/)[0-9a-f]{12}(?=\/)/) ?? [])
        ),
    ]);

const checkForUpdate = (player) =>
    player.page.evaluate(async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const worker = registration.installing ?? registration.waiting;
        while (worker.state === "installing")
            await new Promise((resolve) => (worker.onstatechange = resolve));
        return worker.state;
    });

test("the browser finds it fit to install", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    const browser = await player.page.createCDPSession();
    assert.deepEqual((await browser.send("Page.getAppManifest")).errors, []);
    assert.deepEqual((await browser.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("an update waits for the next start, comes whole or not at all, and keeps every game", async (t) => {
    // PREVIOUS_SITE may name a real earlier build.
    const earlier = process.env.PREVIOUS_SITE ?? site;
    const player = await Player.start(t, { site: earlier });
    await player.visit("?seed=7&size=8");
    await player.swipe("left");
    await player.tap("newGame");
    await player.swipe("left");
    await player.hasDownloaded();

    player.host.folder = earlier === site ? nextBuild(path.join(player.folder, "next")) : site;
    player.host.refuses = /wasm$/;
    assert.equal(await checkForUpdate(player), "redundant");
    await player.reload();
    assert.deepEqual(await runningVersions(player), [versionOf(earlier)]);

    player.host.refuses = /^$/;
    await eventually(async () => (await checkForUpdate(player)) === "installed");
    await player.swipe("right");
    await player.hasMoves(2);
    assert.deepEqual(await runningVersions(player), [versionOf(earlier)]);
    const games = async () =>
        Object.entries(await player.stored()).filter(([name]) => name.startsWith("games/"));
    const before = await games();

    player.host.stop();
    await player.reload();
    assert.deepEqual(await runningVersions(player), [versionOf(player.host.folder)]);
    assert.deepEqual(await games(), before);
    assert.equal((await player.page.evaluate(() => caches.keys())).length, 2);
    await player.tap("hint", "accept");
    await player.sees("hintPanel");
});

test("a coach that has not arrived says so, and works once it has", async (t) => {
    const player = await Player.start(t);
    player.host.refuses = /net$/;
    await player.visit("?position=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    await player.tap("hint");
    await player.reads(/The coach has not been downloaded yet/);
    player.host.refuses = /^$/;
    await player.tap("hint");
    await player.sees("hintPanel");
});

test("a failed download can be tried again", async (t) => {
    const player = await Player.start(t, { language: "zh-CN" });
    player.host.refuses = /wasm$/;
    await player.page.goto(`${player.host.url}?size=5`);
    assert.equal(await player.obstacle(), "offline");
    assert.equal(await player.page.$eval("#again", (button) => button.textContent), "重试");
    await player.photograph("download-failed");
    player.host.refuses = /^$/;
    await Promise.all([player.page.waitForNavigation(), player.page.tap("#again")]);
    await player.waitForBoard();
    assert.equal((await player.position()).split("/").length, 5);
});

for (const [lack, flags, cripple] of [
    ["WebAssembly", [], () => delete window.WebAssembly],
    ["service workers", [], () => delete Navigator.prototype.serviceWorker],
    ["WebGL", ["--disable-3d-apis"], () => {}],
]) {
    test(`a browser without ${lack} is told that it cannot play`, async (t) => {
        const player = await Player.start(t, { flags });
        await player.page.evaluateOnNewDocument(cripple);
        await player.page.goto(player.host.url);
        assert.equal(await player.obstacle(), "unsupported");
        await player.photograph("unsupported");
    });
}
