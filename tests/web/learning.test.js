// The course, the puzzles and the endgame drills.

import { test } from "node:test";

import { eventually, Player } from "./support/player.js";

test("a lesson is played with swipes, and is still done after a restart", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    await player.tap("menu", "learn", "continueCourse");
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
    await player.reads(/Continue: Hold the corner/);
});

test("a mission gives a hint, and the coach draws puzzles", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    await player.tap("menu", "learn", "step:1", "showBest");
    await player.sees("betterArrow");
    await player.swipe("left");
    await player.swipe("down");
    await player.reads(/1[0-9] moves left/);
    await player.photograph("mission");
    await player.tap("back", "back", "menu", "today", "puzzles");
    await player.reads(/Only one move is good/);
    await player.tap("showAnswer");
    await player.reads(/The answer: /);
});

test("an endgame drill is solved in the browser", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    await player.tap("menu", "learn", "chapter:5:heading", "step:23");
    await player.reads(/81% to make 128/);
    await player.swipe("left");
    await player.reads(/Left kept \d+%/);
    await player.photograph("endgame");
});
