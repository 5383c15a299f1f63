import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { Host, project } from "./host.js";

export const upright = {
    width: 390,
    height: 844,
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
};
export const sideways = { ...upright, width: 844, height: 390, isLandscape: true };
export const desktop = { width: 1280, height: 800 };

const steps = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const onPath = (program) =>
    execFileSync("sh", ["-c", `command -v ${program}`])
        .toString()
        .trim();

/** Calls `probe` until it gives something, and returns that. */
export async function eventually(probe, what = String(probe), patienceMs = 30_000) {
    for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(50)) {
        const result = await probe();
        if (result) return result;
    }
    assert.fail(`never came true: ${what}`);
}

/** A person with a browser of their own, who finds the controls as a screen reader does. */
export class Player {
    errors = [];
    /** If the game is in one, which must fill the page. */
    frame = null;
    /** For a browser whose viewport cannot say so. */
    tapsByTouch = false;

    get view() {
        return this.frame ?? this.page;
    }

    /** Everything is cleared up when the test ends, and any uncaught error in the page fails it. */
    static async start(test, options = {}) {
        const player = Object.assign(new Player(), {
            folder: fs.mkdtempSync(path.join(os.tmpdir(), "twenty48-")),
            host: await Host.start(options.site),
        });
        test.after(async () => {
            if (player.browser.connected) await player.browser.close();
            player.host.stop();
            fs.rmSync(player.folder, { recursive: true, maxRetries: 5 });
            assert.deepEqual(player.errors, []);
        });
        if (options.isPlainHttp)
            player.host.url = player.host.url.replace("127.0.0.1", "home.test");
        await player.launch(options);
        return player;
    }

    async launch({ viewport = upright, firefox = false, language = "en-US", flags = [] } = {}) {
        const userDataDir = path.join(this.folder, "profile");
        fs.mkdirSync(userDataDir, { recursive: true });
        const chromium = () => ({
            executablePath: process.env.CHROMIUM ?? onPath("chromium"),
            downloadBehavior: { policy: "allow", downloadPath: this.folder },
            args: [
                ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
                ...["--disable-component-update", "--disable-quic"],
                // A name of its own makes this machine's host a plain http site, as at home.
                "--host-resolver-rules=MAP home.test 127.0.0.1",
                `--accept-lang=${language}`,
                ...flags,
            ],
        });
        const fox = () => ({ browser: "firefox", executablePath: onPath("firefox-esr") });
        this.browser = await puppeteer.launch({
            ...(firefox ? fox() : chromium()),
            userDataDir,
            defaultViewport: viewport,
        });
        this.use((await this.browser.pages())[0]);
        // Firefox gives the default to new tabs only.
        if (firefox) await this.page.setViewport(viewport);
    }

    use(page) {
        this.page = page;
        page.on("pageerror", (error) => this.errors.push(error.message));
        page.on("console", (message) => {
            if (/qrc:|Warning|INVALID_/.test(message.text())) this.errors.push(message.text());
        });
    }

    /** As the system ends an app: at once, with all its processes. */
    async kill() {
        const { pid } = this.browser.process();
        const exited = new Promise((resolve) => this.browser.process().once("exit", resolve));
        process.kill(-pid, "SIGKILL");
        await exited;
    }

    async visit(query = "") {
        await this.page.goto(this.host.url + query);
        await this.waitForBoard();
    }

    async reload() {
        await this.page.reload();
        await this.waitForBoard();
    }

    /** Null while the page is reloading. */
    peek(probe, ...parameters) {
        return this.view.evaluate(probe, ...parameters).catch(() => null);
    }

    /** Or for Today, which stands in for a board whose game is over. */
    async waitForBoard() {
        const state = () => {
            const cover = document.getElementById("cover");
            return (
                cover.dataset.reason ??
                (cover.hidden &&
                    document.querySelector("[data-name=cell], [data-name=playDaily]") &&
                    "board")
            );
        };
        assert.equal(await eventually(() => this.peek(state), "the game starts", 90_000), "board");
    }

    /** Why the page shows a message instead of the game. */
    obstacle() {
        return eventually(() => this.peek(() => document.getElementById("cover").dataset.reason));
    }

    /** The box of the last item of that objectName; null if there is none. */
    boxOf(name) {
        return this.view.evaluate((name) => {
            const item = [...document.querySelectorAll(`[data-name="${name}"]`)].pop();
            const box = item?.getBoundingClientRect().toJSON();
            return box ? { ...box, isInView: !item.dataset.outOfView && box.height > 24 } : null;
        }, name);
    }

    sees(name) {
        return eventually(() => this.boxOf(name), `${name} shows`);
    }

    texts() {
        return this.view.$$eval("#mirror *", (all) =>
            all.map((item) => item.getAttribute("aria-label") ?? item.textContent).join("\n")
        );
    }

    reads(pattern) {
        return eventually(
            async () => (await this.texts()).match(pattern),
            `${pattern} shows`,
            60_000
        );
    }

    stopsReading(pattern) {
        return eventually(async () => !pattern.test(await this.texts()), `${pattern} goes`);
    }

    /** The share of the board's pixels that differ from its first: 0 if nothing is drawn. */
    async inkOnBoard() {
        const board = await this.sees("board");
        return this.view.evaluate(({ x, y, width, height }) => {
            const box = [x, y, width, height].map((side) => side * devicePixelRatio);
            const context = document.getElementById("canvas").getContext("2d");
            const pixels = new Uint32Array(context.getImageData(...box).data.buffer);
            return pixels.filter((pixel) => pixel !== pixels[0]).length / pixels.length;
        }, board);
    }

    /** Row by row, as in a position. */
    async position() {
        const cells = await this.view.$$eval("[data-name=cell]", (all) =>
            all.map((cell) => parseInt(cell.textContent) || 0)
        );
        const size = Math.sqrt(cells.length);
        return Array.from({ length: size }, (_, row) =>
            cells.slice(row * size, (row + 1) * size)
        ).join("/");
    }

    async drag(x, y, dx, dy, restMs = 0) {
        const finger = await this.page.touchscreen.touchStart(x, y);
        for (const share of [0.2, 0.6, 1]) await finger.move(x + dx * share, y + dy * share);
        // A finger that has come to rest does not flick.
        await sleep(restMs);
        await finger.end();
    }

    async swipe(direction) {
        const { x, y, width, height } = await this.sees("board");
        const [dx, dy] = steps[direction];
        await this.drag(x + width / 2, y + height / 2, 80 * dx, 80 * dy);
    }

    /** A tap on a page that is still gliding only stops it. */
    async waitForStillness() {
        const layout = () => this.view.$eval("#mirror", (mirror) => mirror.innerHTML);
        for (let before; before !== (before = await layout());) await sleep(500);
    }

    /** Scrolls down to it first, if need be. */
    async tap(...names) {
        for (const name of names) {
            // Until the page has settled, and a tap is no longer the second of two.
            await sleep(450);
            const { width, height, hasTouch = this.tapsByTouch } = this.page.viewport();
            const box = await eventually(async () => {
                const found = await this.sees(name);
                if (found.isInView) return found;
                if (hasTouch) await this.drag(width / 2, height * 0.7, 0, -height * 0.35, 200);
                else await this.page.mouse.wheel({ deltaY: 240 });
                await this.waitForStillness();
                // The last pixels of a glide are too slow for that to see.
                await sleep(1000);
            }, `${name} comes into view`);
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
            await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        }
    }

    /** From the page of the player's games, through the browser's picker. */
    async openFiles(...files) {
        await this.tap("files");
        const [picker] = await Promise.all([this.page.waitForFileChooser(), this.tap("open")]);
        await picker.accept(files);
    }

    /** Does what makes a download, and returns its path. */
    async download(action) {
        const before = fs.readdirSync(this.folder);
        await action();
        const isNew = (name) => /^2048-.*(t48|png)$/.test(name) && !before.includes(name);
        return path.join(
            this.folder,
            await eventually(() => fs.readdirSync(this.folder).find(isNew))
        );
    }

    /** The data folder as IndexedDB has it: each file's text, by its path. */
    stored() {
        return this.view.evaluate(async () => {
            const resultOf = (request) =>
                new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            const database = await resultOf(indexedDB.open("twenty48"));
            const chunks = await resultOf(
                database.transaction("chunks").objectStore("chunks").getAll()
            );
            database.close();
            const files = {};
            for (const { path, bytes } of chunks)
                files[path] = (files[path] ?? "") + new TextDecoder().decode(bytes);
            return files;
        });
    }

    async journal() {
        const files = await this.stored();
        return files[`games/${files["current.txt"].trim()}.t48`];
    }

    async moveCount() {
        return (await this.journal()).match(/^[LRUD] /gm)?.length ?? 0;
    }

    hasMoves(count) {
        return eventually(
            async () => (await this.moveCount()) === count,
            `${count} moves are stored`
        );
    }

    /** The names of the files that are kept for offline use, without their hashes. */
    async keptFiles() {
        const addresses = await this.view.evaluate(async () => {
            const keysOf = async (name) => (await caches.open(name)).keys();
            const requests = await Promise.all((await caches.keys()).map(keysOf));
            return requests.flat().map(({ url }) => url);
        });
        return addresses.map((url) => url.replace(/.*\/|-[0-9a-f]{12}/g, "") || "index.html");
    }

    keeps(...names) {
        return eventually(async () => {
            const kept = await this.keptFiles();
            return names.every((name) => kept.includes(name));
        }, `${names} are kept`);
    }

    /** Until the game, and the coach for the usual board, work offline. */
    async hasDownloaded() {
        await this.keeps("index.html", "4x4-classic.net", "4x4-fallible.net");
        await this.view.evaluate(() => navigator.serviceWorker.ready);
    }

    /** As if from the browser's menu. Returns once the app is whole. */
    async install() {
        await this.view.evaluate(() => dispatchEvent(new Event("appinstalled")));
        await this.keeps(
            "index.html",
            ...fs.readdirSync(path.join(project, "core/coach/networks"))
        );
    }

    /** Leaves a picture in build-web/screenshots, to be looked at. */
    async photograph(name) {
        const folder = path.join(project, "build-web/screenshots");
        fs.mkdirSync(folder, { recursive: true });
        await sleep(500);
        return this.page.screenshot({ path: path.join(folder, `${name}.png`) });
    }
}
