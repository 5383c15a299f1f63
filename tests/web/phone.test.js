// The game as a thumb plays it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, Player, sideways, upright } from "./support/player.js";

// Left wins. After Keep going, the seed's tile leaves no move.
const winAndLose = "?seed=7&position=1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256";

for (const [name, viewport] of Object.entries({ upright, sideways })) {
    test(`a whole visit, ${name}, is all there again offline`, async (t) => {
        const player = await Player.start(t, { viewport });
        const photograph = (step) => player.photograph(`${name}-${step}`);
        await player.visit(winAndLose);
        await player.swipe("left");
        await player.sees("keepGoing");
        await photograph("win");
        await player.tap("keepGoing");
        await player.sees("playAgain");
        await photograph("loss");
        await player.tap("playAgain", "menu", "settings", "size:5", "preset:double", "language:zh");
        await player.reads(/设置/);
        await photograph("settings");
        await player.tap("back");

        for (const direction of ["left", "down", "right", "up", "left", "down"])
            await player.swipe(direction);
        await player.hasMoves(6);
        assert.match(await player.journal(), / spawns=2 .* position=(\d+,){4}\d+\//);
        await player.tap("hint");
        await player.sees("hintCard");
        await photograph("hint");
        await player.tap("menu", "review");
        await player.reads(/走法评分/);
        await eventually(async () => !(await player.boxOf("cancelReview")));
        await photograph("review");

        await player.tap("back", "menu", "history");
        await player.reads(/4×4/);
        const exported = await player.download(() => player.tap("more", "export", "accept"));
        assert.match(fs.readFileSync(exported, "utf8"), /origin=setup[^]*\ncontinue /);
        await photograph("history");
        await player.openFiles(exported);
        await player.sees("playAgain");
        await player.tap("menu", "history", "historyRow");
        await player.hasMoves(6);
        await sleep(500);
        const position = await player.position();
        await player.hasDownloaded();
        assert(player.host.requests.every((name) => !name.startsWith("/")));

        await player.browser.close();
        player.host.stop();
        await player.launch({ viewport });
        await player.visit();
        assert.equal(await player.position(), position);
        await player.swipe("right");
        await player.hasMoves(7);
        await player.tap("hint");
        await player.sees("hintCard");
        await player.tap("menu", "history");
        await player.reads(/5×5[^]*4×4/);
    });
}

test("a swipe never scrolls, and one that the system takes does no harm", async (t) => {
    const player = await Player.start(t);
    await player.visit("?seed=7&position=0,0,0,0/0,64,0,0/0,0,0,0/0,0,0,0");
    const browser = await player.page.createCDPSession();
    const touch = (type, ...touchPoints) =>
        browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 100, y: 400 });
    await touch("touchCancel");
    await touch("touchStart", { x: 100, y: 400, id: 1 }, { x: 200, y: 400, id: 2 });
    await touch("touchMove", { x: 20, y: 400, id: 1 }, { x: 300, y: 400, id: 2 });
    await touch("touchEnd");
    await player.drag(195, 150, 0, 600);
    await player.hasMoves(1);
    assert.match(await player.journal(), /\nD /);
    assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

test("Back closes one thing at a time, and then leaves", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    const back = async (gone, left) => {
        await sleep(500);
        await player.page.evaluate(() => history.back());
        await eventually(async () => !(await player.boxOf(gone)), `${gone} closes`);
        await player.sees(left);
    };
    await player.tap("menu", "history", "more", "delete");
    await player.sees("reject");
    await back("reject", "historyRow");
    await player.tap("more", "share");
    await eventually(async () => !(await player.boxOf("historyRow")));
    await player.page.evaluate(() => history.back());
    await player.sees("historyRow");
    await back("historyRow", "board");

    // Neither the game's own button nor a reload leaves an entry behind.
    await player.tap("menu", "settings", "back", "menu", "help");
    await sleep(500);
    await player.reload();
    await sleep(500);
    await player.page.evaluate(() => history.back());
    await eventually(() => player.page.url() === "about:blank");
});

test("it follows the system's language, theme, text size, safe areas and rotation", async (t) => {
    const player = await Player.start(t, { language: "zh-TW" });
    const browser = await player.page.createCDPSession();
    await player.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    await player.visit();
    await player.reads(/新游戏|新一局|新局/);
    const bar = () => player.page.$eval("[name=theme-color]", (meta) => meta.content);
    assert.equal(await bar(), "rgb(26, 21, 27)");
    await player.photograph("dark-chinese");
    await player.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "light" }]);
    await eventually(async () => (await bar()) === "rgb(250, 244, 233)");
    await browser.send("Emulation.setUserAgentOverride", { userAgent: "", acceptLanguage: "en" });
    await player.page.evaluate(() => dispatchEvent(new Event("languagechange")));
    await player.reads(/New game/);
    assert.doesNotMatch(await player.texts(), /\p{Script=Han}/u);

    await player.page.setViewport(sideways);
    await browser.send("Emulation.setSafeAreaInsetsOverride", {
        insets: { left: 59, right: 59, bottom: 21 },
    });
    await eventually(async () => {
        const [board, menu] = [await player.boxOf("board"), await player.boxOf("menu")];
        return (
            board.left >= 59 &&
            board.bottom <= 390 - 21 &&
            menu.left > 500 &&
            menu.right <= 844 - 59
        );
    });
    await player.photograph("safe-areas");
    const usual = await player.sees("menu");

    await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    // As when the player comes back from the system's settings.
    await (await player.browser.newPage()).close();
    await player.page.bringToFront();
    await eventually(async () => (await player.sees("menu")).height > usual.height);
    await player.photograph("large-text");
});

test("tiles are drawn pixel for pixel at an odd ratio", async (t) => {
    const viewport = { ...upright, width: 411, height: 891, deviceScaleFactor: 2.625 };
    const player = await Player.start(t, { viewport });
    await player.visit();
    const [drawn, shown] = await player.page.evaluate(() => {
        const canvas = document.getElementById("canvas");
        return [canvas.width, canvas.getBoundingClientRect().width * devicePixelRatio];
    });
    assert(Math.abs(drawn - shown) < 0.1 && drawn >= 1078, `${drawn} pixels are shown as ${shown}`);
    await player.photograph("odd-ratio");
});

for (const deviceScaleFactor of [1.25, 2.625]) {
    test(`what moves leaves no trace at a ratio of ${deviceScaleFactor}`, async (t) => {
        const viewport = { ...upright, deviceScaleFactor };
        const player = await Player.start(t, { viewport });
        const resize = async (width) => {
            await player.page.setViewport({ ...viewport, width });
            await sleep(500);
        };
        /** Between the canvas as it is, and as a resize draws it afresh. */
        const wrongPixels = async () => {
            await sleep(1500);
            await player.page.evaluate(() => {
                const canvas = document.getElementById("canvas");
                window.read = () =>
                    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
                window.before = window.read();
            });
            await resize(391);
            await resize(390);
            return player.page.evaluate(
                () =>
                    window.read().filter((value, at) => Math.abs(value - window.before[at]) > 24)
                        .length
            );
        };
        await player.visit("?seed=7&position=2,2,4,8/16,16,64,0/128,256,256,0/0,0,0,0");
        for (const direction of ["left", "down", "right", "up", "left"])
            await player.swipe(direction);
        await player.tap("hint");
        await player.sees("hintCard");
        await player.swipe("down");
        assert.equal(await wrongPixels(), 0);
        await player.tap("menu", "settings");
        await player.drag(195, 600, 0, -233, 200);
        assert.equal(await wrongPixels(), 0);
    });
}

test("it vibrates, sounds and keeps the screen on when it should", async (t) => {
    const player = await Player.start(t);
    await player.visit("?seed=7&position=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    await player.page.evaluate(() => {
        window.asked = [];
        const spy = (type, method, describe) => {
            const real = type.prototype[method];
            type.prototype[method] = function (...parameters) {
                window.asked.push(describe?.(this) ?? method);
                return real.apply(this, parameters);
            };
        };
        spy(Navigator, "vibrate");
        spy(AudioBufferSourceNode, "start", (source) =>
            source.buffer?.duration > 0 ? "sound" : "silence"
        );
        spy(WakeLock, "request");
        spy(WakeLockSentinel, "release");
    });
    const browser = await player.browser.target().createCDPSession();
    await browser.send("Browser.grantPermissions", { permissions: ["wakeLockScreen"] });
    const asked = (...wanted) =>
        eventually(
            async () =>
                String(await player.page.evaluate(() => window.asked.toSorted())) ===
                String(wanted),
            wanted
        );
    await player.tap("menu", "settings", "sound", "vibrate", "back");
    await player.swipe("left");
    await asked("sound", "vibrate");
    await player.tap("menu", "autoplay");
    await asked("request", "sound", "vibrate");
    await player.tap("stop");
    await asked("release", "request", "sound", "vibrate");
});
