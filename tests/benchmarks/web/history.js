import { execFileSync } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { project } from "../../web/support/host.js";
import { eventually } from "../../web/support/player.js";
import { secondsUntil } from "./coach.js";
import { report, withPlayer } from "./figures.js";
import { frameGapsDuring } from "./frames.js";
import { secondsToStart } from "./starts.js";

async function reportWork(player, what, work) {
    const start = performance.now();
    const gaps = await frameGapsDuring(player.page, work);
    report(what, (performance.now() - start) / 1000, "s");
    report("  longest wait of a frame", Math.max(...gaps), "ms");
}

const storedChunks = (player) =>
    player.page.evaluate(async () => {
        const resultOf = (request) =>
            new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await resultOf(indexedDB.open("twenty48"));
        return resultOf(database.transaction("chunks").objectStore("chunks").count());
    });

export function measureHistory() {
    return withPlayer({}, async (player) => {
        const backup = path.join(player.folder, "all.t48");
        execFileSync(path.join(project, "build/tests/benchmark_backups"), [backup]);
        await player.visit();
        await player.hasDownloaded();
        await player.tap("menu", "history");
        await player.openFiles(backup);
        await reportWork(player, "restoring 10,000 games, until they are stored", async () => {
            await player.reads(/10,?000 games added/);
            await eventually(async () => (await storedChunks(player)) > 10_000);
        });
        await sleep(5000);
        await player.browser.close();
        report("  a later start with them", await secondsToStart(player, 1), "s");

        await player.launch();
        await player.visit();
        await reportWork(player, "  the first three seconds", () => sleep(3000));
        await player.tap("back", "menu");
        const open = () => player.page.tap("[data-name=history]");
        await sleep(500);
        report("  the history's first rows", await secondsUntil(player, "historyRow", open), "s");
        await player.tap("back", "menu", "settings", "language:en");
        await player.tap("exportAll");
        await reportWork(player, "  backing them up", () => player.reads(/games backed up/));
    });
}
