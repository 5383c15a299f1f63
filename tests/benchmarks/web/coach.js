import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { runSignature } from "../../web/support/signature.js";
import { desktopProgram, report, withPlayer } from "./figures.js";
import { frameGapsDuring } from "./frames.js";

/** Proportional set size of the page's process, which has its workers too. */
async function megabytesOfPage(browser) {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const sizeOf = ({ id }) =>
        fs.readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: *(\d+)/m)[1] / 1024;
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(sizeOf));
}

/** The strong level's play, which meets endgames that the review must solve, as an expert's does. */
function writeExpertGame(folder) {
    const file = path.join(folder, "expert.vrs");
    const options = ["--data-dir", path.join(folder, "expert")];
    execFileSync(desktopProgram, ["play", "--seed", "1", ...options], { input: "p" });
    execFileSync(desktopProgram, ["export", file, ...options]);
    return file;
}

/** From `action` until the mirror has an item of that name, which is 50 ms after its frame. */
export async function secondsUntil(player, name, action) {
    const start = performance.now();
    await action();
    await player.page.waitForSelector(`[data-name="${name}"]`, { timeout: 20_000 });
    return (performance.now() - start) / 1000;
}

export function measureReview() {
    return withPlayer({}, async (player) => {
        const file = process.env.EXPERT_GAME ?? writeExpertGame(player.folder);
        await player.visit("?seed=7");
        await player.hasDownloaded();
        await player.tap("menu", "history");
        await player.openFiles(file);
        await player.reads(/Game opened/);
        const review = async () => {
            await player.tap("menu", "review");
            await player.sees("cancelReview");
        };

        // In a browser of its own, because watching the frames takes memory.
        await review();
        const gaps = (await frameGapsDuring(player.page, () => sleep(2500))).sort((a, b) => a - b);
        report(
            "during a review, between frames, 99th percentile",
            gaps.at(-gaps.length / 100),
            "ms",
            { atMost: 50 }
        );
        await player.tap("cancelReview", "allMoves", "playReplay");
        const replayGaps = await frameGapsDuring(player.page, () => sleep(5000));
        report("  its replay, longest wait of a frame", Math.max(...replayGaps), "ms");
        await player.browser.close();
        await player.launch();
        await player.visit();
        await player.tap("back");

        const browser = await player.browser.target().createCDPSession();
        let [peak, isDone] = [0, false];
        const reviewToItsEnd = async () => {
            await review();
            const start = performance.now();
            while (await player.boxOf("cancelReview")) await sleep(500);
            report("the review of an expert's game", (performance.now() - start) / 1000, "s");
        };
        const reviewed = reviewToItsEnd().finally(() => (isDone = true));
        for (; !isDone; await sleep(100)) peak = Math.max(peak, await megabytesOfPage(browser));
        await reviewed;
        report("  peak memory of the page and its worker", peak, "MB", { atMost: 220 });

        await player.tap("back", "menu");
        const again = await secondsUntil(player, "findBetterMove", () => player.tap("review"));
        report("  opening it again, with the tap", again, "s");
    });
}

export function measureCoach() {
    return withPlayer({}, async (player) => {
        await player.visit("?position=2,0,0,0/4,8,0,2/16,32,8,4/512,256,64,16");
        await player.hasDownloaded();
        const hint = () => secondsUntil(player, "hintCard", () => player.page.keyboard.press("t"));
        report("the first hint, until a screen reader has it", await hint(), "s");

        await player.visit("?size=4&seed=7");
        await player.tap("menu", "autoplay", "speed:max");
        await sleep(1000);
        const [before, start] = [await player.moveCount(), performance.now()];
        await sleep(5000);
        const moves = (await player.moveCount()) - before;
        report("autoplay at Max", (1000 * moves) / (performance.now() - start), "/s");
        await player.tap("stop");

        const native = JSON.parse(execFileSync(desktopProgram, ["bench", "--json"]));
        const shareOf = async (program) =>
            (await runSignature(player.browser, program)).nodesPerSecond / native.nodes_per_second;
        report("the coach's nodes, over the desktop's", await shareOf("signature_simd"), "", {
            atLeast: 0.5,
        });
        report("  without vector instructions", await shareOf("signature"), "");
    });
}
