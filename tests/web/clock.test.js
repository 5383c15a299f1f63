import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, Player } from "./support/player.js";

test("the clock stops behind another tab, and survives a restart", async (t) => {
    const player = await Player.start(t);
    const time = () => player.page.$eval("[data-name=clockTime]", (label) => label.textContent);
    await player.visit("?seed=7&size=8");
    await player.tap("menu", "settings", "showClock", "back");
    await player.sees("clockTime");
    await player.waitForStillness();
    await player.swipe("left");
    await eventually(async () => !/0:0[01]/.test(await time()), "the clock runs");
    await player.photograph("clock");

    await (await player.browser.newPage()).bringToFront();
    await sleep(2000);
    const [stopped, journal] = [await time(), await player.journal()];
    assert.match(journal, /^pause /m);
    await sleep(2000);
    assert.equal(await time(), stopped);
    assert.equal(await player.journal(), journal);

    await player.page.bringToFront();
    await player.reload();
    await player.sees("clockTime");
    assert.doesNotMatch(await time(), /0:0[01]/);
});

test("a reload takes no time off the clock", async (t) => {
    const player = await Player.start(t);
    const time = () => player.page.$eval("[data-name=clockTime]", (label) => label.textContent);
    await player.visit("?seed=7&size=8");
    await player.tap("menu", "settings", "showClock", "back");
    await player.sees("clockTime");
    await player.waitForStillness();
    for (const direction of ["left", "right", "left"]) {
        const start = await time();
        await player.swipe(direction);
        await eventually(async () => (await time()) > start, "the clock runs");
        await sleep(2000);
        const before = await time();
        await player.reload();
        await player.sees("clockTime");
        assert.ok((await time()) >= before, `${await time()} after ${before}`);
        await player.waitForStillness();
    }
});
