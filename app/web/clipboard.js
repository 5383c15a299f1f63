// Each is async, so that a browser without the clipboard refuses as one that forbids it does.

/** @param {string} text */
export async function copyText(text) {
    // The old command also works on plain http, in a frame and in an app's own browser.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
    };
    try {
        await navigator.clipboard.writeText(text);
    } catch (error) {
        addEventListener("copy", fill);
        const isCopied = document.execCommand("copy");
        removeEventListener("copy", fill);
        if (!isCopied) throw error;
    }
}

/** @param {Uint8Array<ArrayBuffer>} png */
export async function copyPicture(png) {
    const picture = new Blob([png], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
}

export async function readClipboard() {
    return navigator.clipboard.readText();
}
