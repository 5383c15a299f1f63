import { setTimeout as sleep } from "node:timers/promises";

import { Host } from "../../web/support/host.js";
import { upright } from "../../web/support/player.js";
import { directionOf, median, report, withPlayer } from "./figures.js";

const steps = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };

// Each makes a move, and returns when it began.
const inputs = {
    async key(page, direction) {
        const pressed = Date.now();
        await page.keyboard.press(`Arrow${direction}`);
        return pressed;
    },
    /** A flick: the finger is down already, and then moves and lifts at once. */
    async swipe(page, direction, browser) {
        const [dx, dy] = steps[direction];
        const touch = (type, ...touchPoints) =>
            browser.send("Input.dispatchTouchEvent", { type, touchPoints });
        const { x, y } = await page.$eval("[data-name=board], .game-container", (board) => {
            const { left, top, width, height } = board.getBoundingClientRect();
            return { x: left + width / 2, y: top + height / 2 };
        });
        await touch("touchStart", { x, y });
        await sleep(100);
        const moved = Date.now();
        await Promise.all([
            touch("touchMove", { x: x + 80 * dx, y: y + 80 * dy }),
            touch("touchEnd"),
        ]);
        return moved;
    },
};

/** To the first picture that the browser presents with a change in it. */
async function inputToFrameTimes(page, input) {
    await page.bringToFront();
    const browser = await page.createCDPSession();
    const frames = [];
    browser.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
        frames.push({ data, ms: metadata.timestamp * 1000 });
        browser.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
    });
    await browser.send("Page.startScreencast", { format: "png", maxWidth: 130 });
    const times = [];
    for (let move = 0, before; move < 12; ++move) {
        // Not in step with the browser's frames.
        await sleep(600 + 7 * move);
        before = frames.splice(0).pop() ?? before;
        const began = await input(page, directionOf(move), browser);
        await sleep(150);
        // A blocked move may change nothing.
        const changed = frames.find(({ data, ms }) => ms > began && data !== before?.data);
        if (changed) times.push(changed.ms - began);
    }
    await browser.detach();
    return times;
}

export function measureInput() {
    return withPlayer({}, async (player) => {
        await player.visit("?seed=7");
        await player.hasDownloaded();
        const pages = [player.page];
        const peer = process.env.PEER_SITE && (await Host.start(process.env.PEER_SITE));
        if (peer) {
            pages.push(await player.browser.newPage());
            await pages[1].goto(peer.url);
        }
        for (const [name, input] of Object.entries(inputs)) {
            const times = pages.map(() => []);
            for (let round = 0; round < 4; ++round) {
                for (const [index, page] of pages.entries())
                    times[index].push(...(await inputToFrameTimes(page, input)));
            }
            const [ours, theirs] = times.map(median);
            report(`a ${name} to the first changed frame`, ours, "ms", { atMost: 33 });
            if (peer) {
                report("  the peer", theirs, "ms");
                report("  over the peer", ours / theirs, "", { atMost: 1.1 });
            }
        }
        peer?.stop?.();
    });
}

/** The times between the page's frames while `action` runs, in ms. */
export async function frameGapsDuring(page, action) {
    await page.evaluate(() => {
        const gaps = (window.gaps = []);
        let last = performance.now();
        const note = () => {
            gaps.push(-last + (last = performance.now()));
            if (window.gaps === gaps) requestAnimationFrame(note);
        };
        requestAnimationFrame(note);
    });
    await action();
    return page.evaluate(() => [window.gaps.slice(1), (window.gaps = null)][0]);
}

const framesPerSecond = (gaps) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);

export async function measureFrameRates() {
    for (const deviceScaleFactor of [2.625, 3]) {
        await withPlayer({ viewport: { ...upright, deviceScaleFactor } }, async (player) => {
            await player.visit("?seed=7&position=2,4,8,0/16,32,64,0/128,256,512,0/0,0,0,0");
            await player.hasDownloaded();
            const slideGaps = async () => {
                const gaps = [];
                for (let move = 0; move < 12; ++move) {
                    await sleep(700);
                    const slide = async () => {
                        await player.page.keyboard.press(`Arrow${directionOf(move + 2)}`);
                        await sleep(200);
                    };
                    gaps.push(...(await frameGapsDuring(player.page, slide)));
                }
                return gaps;
            };
            const scrollGaps = () =>
                frameGapsDuring(player.page, async () => {
                    for (const [y, dy] of [
                        [700, -500],
                        [200, 500],
                    ]) {
                        await player.drag(195, y, 0, dy);
                        await sleep(300);
                    }
                });
            const slowed = async (measure) => {
                await player.page.emulateCPUThrottling(4);
                const rate = framesPerSecond(await measure());
                await player.page.emulateCPUThrottling(null);
                return rate;
            };
            const how = `at a pixel ratio of ${deviceScaleFactor}, slowed four times`;
            report(`frames of a slide ${how}`, await slowed(slideGaps), "/s");
            await player.tap("menu", "settings");
            await sleep(1000);
            report("  of scrolling the settings", await slowed(scrollGaps), "/s");
        });
    }
}
