// Runs the coach, app/gui/web/worker/main.cpp, for coach.js. An error here reaches the page as the
// worker's.

/** @type {{ memory: WebAssembly.Memory, _initialize(): void, serve(): void }} */
let coach;
/** @type {Record<string, Uint8Array<ArrayBuffer> | Blob>} The request, and the networks' files. */
let inputs = {};
/** @type {Uint8Array<ArrayBuffer> | null} */
let openedInput = null;

/**
 * @param {number} start
 * @param {number} size
 */
const memoryAt = (start, size) => new Uint8Array(coach.memory.buffer, start, size);

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const imports = {
    openInput(name, nameSize) {
        const input = inputs[new TextDecoder().decode(memoryAt(name, nameSize))];
        openedInput =
            input instanceof Blob
                ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(input))
                : input;
        return openedInput.length;
    },
    readInput(into) {
        if (!openedInput) return;
        memoryAt(into, openedInput.length).set(openedInput);
        // A busy worker collects no garbage, and a network's file is megabytes.
        openedInput.buffer.transfer?.(0);
        openedInput = null;
    },
    postAnswer(start, size, isLast) {
        const answer = memoryAt(start, size).slice();
        postMessage({ answer, isLast: isLast !== 0 }, [answer.buffer]);
    },
    nowMs: () => performance.now(),
};

/** @param {WebAssembly.Module} module */
function instantiate(module) {
    // The C library asks for a system, which the coach never uses.
    const system = new Proxy({}, { get: () => () => 0 });
    const { exports } = new WebAssembly.Instance(module, {
        worker: imports,
        env: system,
        wasi_snapshot_preview1: system,
    });
    coach = /** @type {typeof coach} */ (/** @type {unknown} */ (exports));
    coach._initialize();
}

/** @param {MessageEvent<{ request: Uint8Array<ArrayBuffer>, module?: WebAssembly.Module, networks?: Blob[], networkNames?: string[] }>} message */
onmessage = ({ data: { request, module, networks = [], networkNames = [] } }) => {
    if (module && !coach) instantiate(module);
    if (module) inputs = Object.fromEntries(networkNames.map((name, at) => [name, networks[at]]));
    inputs.request = request;
    coach.serve();
};
