import fs from "node:fs";
import path from "node:path";

import { Host, project } from "./host.js";

/**
 * Runs tests/portable/signature.cpp in a page, with the code of the coach's worker. `program` is
 * signature or signature_simd, which scripts/checks/web builds.
 */
export async function runSignature(browser, program) {
    const networks = path.join(project, "core/coach/networks");
    const [host, page] = [await Host.start(networks), await browser.newPage()];
    try {
        await page.goto(`${host.url}none.html`);
        await page.addScriptTag({ path: path.join(project, `build-web/bin/${program}.js`) });
        return await page.evaluate(async (names) => {
            const result = { lines: [], nodesPerSecond: 0 };
            const { FS, callMain } = await window.signature({
                noInitialRun: true,
                print: (line) => result.lines.push(line),
                printErr: (line) => (result.nodesPerSecond = Number(line)),
            });
            for (const name of names)
                FS.writeFile(name, new Uint8Array(await (await fetch(name)).arrayBuffer()));
            callMain([".", "--time"]);
            return result;
        }, fs.readdirSync(networks));
    } finally {
        await page.close();
        host.stop();
    }
}
