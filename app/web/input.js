// Takes all input on the mirror, and hands it to the program.

import { send } from "./messages.js";

const mirror = cover.element("mirror");
const longestClickDelayMs = 500;

let isPressed = false;
let releasedAt = -Infinity;

/** @param {PointerEvent} event */
function forwardPointer(event) {
    // A screen reader may fake a press on an element that is scrolled out of view.
    if (event.type === "pointerdown" && !isOverItsTarget(event)) return;
    if (event.pointerType === "touch") {
        if (event.type !== "pointerleave") send("touch", event);
    } else if (event.button <= 0) {
        send("mouse", event);
    }
    if (event.type === "pointerup" && isPressed) releasedAt = event.timeStamp;
    if (event.type === "pointerup" || event.type === "pointercancel") isPressed = false;
    if (event.type === "pointerdown" && event.button === 0) {
        isPressed = true;
        // In a frame, the keys would otherwise stay with the page around it.
        focus();
        // The element under the pointer may be gone before the release.
        mirror.setPointerCapture(event.pointerId);
    }
}

/**
 * The program has had that press already, and the mirror would take it for a screen reader's.
 * @param {MouseEvent} event
 */
function dropClickOfPress(event) {
    if (event.timeStamp - releasedAt < longestClickDelayMs) event.stopPropagation();
    releasedAt = -Infinity;
}

/** @param {PointerEvent} event */
function isOverItsTarget(event) {
    return event.pointerId >= 0 && !(/** @type {HTMLElement} */ (event.target).dataset.outOfView);
}

/** @param {KeyboardEvent} event */
function forwardKey(event) {
    if (cover.isStopped()) return;
    // The browser answers that one with a paste event, which needs no permission.
    const isPaste = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v";
    if (!isPaste && send("key", event)) event.preventDefault();
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function offer(event, data) {
    event.preventDefault();
    // A spreadsheet's cells come as text and as a picture.
    const text = data?.getData("text/plain") ?? "";
    const files = [...(data?.files ?? [])];
    if (files.length > 0 && (event.type === "drop" || !text)) send("files", files);
    else send("text", text);
}

export function forwardInput() {
    for (const type of /** @type {const} */ ([
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "pointerleave",
    ]))
        mirror.addEventListener(type, forwardPointer);
    addEventListener("click", dropClickOfPress, { capture: true });
    // The game decides where the focus goes, and a long press opens no menu.
    for (const type of ["mousedown", "contextmenu"])
        mirror.addEventListener(type, (event) => event.preventDefault());
    mirror.addEventListener(
        "wheel",
        (event) => {
            // With Ctrl, the browser zooms.
            if (!event.ctrlKey && send("wheel", event)) event.preventDefault();
        },
        { passive: false }
    );
    addEventListener("keydown", forwardKey);
    addEventListener("keyup", forwardKey);

    addEventListener("paste", (event) => offer(event, event.clipboardData));
    mirror.addEventListener("dragover", (event) => event.preventDefault());
    mirror.addEventListener("drop", (event) => offer(event, event.dataTransfer));
}
