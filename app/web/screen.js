// The canvas that the game is drawn on. app/gui/web/canvas is the other end.

import { send } from "./messages.js";

const area = cover.element("screen");
const canvas = /** @type {HTMLCanvasElement} */ (cover.element("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const darkness = matchMedia("(prefers-color-scheme: dark)");

let isFrameRequested = false;

export const prefersDark = () => darkness.matches;

// More would take time to draw, and nobody would see it.
const pixelRatio = () => Math.min(devicePixelRatio, 3);

export function measureScreen() {
    const { offsetLeft: x, offsetTop: y, clientWidth, clientHeight } = area;
    // A frame may have no size yet.
    const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
    return { x, y, width, height, pixelRatio: pixelRatio() };
}

export function requestFrame() {
    if (isFrameRequested) return;
    isFrameRequested = true;
    requestAnimationFrame(() => {
        isFrameRequested = false;
        send("frame");
    });
}

/**
 * @param {number} width
 * @param {number} height
 */
export function sizeCanvas(width, height) {
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    // Not stretched to the area, which at a ratio such as 2.625 would blur it.
    canvas.style.width = `${width / pixelRatio()}px`;
    canvas.style.height = `${height / pixelRatio()}px`;
}

/**
 * @param {Uint32Array<ArrayBuffer>} pixels
 * @param {number} width
 * @param {number} left
 * @param {number} top
 */
export function drawPixels(pixels, width, left, top) {
    const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    context.putImageData(new ImageData(bytes, width), left, top);
}

function followPixelRatio() {
    const changed = () => {
        send("resize");
        followPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true });
}

export function followScreen() {
    // The safe area can change without the window.
    new ResizeObserver(() => send("resize")).observe(area);
    followPixelRatio();
    darkness.addEventListener("change", () => send("colors"));
    // A phone may take the pixels from a page in the background.
    canvas.addEventListener("contextrestored", () => send("resize"));
    document.addEventListener("visibilitychange", () => document.hidden || send("resize"));
}
