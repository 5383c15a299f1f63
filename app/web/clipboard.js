// Each is async, so that a browser without the clipboard refuses as one that forbids it does.

/** @param {string} text */
export async function copyText(text) {
    await navigator.clipboard.writeText(text);
}

/** @param {Uint8Array<ArrayBuffer>} png */
export async function copyPicture(png) {
    const picture = new Blob([png], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
}

export async function readClipboard() {
    return navigator.clipboard.readText();
}
