// Opening, saving and sharing files, by the browser's own means.

import { send } from "./messages.js";

/** @param {Uint8Array<ArrayBuffer>} png */
const pictureOf = (png) => new File([png], "2048.png", { type: "image/png" });

/** @param {FileSystemInMemory} files */
export function documentsOf(files) {
    // It takes any type, because a phone would otherwise hide files whose suffix it does not know.
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    picker.onchange = () => {
        if (picker.files?.length) send("files", [...picker.files]);
        picker.value = "";
    };

    return {
        pickFile: () => picker.click(),

        /**
         * Of several, one that cannot be read is left out, and the game then names it.
         * @param {File[]} offered
         * @param {string} folder
         */
        async copyIn(offered, folder) {
            const copies = offered.map(async (file, index) => {
                const bytes = new Uint8Array(await file.arrayBuffer());
                files.mkdir(`${folder}/${index}`);
                files.writeFile(`${folder}/${index}/${file.name}`, bytes, { canOwn: true });
            });
            await (copies.length > 1 ? Promise.allSettled(copies) : copies[0]);
        },

        /**
         * @param {string} path
         * @param {string} name
         */
        saveFile(path, name) {
            // Given a type of text, a phone would add .txt to the name.
            const type = name.endsWith(".png") ? "image/png" : "application/octet-stream";
            const href = URL.createObjectURL(new Blob([files.readFile(path)], { type }));
            Object.assign(document.createElement("a"), { href, download: name }).click();
            setTimeout(() => URL.revokeObjectURL(href), 60_000);
        },

        canShare: () => navigator.canShare?.({ files: [pictureOf(new Uint8Array(1))] }) ?? false,

        /**
         * @param {string} text
         * @param {Uint8Array<ArrayBuffer>} png
         */
        share: (text, png) => navigator.share({ text, files: [pictureOf(png)] }),
    };
}
