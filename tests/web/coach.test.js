// The coach's worker, and its downloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { never } from "./support/host.js";
import { eventually, Player } from "./support/player.js";

const practice = "?position=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
const usualCoach = ["coach-worker.js", "coach_simd.wasm", "4x4-classic.net", "4x4-fallible.net"];

const downloadsOf = ({ host }) =>
    host.requests
        .filter((name) => name.startsWith("downloads/"))
        .map((name) => name.replace(/.*\/|-[0-9a-f]{12}/g, ""));

const saveData = (player) =>
    player.page.evaluateOnNewDocument(() =>
        Object.defineProperty(navigator, "connection", { value: { saveData: true } })
    );

test("a tab downloads its own board's coach, once, and nothing else", async (t) => {
    const player = await Player.start(t, { language: "zh-CN" });
    await player.visit(practice);
    await player.hasDownloaded();
    await player.reload();
    await player.tap("hint");
    await player.sees("hintCard");
    assert.deepEqual(downloadsOf(player), usualCoach);
    assert.equal(player.host.requests.filter((name) => name.endsWith("48.wasm")).length, 1);
});

test("with data saving on, the coach comes only when it is asked for", async (t) => {
    const player = await Player.start(t);
    await saveData(player);
    await player.visit("?size=5");
    await player.keeps("index.html");
    assert.deepEqual(downloadsOf(player), []);
    await player.tap("hint");
    await player.sees("hintCard");
    assert.deepEqual(downloadsOf(player).sort(), [
        "5x5-classic.net",
        "5x5-fallible.net",
        ...usualCoach.slice(0, 2),
    ]);
});

test("slow weights show their progress, and come once", async (t) => {
    const player = await Player.start(t);
    player.host.throttles = /net$/;
    player.host.bytesPerSecond = 400_000;
    await player.visit(practice);
    await player.tap("hint");
    const percent = async () => Number((await player.reads(/Downloading the coach: (\d+)%/))[1]);
    const first = await percent();
    await player.photograph("coach-downloading");
    await eventually(async () => (await percent()) > first);

    // A move withdraws the request, and its notice.
    await player.swipe("left");
    await player.stopsReading(/the coach: /);
    await player.tap("menu", "autoplay");
    await percent();
    await eventually(async () => (await player.moveCount()) > 2);
    await player.stopsReading(/the coach: /);
    assert.deepEqual(downloadsOf(player).sort(), usualCoach.toSorted());
});

test("the weights that are awaited go before those that are not", async (t) => {
    const player = await Player.start(t);
    player.host.throttles = /4x4/;
    player.host.bytesPerSecond = 1000;
    await player.visit();
    await eventually(() => downloadsOf(player).includes("4x4-classic.net"));
    await player.tap("menu", "settings", "size:5", "back", "hint");
    await player.sees("hintCard");
});

for (const fault of ["refuses", "lies", "stalls"]) {
    test(`weights from a host that ${fault} can be tried again`, async (t) => {
        const player = await Player.start(t, { isPlainHttp: fault === "lies" });
        player.host[fault] = /classic.*net$/;
        await player.visit(practice);
        await player.tap("hint");
        await player.reads(/The coach could not be downloaded/);
        await player.photograph("coach-failed");
        player.host[fault] = never;
        await player.tap("retryDownload");
        await player.sees("hintCard");
        assert.equal(await player.boxOf("retryDownload"), null);
    });
}

test("a browser without vector instructions gets the same hint", async (t) => {
    const hints = [];
    for (const hasVectors of [true, false]) {
        const player = await Player.start(t);
        await player.page.evaluateOnNewDocument((hasVectors) => {
            if (!hasVectors) WebAssembly.validate = () => false;
        }, hasVectors);
        await player.visit("?position=2,0,0,0/4,8,0,2/16,32,8,4/512,256,64,16");
        await player.tap("menu", "learn", "analysis", "analyse");
        await player.sees("bestMove");
        await player.waitForStillness();
        hints.push((await player.texts()).match(/.*%.*/g).sort());
        assert.equal(downloadsOf(player).includes("coach.wasm"), !hasVectors);
    }
    assert.deepEqual(...hints);
});

test("a worker that dies is replaced, and one that keeps dying is reported", async (t) => {
    const player = await Player.start(t);
    // Each worker's first request is spoilt while `deaths` lasts, so that it throws.
    await player.page.evaluateOnNewDocument(() => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
            postMessage.call(this, window.deaths-- > 0 ? { ...message, request: null } : message);
        };
    });
    await player.visit(practice);
    const hintAfter = async (deaths) => {
        await player.swipe(["right", "left", "down"][deaths]);
        await player.page.evaluate((deaths) => (window.deaths = deaths), deaths);
        await player.tap("hint");
    };
    await hintAfter(1);
    await player.sees("hintCard");
    await hintAfter(2);
    await player.reads(/The coach has stopped/);
    await hintAfter(0);
    await player.sees("hintCard");
    assert.equal(player.page.workers().length, 1);
    // The browser has logged each death.
    player.errors = player.errors.filter((error) => !error.includes("null"));
});

test("leaving a review ends its worker", async (t) => {
    const player = await Player.start(t);
    await player.visit("?seed=7");
    await player.page.keyboard.type("asdw".repeat(10));
    await player.tap("menu", "review");
    await player.reads(/Accuracy/);
    assert.equal(player.page.workers().length, 1);
    await player.tap("back");
    await sleep(200);
    await eventually(() => player.page.workers().length === 0);
});
