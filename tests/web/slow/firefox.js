import assert from "node:assert/strict";
import { test } from "node:test";

import { Player } from "../support/player.js";

test("Firefox plays a game by touch, reviews it, and resumes it offline", async (t) => {
    const options = { firefox: true, viewport: { width: 390, height: 844, deviceScaleFactor: 2 } };
    const player = await Player.start(t, options);
    player.tapsByTouch = true;
    await player.visit("?seed=7&size=4");
    for (const direction of ["left", "down", "right"]) await player.swipe(direction);
    await player.page.keyboard.press("ArrowUp");
    await player.hasMoves(4);
    await player.tap("hint");
    await player.sees("hintCard");
    await player.photograph("firefox");
    const position = await player.position();
    await player.tap("menu", "review");
    await player.reads(/Accuracy/);
    await player.hasDownloaded();

    await player.browser.close();
    player.host.stop();
    await player.launch(options);
    await player.visit();
    assert.equal(await player.position(), position);
    await player.swipe("left");
    await player.hasMoves(5);
    await player.tap("hint");
    await player.sees("hintCard");
});
