import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, Player } from "../support/player.js";

test("Firefox plays a game, and resumes it offline", async (t) => {
    const options = { firefox: true, viewport: { ...desktop, width: 600 } };
    const player = await Player.start(t, options);
    await player.visit("?seed=7&size=5");
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight"])
        await player.page.keyboard.press(key);
    await player.swipe("up");
    await player.hasMoves(4);
    await player.tap("hint", "accept");
    await player.sees("hintPanel");
    await player.photograph("firefox");
    const position = await player.position();

    await player.browser.close();
    player.host.stop();
    await player.launch(options);
    await player.visit();
    assert.equal(await player.position(), position);
    await player.page.keyboard.press("ArrowLeft");
    await player.hasMoves(5);
});
