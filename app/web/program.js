// Gets the program and its fonts ready to run.

import { Obstacle } from "./obstacle.js";
import { obtain, programCache } from "./site-files.js";

const fontNames = ["regular.otf", "bold.otf"];

/** @param {string[]} names */
function obtainAll(names) {
    const files = names.map((name) => release.program[name]);
    const total = files.reduce((sum, { size }) => sum + size, 0);
    const arrived = files.map(() => 0);
    return files.map((file, index) => {
        /** @param {number} bytes */
        const onProgress = (bytes) => {
            arrived[index] = bytes;
            cover.showProgress(arrived.reduce((sum, each) => sum + each) / total);
        };
        return obtain(file, programCache, { onProgress }).catch((error) => {
            console.error(error);
            throw new Obstacle("offline");
        });
    });
}

/** @param {Response} response */
async function instantiate(response) {
    const module = await WebAssembly.compile(await response.arrayBuffer()).catch((error) => {
        throw error instanceof WebAssembly.CompileError ? new Obstacle("unsupported") : error;
    });
    return new Promise((resolve, reject) => {
        twenty48_entry({
            noInitialRun: true,
            /**
             * @param {WebAssembly.Imports} imports
             * @param {(instance: WebAssembly.Instance) => void} onReady
             */
            instantiateWasm(imports, onReady) {
                WebAssembly.instantiate(module, imports).then(onReady).catch(reject);
                return {};
            },
            onAbort: () => cover.stop("crashed"),
        }).then(resolve, reject);
    });
}

/** @returns {Promise<Program>} */
export async function loadProgram() {
    const [code, ...fontFiles] = obtainAll(["twenty48.wasm", ...fontNames]);
    const [program, ...fonts] = await Promise.all([
        code.then(instantiate),
        ...fontFiles.map(async (file) => new Uint8Array(await (await file).arrayBuffer())),
    ]);
    program.FS.mkdir("/fonts");
    fonts.forEach((bytes, index) =>
        program.FS.writeFile(`/fonts/${fontNames[index]}`, bytes, { canOwn: true })
    );
    return program;
}
