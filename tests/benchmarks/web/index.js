// The web app's figures in docs/performance.md. Arguments name some of the parts below. These
// variables add to them:
//   PREVIOUS_SITE   An earlier build's site, to start side by side.
//   PEER_SITE       A folder with the original web game, to play side by side.
//   EXPERT_GAME     A long game to review, in place of one that autoplay makes.

import { measureCoach, measureReview } from "./coach.js";
import { measureDownloads } from "./downloads.js";
import { measureFrameRates, measureInput } from "./frames.js";
import { measureHistory } from "./history.js";
import { measureStarts } from "./starts.js";

const parts = {
    downloads: measureDownloads,
    starts: measureStarts,
    input: measureInput,
    frames: measureFrameRates,
    coach: measureCoach,
    review: measureReview,
    history: measureHistory,
};
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(parts)) await parts[name]();
