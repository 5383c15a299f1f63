// The course and the endgame drills.

import { test } from "node:test";

import { eventually, Player } from "./support/player.js";

test("a lesson is played with swipes, and is still done after a restart", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    await player.tap("menu", "learn", "lesson:0");
    for (const [step, direction] of ["left", "down", "down"].entries()) {
        await player.reads(new RegExp(`${step + 1} of 3`));
        await player.waitForStillness();
        await player.swipe(direction);
        await player.photograph("lesson");
        await player.tap("nextPuzzle");
    }
    await eventually(async () =>
        /tried=corner solved=yes/.test((await player.stored())["learning.txt"])
    );
    await player.reload();
    await player.tap("menu", "learn");
    await player.page.waitForSelector("[data-name='lesson:0']");
    await eventually(async () =>
        /Done\./.test(await player.page.$eval("[data-name='lesson:0']", (row) => row.outerHTML))
    );
});

test("an endgame drill is solved in the browser", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    await player.tap("menu", "learn", "endgame:2");
    await player.reads(/81% to make 128/);
    await player.swipe("left");
    await player.reads(/Left kept \d+%/);
    await player.photograph("endgame");
});
