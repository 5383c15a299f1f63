// scripts/checks/web builds the programs that these run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { project } from "../support/host.js";
import { desktop, Player } from "../support/player.js";
import { runSignature } from "../support/signature.js";

const desktopProgram = path.join(project, "build/bin/twenty48-cli");
const cli = (folder, input, ...parameters) =>
    execFileSync(desktopProgram, [...parameters, "--data-dir", folder], { input }).toString();

/** Without what the clock decides: the id, the times, and so the checksums. */
const timeless = (journal) =>
    journal.replace(/id=\d+ started=\d+ /, "").replace(/( \d+)? [0-9a-f]{6}$/gm, "");

for (const [rules, size] of [
    ["classic", 4],
    ["dice", 5],
    ["double", 5],
    ["chain", 4],
]) {
    test(`a seeded ${rules} game has the same journal and review as on a desktop`, async (t) => {
        const player = await Player.start(t, { viewport: { ...desktop, width: 390, height: 600 } });
        const seed = "18446744073709551615";
        await player.visit(`?seed=${seed}&rules=${rules}&size=${size}`);
        const keys = "asdw".repeat(20);
        await player.page.keyboard.type(keys);

        const [folder, file] = ["desktop", "desktop.t48"].map((name) =>
            path.join(player.folder, name)
        );
        cli(folder, keys, "play", "--seed", seed, "--rules", rules, "--size", size);
        cli(folder, "", "export", file);
        const review = JSON.parse(cli(folder, "", "review", "--json"));
        await player.hasMoves(review.moves.length);
        assert.equal(timeless(await player.journal()), timeless(fs.readFileSync(file, "utf8")));

        await player.tap("menu", "review");
        const accuracy = new RegExp(`Accuracy\\W+${Math.floor(review.accuracy)}%`);
        await player.reads(rules === "double" ? /can judge few moves/ : accuracy);
    });
}

for (const program of ["signature", "signature_simd"]) {
    test(`the coach's ${program} is the same as on a desktop`, async (t) => {
        const { lines } = await runSignature((await Player.start(t)).browser, program);
        assert.equal(lines.length, 11);
        for (const [rules, size, signature] of lines.map((line) => line.split(" "))) {
            const asked = ["bench", "--json", "--rules", rules, "--size", size];
            assert.equal(
                Number(signature),
                JSON.parse(execFileSync(desktopProgram, asked)).signature
            );
        }
    });
}
