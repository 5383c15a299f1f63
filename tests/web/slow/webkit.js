import assert from "node:assert/strict";
import { test } from "node:test";

import { startInWebKit } from "../support/webkit.js";

test("WebKit plays a game, gives a hint and a review, and resumes it", async (t) => {
    const player = await startInWebKit(t);
    await player.visit("?seed=7&size=4&lang=zh");
    // Its driver turns a touch into a mouse, so the page makes the events of the last swipe.
    for (const direction of ["left", "down"]) await player.swipe(direction);
    await player.page.evaluate(() => {
        const board = document.querySelector("[data-name=board]");
        const { x, y } = board.getBoundingClientRect();
        for (const [type, dx] of Object.entries({ down: 50, move: 150, up: 150 })) {
            const finger = { pointerType: "touch", pointerId: 1, clientX: x + dx, clientY: y + 50 };
            board.dispatchEvent(new PointerEvent(`pointer${type}`, { bubbles: true, ...finger }));
        }
    });
    await player.hasMoves(3);
    await player.tap("hint");
    await player.sees("hintCard");
    await player.photograph("webkit");
    const position = await player.position();
    await player.tap("menu", "review");
    await player.reads(/走法评分/);

    await player.visit();
    assert.equal(await player.position(), position);
    await player.swipe("up");
    await player.hasMoves(4);
    t.diagnostic(`coach: ${player.host.requests.filter((name) => /coach.*wasm/.test(name))}`);
});
