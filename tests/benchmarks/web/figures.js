import path from "node:path";

import { project } from "../../web/support/host.js";
import { Player } from "../../web/support/player.js";

export const desktopProgram = path.join(project, "build/bin/twenty48-cli");

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const directionOf = (move) => ["Left", "Down", "Right", "Up"][move % 4];

export function report(what, value, unit, { atMost = Infinity, atLeast = -Infinity } = {}) {
    const isMissed = !(value <= atMost && value >= atLeast && Number.isFinite(value));
    const limit = [atMost, atLeast].find(Number.isFinite);
    const verdict = (limit === undefined ? "" : `  limit ${limit}`) + (isMissed ? "  MISSED" : "");
    console.log(`${what.padEnd(62)} ${value.toFixed(2).padStart(9)} ${unit.padEnd(3)}${verdict}`);
    if (isMissed) process.exitCode = 1;
}

/** Lends `use` a player with a new browser. */
export async function withPlayer(options, use) {
    const cleanUps = [];
    const player = await Player.start({ after: (cleanUp) => cleanUps.push(cleanUp) }, options);
    try {
        return await use(player);
    } finally {
        for (const cleanUp of cleanUps) await cleanUp();
    }
}
