// The installed app, and its updates.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { never, site } from "./support/host.js";
import { eventually, Player } from "./support/player.js";

const versionOf = (folder) => fs.readdirSync(folder).find((name) => /^[0-9a-f]{12}$/.test(name));

/** The site as the next build would leave it: with another version and coach, and the old gone. */
function nextBuild(folder) {
    fs.cpSync(site, folder, { recursive: true });
    const renames = [];
    const rename = (within, old, next) => {
        fs.renameSync(path.join(within, old), path.join(within, next));
        renames.push([old, next]);
    };
    rename(folder, versionOf(site), "0123456789ab");
    const downloads = path.join(folder, "downloads");
    for (const name of fs.readdirSync(downloads).filter((each) => each.startsWith("coach")))
        rename(downloads, name, name.replace(/[0-9a-f]{12}/, "ba9876543210"));

    const renamed = (text) => renames.reduce((each, change) => each.replaceAll(...change), text);
    const hashOf = (text) => createHash("sha256").update(text).digest("base64");
    const page = fs.readFileSync(path.join(folder, "index.html"), "utf8");
    for (const [, script] of page.matchAll(/<script>(.*?)<\/script>/gs))
        renames.push([hashOf(script), hashOf(renamed(script))]);
    for (const name of ["index.html", "service-worker.js"]) {
        const file = path.join(folder, name);
        fs.writeFileSync(file, renamed(fs.readFileSync(file, "utf8")));
    }
    return folder;
}

const runningVersions = (player) =>
    player.page.evaluate(() => [
        ...new Set(document.documentElement.outerHTML.match(/\b[0-9a-f]{12}(?=\/)/g)),
    ]);

/** Returns how it has ended. */
const checkForUpdate = (player) =>
    player.page.evaluate(async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state))
            await new Promise((resolve) => (worker.onstatechange = resolve));
        return worker.state;
    });

async function restart(player) {
    await player.browser.close();
    await player.launch();
    await player.visit();
}

test("the browser finds it fit to install", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    const browser = await player.page.createCDPSession();
    assert.deepEqual((await browser.send("Page.getAppManifest")).errors, []);
    assert.deepEqual((await browser.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("an installed app is whole, and a dead or lying host makes no difference", async (t) => {
    const player = await Player.start(t, { language: "zh-CN" });
    await player.visit("?seed=7");
    await player.install();
    await player.keeps("more.otf");
    await player.hasDownloaded();

    for (const [fault, query] of [
        ["ignores", "?size=5&rules=double"],
        ["lies", "?size=3"],
        ["refuses", "?size=4&rules=chain"],
    ]) {
        player.host[fault] = /./;
        await restart(player);
        await player.visit(query);
        await player.page.evaluate(() => dispatchEvent(new Event("online")));
        await player.tap("hint");
        await player.sees("hintCard");
        player.host[fault] = never;
    }
});

test("a start does not wait for an update that is on its way", async (t) => {
    const player = await Player.start(t);
    await player.visit("?seed=7");
    await player.hasDownloaded();
    player.host.folder = nextBuild(path.join(player.folder, "next"));
    player.host.throttles = /wasm$/;
    player.host.bytesPerSecond = 1000;
    await player.page.evaluate(() => dispatchEvent(new Event("online")));
    await eventually(() => player.host.requests.includes("0123456789ab/twenty48.wasm"));
    await player.reload();
    await restart(player);
    assert.deepEqual(await runningVersions(player), [versionOf(site)]);
    await player.tap("hint");
    await player.sees("hintCard");
});

test("an update waits for the next start, comes whole or not at all, and keeps every game", async (t) => {
    // PREVIOUS_SITE may name a real earlier build.
    const earlier = process.env.PREVIOUS_SITE ?? site;
    const player = await Player.start(t, { site: earlier });
    await player.visit("?seed=7&size=4");
    await player.swipe("left");
    await player.tap("newGame");
    await player.swipe("left");
    await player.swipe("right");
    await player.hasDownloaded();

    player.host.folder = earlier === site ? nextBuild(path.join(player.folder, "next")) : site;
    for (const fault of ["refuses", "lies", "garbles"]) {
        player.host[fault] = /twenty48.wasm$/;
        assert.equal(await checkForUpdate(player), "redundant");
        player.host[fault] = never;
    }
    assert.equal(await checkForUpdate(player), "activated");
    player.host.stop();
    const moves = await player.moveCount();
    await player.tap("hint");
    await player.sees("hintCard");
    await player.swipe("left");
    await player.hasMoves(moves + 1);
    assert.deepEqual(await runningVersions(player), [versionOf(earlier)]);
    const games = async () =>
        Object.entries(await player.stored())
            .filter(([name]) => name.startsWith("games/"))
            .map(([name, text]) => [name, text.replace(/^pause .*\n/gm, "")]);
    const before = await games();
    await sleep(500);
    const position = await player.position();

    await player.reload();
    assert.deepEqual(await runningVersions(player), [versionOf(player.host.folder)]);
    assert.deepEqual(await games(), before);
    assert.equal(await player.position(), position);
    await player.tap("hint");
    await player.sees("hintCard");
    await eventually(async () => {
        const kept = await player.keptFiles();
        return new Set(kept).size === kept.length;
    }, "the old version is dropped");
});
