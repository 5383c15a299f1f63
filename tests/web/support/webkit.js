import { spawn } from "node:child_process";
import fs from "node:fs";
import net from "node:net";

import { Host } from "./host.js";
import { eventually, Player } from "./player.js";

async function freePort() {
    const server = net.createServer();
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const { port } = server.address();
    await new Promise((resolve) => server.close(resolve));
    return port;
}

/** The part of Puppeteer's page that Player uses, over WebDriver. */
function pageOf(command) {
    const run = (body, ...args) =>
        command("execute/sync", { script: `return (async () => ${body})(...arguments)`, args });
    const act = (...actions) =>
        command("actions", {
            actions: [
                { type: "pointer", id: "thumb", parameters: { pointerType: "touch" }, actions },
            ],
        });
    const to = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    return {
        goto: (url) => command("url", { url }),
        evaluate: (probe, ...args) => run(`(${probe})(...arguments)`, ...args),
        $eval: (selector, probe) => run(`(${probe})(document.querySelector("${selector}"))`),
        $$eval: (selector, probe) =>
            run(`(${probe})([...document.querySelectorAll("${selector}")])`),
        viewport: () => ({ width: 390, height: 844, hasTouch: true }),
        touchscreen: {
            tap: (x, y) => act(to(x, y), down, up),
            async touchStart(x, y) {
                await act(to(x, y), down);
                return { move: (...place) => act(to(...place)), end: () => act(up) };
            },
        },
        async screenshot({ path }) {
            fs.writeFileSync(path, await command("screenshot"), "base64");
        },
    };
}

/** A player with Debian's WebKitGTK, which needs a display. */
export async function startInWebKit(test) {
    const [host, port] = [await Host.start(), await freePort()];
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    let address = `http://127.0.0.1:${port}/session`;
    const command = async (name, body, method = body ? "POST" : "GET") => {
        const url = name ? `${address}/${name}` : address;
        const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
        if (value?.error) throw new Error(`${name}: ${value.error} ${value.message}`);
        return value;
    };
    test.after(async () => {
        await command("", undefined, "DELETE").catch(() => {});
        driver.kill();
        host.stop();
    });
    const session = await eventually(() => command("", { capabilities: {} }).catch(() => null));
    address += `/${session.sessionId}`;
    test.diagnostic(`WebKitGTK ${session.capabilities.browserVersion}`);
    await command("window/rect", { width: 390, height: 844 });
    return Object.assign(new Player(), { host, page: pageOf(command) });
}
