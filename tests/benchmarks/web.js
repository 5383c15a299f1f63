// The web app's figures in docs/performance.md. PEER_SITE may name a folder with another web 2048,
// whose input-to-frame time is then measured in the same run.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { Host, project, site } from "../web/support/host.js";
import { Player } from "../web/support/player.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const arrowOf = (move) => `Arrow${["Left", "Down", "Right", "Up"][move % 4]}`;

function report(what, value, unit, limit) {
    const isMissed = !Number.isFinite(value) || value > limit;
    const verdict = (limit ? `  limit ${limit}` : "") + (isMissed ? "  MISSED" : "");
    console.log(`${what.padEnd(52)} ${value.toFixed(2).padStart(9)} ${unit.padEnd(3)}${verdict}`);
    if (isMissed) process.exitCode = 1;
}

function gzippedMegabytes(requests) {
    const files = new Set(requests.map((name) => name.replace("/some/game/", "") || "index.html"));
    const sizeOf = (name) => gzipSync(fs.readFileSync(path.join(site, name))).length;
    return [...files].reduce((sum, name) => sum + sizeOf(name), 0) / 1e6;
}

/** From a browser that has just been launched, as when the app's icon is tapped. */
async function secondsToStart(player, slowdown) {
    await player.browser.close();
    await player.launch();
    await sleep(1500);
    await player.page.emulateCPUThrottling(slowdown);
    await player.page.evaluateOnNewDocument(() => {
        new MutationObserver(() => {
            if (document.getElementById("cover")?.hidden) window.boardMs ??= performance.now();
        }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
    });
    await player.visit();
    return (await player.page.evaluate(() => window.boardMs)) / 1000;
}

/** Proportional set size of the page's process, which has its workers too. */
async function megabytesOfPage(browser) {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const sizeOf = ({ id }) =>
        fs.readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: *(\d+)/m)[1] / 1024;
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(sizeOf));
}

/** The strong level's play, which meets endgames that the review must solve, as an expert's does. */
function writeExpertGame(folder) {
    const [program, file] = [
        path.join(project, "build/bin/twenty48-cli"),
        path.join(folder, "expert.vrs"),
    ];
    const options = ["--data-dir", path.join(folder, "expert")];
    execFileSync(program, ["play", "--seed", "1", ...options], { input: "p" });
    execFileSync(program, ["export", file, ...options]);
    return file;
}

async function peakMegabytesOfReview(player, file) {
    await player.tap("menu", "history");
    await player.pick("open", file);
    await player.reads(/Game opened/);
    const browser = await player.browser.target().createCDPSession();
    let [peak, isDone] = [0, false];
    const review = async () => {
        await player.tap("menu", "review");
        await player.reads(/Accuracy/);
        while (await player.boxOf("cancelReview")) await sleep(1000);
    };
    const reviewed = review().finally(() => (isDone = true));
    for (; !isDone; await sleep(100)) peak = Math.max(peak, await megabytesOfPage(browser));
    await reviewed;
    return peak;
}

/** From a key to the first picture that the browser presents with a change in it. */
async function inputToFrameMs(page) {
    await page.bringToFront();
    const browser = await page.createCDPSession();
    const frames = [];
    browser.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
        frames.push({ data, ms: metadata.timestamp * 1000 });
        browser.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
    });
    await browser.send("Page.startScreencast", { format: "png", maxWidth: 130 });
    const times = [];
    for (let move = 0; move < 20; ++move) {
        await sleep(1200);
        const before = frames.splice(0).pop();
        const pressed = Date.now();
        await page.keyboard.press(arrowOf(move));
        await sleep(400);
        // A blocked move may change nothing.
        const changed = frames.find(({ data }) => data !== before?.data);
        if (changed) times.push(changed.ms - pressed);
    }
    await browser.detach();
    return median(times);
}

/** From a key to the end of the page's own work on the next frame. The browser then paints it. */
async function inputToScriptEndMs(page) {
    await page.evaluate(() => {
        const request = requestAnimationFrame;
        let pressed = null;
        window.delays = [];
        addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true });
        window.requestAnimationFrame = (draw) =>
            request((time) => {
                draw(time);
                if (pressed) window.delays.push(performance.now() - pressed);
                pressed = null;
            });
    });
    for (let move = 0; move < 20; ++move) {
        await page.keyboard.press(arrowOf(move));
        await sleep(700);
    }
    return median(await page.evaluate(() => window.delays));
}

async function reportInput(page, whose) {
    report(`input to frame, ${whose}`, await inputToFrameMs(page), "ms");
    report(`input to the end of the script, ${whose}`, await inputToScriptEndMs(page), "ms");
}

const cleanUps = [];
const player = await Player.start({ after: (cleanUp) => cleanUps.push(cleanUp) });
try {
    // The board must come without them.
    player.host.refuses = /^downloads/;
    await player.visit("?seed=7");
    const needed = player.host.requests.filter((name) => !name.includes("/downloads/"));
    report("gzipped before the first board", gzippedMegabytes(needed), "MB", 7);
    player.host.refuses = /^$/;
    await player.reload();
    await player.hasDownloaded();

    for (const slowdown of [4, 1]) {
        const starts = [];
        for (let run = 0; run < 5; ++run) starts.push(await secondsToStart(player, slowdown));
        report(`a later start, CPU slowed ${slowdown} times`, median(starts), "s", 4);
    }
    const own = player.page;
    await reportInput(own, "ours");
    if (process.env.PEER_SITE) {
        const [host, page] = [
            await Host.start(process.env.PEER_SITE),
            await player.browser.newPage(),
        ];
        await page.goto(host.url);
        await reportInput(page, "the peer");
        await page.close();
        host.stop();
    }
    const peak = await peakMegabytesOfReview(player, writeExpertGame(player.folder));
    report("peak memory in the review of an expert's game", peak, "MB", 300);
} finally {
    for (const cleanUp of cleanUps) await cleanUp();
}
