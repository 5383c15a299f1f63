// Files, the clipboard and sharing.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { project } from "./support/host.js";
import { desktop, eventually, Player } from "./support/player.js";

const aboutToLose = "0,32,8,16/8,16,32,64/16,32,64,128/32,64,128,256";

async function allowClipboard(player, ...permissions) {
    await player.browser.defaultBrowserContext().overridePermissions(player.host.url, permissions);
}

test("a result is shared, saved and copied, with a link to the same game", async (t) => {
    const player = await Player.start(t);
    await player.page.evaluateOnNewDocument(() => {
        // Linux has no share sheet.
        navigator.canShare = () => true;
        navigator.share = async ({ text, files }) => {
            const { width } = await createImageBitmap(files[0]);
            window.shared = { text, width };
        };
    });
    await allowClipboard(player, "clipboard-read", "clipboard-sanitized-write");
    const query = `?seed=7&rules=classic&position=${aboutToLose}`;
    await player.visit(query);
    await player.swipe("left");
    await player.tap("share", "shareNow");
    const shared = await eventually(() => player.page.evaluate(() => window.shared));
    assert(
        shared.text.endsWith(`\n${player.host.url}${query}`) && shared.width === 1080,
        shared.text
    );
    await player.tap("copyText");
    await player.reads(/Text copied/);
    assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), shared.text);
    const picture = await player.download(() => player.tap("savePicture"));
    assert.equal(fs.readFileSync(picture).readUInt32BE(16), 1080);
    await player.photograph("share");
});

test("Paste reads the system's clipboard, or says that it may not", async (t) => {
    const player = await Player.start(t);
    await allowClipboard(player, "clipboard-sanitized-write");
    await player.visit();
    await player.tap("menu", "learn", "analysis", "paste");
    await player.reads(/does not let this site use the clipboard/);
    await allowClipboard(player, "clipboard-read", "clipboard-sanitized-write");
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), aboutToLose);
    await player.tap("paste");
    await eventually(async () => (await player.position()) === aboutToLose);
});

test("a file's Chinese name gets a font, and a replay opens", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    const wrong = path.join(player.folder, "饕餮與魑魅<b>.txt");
    fs.writeFileSync(wrong, "hello");
    const hasAskedForFont = () => player.host.requests.some((name) => name.includes("more-"));
    await player.tap("menu", "history");
    assert(!hasAskedForFont());
    player.host.refuses = /more-/;
    await player.openFiles(wrong);
    await player.reads(/'饕餮與魑魅<b>.txt', line 1/);
    const clip = { x: 0, y: 0, width: 390, height: 40 };
    const boxes = Buffer.from(await player.page.screenshot({ clip }));
    player.host.refuses = /^$/;
    await player.openFiles(wrong);
    await eventually(async () => !boxes.equals(await player.page.screenshot({ clip })));
    await player.photograph("chinese-name");

    await player.openFiles(path.join(project, "tests/data/finished-4x4-utf8.vrs"));
    await player.reads(/Game opened/);
    assert((await player.moveCount()) > 1000);
});

test("several replays open together, and a bad one is named", async (t) => {
    const player = await Player.start(t);
    await player.visit();
    const wrong = path.join(player.folder, "wrong.txt");
    fs.writeFileSync(wrong, "REPLAY_v4C_");
    const samples = ["finished-4x4-utf8.vrs", "oblong-v1.t48"];
    await player.tap("menu", "history");
    await player.openFiles(wrong, ...samples.map((name) => path.join(project, "tests/data", name)));
    await player.reads(/2 games added to the history/);
    await player.reads(/'wrong.txt' is in the format REPLAY_v4C/);
    await player.photograph("import");
});

test("2×4 is solved in the browser", async (t) => {
    const player = await Player.start(t);
    await player.visit("?position=0,2,4,2/128,64,16,4");
    await player.tap("hint");
    await player.reads(/Perfect play lasts 88 moves/);
});

test("keys, the mouse and drops work on a desktop", async (t) => {
    const player = await Player.start(t, { viewport: desktop });
    await allowClipboard(player, "clipboard-read", "clipboard-sanitized-write");
    await player.visit("?seed=7&size=8");
    const { keyboard, mouse } = player.page;
    const press = async (modifier, key) => {
        await keyboard.down(modifier);
        await keyboard.press(key, { commands: key === "v" ? ["paste"] : [] });
        await keyboard.up(modifier);
    };
    for (const key of ["ArrowLeft", "d", "k"]) await keyboard.press(key);
    // The key in the place of S, on a Russian keyboard.
    await player.page.evaluate(() =>
        dispatchEvent(new KeyboardEvent("keydown", { key: "ы", code: "KeyS" }))
    );
    await mouse.move(500, 400);
    await mouse.down();
    await mouse.move(400, 400, { steps: 4 });
    await mouse.up();
    await mouse.wheel({ deltaY: 120 });
    await press("Control", "z");
    const events = async () => (await player.journal()).match(/^(undo|[LRUD]) /gm)?.join("");
    await eventually(async () => (await events()) === "L R U D L U undo ");
    await player.photograph("desktop");

    const position = await player.position();
    await press("Control", "c");
    await player.reads(/Position copied/);
    await press("Alt", "n");
    await player.hasMoves(0);
    await press("Control", "v");
    await eventually(async () => (await player.position()) === position);
    assert(await player.download(() => press("Control", "e")));

    await keyboard.press("F1");
    await player.reads(/Alt\+N/);
    assert.doesNotMatch(await player.texts(), /Quit/);
    await keyboard.press("Escape");
    const browser = await player.page.createCDPSession();
    const data = {
        items: [],
        files: [path.join(project, "tests/data/game-v1.t48")],
        dragOperationsMask: 1,
    };
    for (const type of ["dragEnter", "dragOver", "drop"])
        await browser.send("Input.dispatchDragEvent", { type, x: 400, y: 400, data });
    await player.reads(/Whose game is this/);
});
