import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Player } from "../support/player.js";

const kills = Number(process.env.KILLS ?? 50);
const promisedMs = 100;

test(`${kills} kills lose no move older than ${promisedMs} ms`, async (t) => {
    const viewport = { width: 390, height: 844 };
    const player = await Player.start(t, { viewport });
    await player.visit("?seed=7&size=8");
    await player.keeps("index.html");
    await player.browser.close();

    let random = 48;
    const next = (limit) => (random = (random * 48271) % 2147483647) % limit;
    let [journal, ages, kept, oldestLost] = ["", [], 0, 0];
    for (let round = 0; round <= kills; ++round) {
        await player.launch({ viewport });
        await player.visit();
        const found = await player.journal();
        assert(found.startsWith(journal));
        journal = found;
        const stored = (await player.moveCount()) - kept;
        assert(stored <= ages.length + 1);
        oldestLost = Math.max(oldestLost, ages[stored] ?? 0);
        assert(oldestLost <= promisedMs, `kill ${round} lost a move of ${oldestLost} ms`);
        kept += stored;
        if (round === kills) break;

        // On so large a board, a round of the arrows always moves. A press returns once it has.
        const times = [];
        const killed = sleep(200 + next(1500)).then(() => {
            ages = times.map((time) => performance.now() - time);
            return player.kill();
        });
        try {
            for (;;) {
                const direction = ["Left", "Down", "Right", "Up"][(kept + times.length) % 4];
                await player.page.keyboard.down(`Arrow${direction}`);
                times.push(performance.now());
                await player.page.keyboard.up(`Arrow${direction}`);
                await sleep(next(80));
            }
        } catch {
            await killed;
        }
    }
    t.diagnostic(
        `${kept} moves were kept; the oldest that was lost was ${oldestLost.toFixed(0)} ms old`
    );
});
