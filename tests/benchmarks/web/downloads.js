import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { site } from "../../web/support/host.js";
import { report, withPlayer } from "./figures.js";

function gzippedMegabytes(names) {
    const sizeOf = (name) => gzipSync(fs.readFileSync(path.join(site, name))).length;
    return names.reduce((sum, name) => sum + sizeOf(name), 0) / 1e6;
}

export async function measureDownloads() {
    for (const [language, saveData] of [
        ["en-US", false],
        ["zh-CN", false],
        ["zh-CN", true],
    ]) {
        await withPlayer({ language }, async (player) => {
            await player.page.evaluateOnNewDocument(
                (value) => Object.defineProperty(navigator, "connection", { value }),
                { saveData }
            );
            await player.visit();
            await sleep(5000);
            const isLater = (name) => name.startsWith("downloads/");
            const { requests } = player.host;
            const when = saveData ? "saving data" : language;
            // With the service worker and the icons, which the board does not wait for.
            const first = requests.filter((name) => !isLater(name));
            report(`gzipped before the first board, ${when}`, gzippedMegabytes(first), "MB", {
                atMost: 4.5,
            });
            report("  downloaded unasked", gzippedMegabytes(requests.filter(isLater)), "MB", {
                atMost: saveData ? 0 : 4.5,
            });
        });
    }
}
