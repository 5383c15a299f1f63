// Has the browser's Back close the top page, menu or dialog. Each of those gets an entry in the
// browser's history, so that Back at the board still leaves the site.

import { send } from "./messages.js";

let depth = 0;
let isRewinding = false;

const entryDepth = () => Number(history.state?.depth ?? 0);

function matchHistory() {
    if (isRewinding) return;
    if (entryDepth() > depth) {
        isRewinding = true;
        history.go(depth - entryDepth());
    }
    while (entryDepth() < depth) history.pushState({ depth: entryDepth() + 1 }, "");
}

/** @param {number} count How many pages and popups lie above the board. */
export function followDepth(count) {
    depth = count;
    matchHistory();
}

addEventListener("popstate", () => {
    if (!isRewinding) {
        for (; depth > entryDepth(); --depth) send("back");
    }
    isRewinding = false;
    matchHistory();
});
