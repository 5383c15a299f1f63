// The coached game, the analysis board and saved reviews, by touch.

import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, Player } from "./support/player.js";

test("a coached game stops at a mistake, and gives the move back", async (t) => {
    const position = "0,0,0,0/2,0,0,0/4,8,32,0/256,128,64,32";
    const player = await Player.start(t);
    await player.visit(`?position=${position}`);
    await player.tap("menu", "learn", "coachGames", "back");
    await player.waitForStillness();
    await player.swipe("up");
    await player.reads(/Mistake\. Up pulls 256 out of its corner\./);
    await player.photograph("mistake");
    await player.tap("takeBack");
    await eventually(async () => (await player.position()) === position);
});

test("a move can be tried in a review, which is then kept", async (t) => {
    const player = await Player.start(t);
    await player.visit("?seed=7");
    await player.page.keyboard.type("asdw".repeat(20));
    await player.tap("menu", "review");
    await player.sees("findBetterMove");
    await player.photograph("turning-point");
    await player.tap("allMoves", "bestMove");
    await player.reads(/this line keeps 100% of your prospects/);
    await player.photograph("side-line");
    await player.tap("returnToGame");
    await player.sees("playedArrow");

    await player.reload();
    await player.tap("menu", "review");
    await player.sees("findBetterMove");
    assert.equal(player.page.workers().length, 0);
});
