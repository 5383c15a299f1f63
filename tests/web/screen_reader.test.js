// The game through the browser's accessibility tree, as a screen reader has it.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { project } from "./support/host.js";
import { desktop, eventually, Player } from "./support/player.js";

const controls = ["button", "menuitem", "radio", "slider", "switch"];
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const treeOf = async (player) => flatten(await player.page.accessibility.snapshot());

/** A screen reader clicks the element itself, wherever it is. */
async function activate(player, role, name) {
    const isWanted = (node) => node.role === role && node.name.match(name);
    const node = await eventually(
        async () => (await treeOf(player)).find(isWanted),
        `${role} ${name}`
    );
    await (await node.elementHandle()).evaluate((element) => element.click());
}

async function listen(player) {
    await player.page.evaluate(() => {
        window.heard = "";
        new MutationObserver((changes) => {
            for (const { addedNodes } of changes)
                addedNodes.forEach((line) => (window.heard += `${line.textContent}\n`));
        }).observe(document.querySelector("[aria-live]"), { childList: true });
    });
    return (pattern) =>
        eventually(
            async () => (await player.page.evaluate(() => window.heard)).match(pattern),
            `${pattern} is heard`
        );
}

test("a phone's screen reader turns on the arrows and plays to the end", async (t) => {
    const player = await Player.start(t);
    await player.visit("?seed=7&position=0,32,8,16/8,16,32,64/16,32,64,128/32,64,128,256");
    const hears = await listen(player);
    assert((await treeOf(player)).some(({ name }) => /, row 4, column 4/.test(name)));
    await activate(player, "button", "Menu");
    await activate(player, "menuitem", "Settings");
    await activate(player, "switch", /arrow/i);
    await eventually(async () =>
        (await treeOf(player)).some((node) => node.checked && /arrow/i.test(node.name))
    );
    await activate(player, "button", "Back");
    await activate(player, "button", /left/i);
    await hears(/Game over/);
    await activate(player, "button", "New game");
    await player.hasMoves(0);
});

test("every control of every page has a name, and a dialog hides what is under it", async (t) => {
    const player = await Player.start(t);
    await player.visit("?seed=7&size=8");
    await player.page.keyboard.press("ArrowLeft");
    for (const page of ["Today", "Review", "Your games", "Learn", "Settings", "Help"]) {
        await activate(player, "button", "Menu");
        await activate(player, "menuitem", page);
        await player.sees("back");
        const found = await eventually(async () => {
            const all = (await treeOf(player)).filter(({ role }) => controls.includes(role));
            return all.length > 1 && all;
        }, page);
        assert(
            found.every(({ name }) => name),
            page
        );
        await activate(player, "button", "Back");
    }
    await player.tap("menu", "history", "more", "delete");
    await player.sees("reject");
    const tree = await treeOf(player);
    assert(tree.some(({ role, name }) => role === "dialog" && name));
    assert(!tree.some(({ name }) => name === "Back"));
});

test("a long history can be scrolled", async (t) => {
    const player = await Player.start(t, { viewport: { ...desktop, width: 390, height: 360 } });
    await player.visit();
    await player.tap("menu", "history");
    await player.openFiles(path.join(project, "tests/data/backup-v1.t48"));
    await player.reads(/5 games added/);
    await activate(player, "button", "Your games");
    await player.sees("bestScore");
    assert.doesNotMatch(await player.texts(), /Imported/);
    await eventually(async () => {
        await player.page.$$eval("[aria-label='Scroll down']", (found) => found[0]?.click());
        return /Imported/.test(await player.texts());
    });
});

test("the focus follows the keyboard", async (t) => {
    const player = await Player.start(t, { viewport: { ...desktop, width: 600 } });
    await player.visit("?seed=7&size=8");
    const hears = await listen(player);
    const isFocused = (wanted) =>
        eventually(
            async () => (await treeOf(player)).some((node) => node.focused && wanted(node)),
            String(wanted)
        );
    await isFocused(({ role }) => role === "application");
    await player.page.keyboard.press("ArrowLeft");
    await hears(/Left/i);
    await player.page.keyboard.press("Tab");
    await isFocused(({ role }) => role === "button");
    await player.page.focus("[data-name=menu]");
    await player.page.keyboard.press("Enter");
    await player.sees("help");
    await player.page.keyboard.press("ArrowDown");
    await isFocused(({ role }) => role === "menuitem");
});
