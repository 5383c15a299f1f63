import { setTimeout as sleep } from "node:timers/promises";

import { never, site } from "../../web/support/host.js";
import { median, report, withPlayer } from "./figures.js";

/** From a browser that has just been launched, as when the app's icon is tapped. */
export async function secondsToStart(player, slowdown) {
    await player.launch();
    await sleep(1500);
    await player.page.emulateCPUThrottling(slowdown);
    await player.page.evaluateOnNewDocument(() => {
        new MutationObserver(() => {
            if (document.getElementById("cover")?.hidden) window.boardMs ??= performance.now();
        }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
    });
    await player.visit();
    const seconds = (await player.page.evaluate(() => window.boardMs)) / 1000;
    await player.browser.close();
    return seconds;
}

const withInstalled = (folder, use) =>
    withPlayer({ site: folder }, async (player) => {
        await player.visit("?seed=7");
        await player.hasDownloaded();
        await sleep(2000);
        await player.browser.close();
        return use(player);
    });

async function compareStarts(player, earlier) {
    const times = { slowed: [], silent: [], plain: [], earlier: [] };
    for (let run = 0; run < 5; ++run) {
        times.slowed.push(await secondsToStart(player, 4));
        player.host.ignores = /./;
        times.silent.push(await secondsToStart(player, 4));
        player.host.ignores = never;
        times.plain.push(await secondsToStart(player, 1));
        if (earlier) times.earlier.push(await secondsToStart(earlier, 4));
    }
    const slowed = median(times.slowed);
    report("a later start", median(times.plain), "s");
    report("  with the CPU slowed four times", slowed, "s");
    report("  and a host that never answers, over that", median(times.silent) / slowed, "", {
        atMost: 1.1,
    });
    if (earlier) {
        report("  slowed, the earlier site", median(times.earlier), "s");
        report("  slowed, over the earlier site", slowed / median(times.earlier), "", {
            atMost: 0.65,
        });
    }
}

export function measureStarts() {
    const { PREVIOUS_SITE } = process.env;
    return withInstalled(site, (player) =>
        PREVIOUS_SITE
            ? withInstalled(PREVIOUS_SITE, (earlier) => compareStarts(player, earlier))
            : compareStarts(player)
    );
}
