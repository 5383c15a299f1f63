// Messages from the page to the program. app/base/browser_web.h is the other end.

/** @typedef {{ handle(argument: unknown): boolean, delete(): void }} Handler */

/** @type {Map<string, Handler>} */
const handlers = new Map();

/**
 * Returns whether the program took it.
 * @param {string} message
 * @param {unknown} [argument]
 */
export function send(message, argument) {
    return handlers.get(message)?.handle(argument) ?? false;
}

/**
 * @param {string} message
 * @param {Handler} handler
 */
export function listen(message, handler) {
    handlers.set(message, handler);
}

/**
 * @param {Promise<unknown>} promise
 * @param {Handler} handler
 */
export async function settle(promise, handler) {
    const outcome = await promise.then(
        (value) => ({ value }),
        (error) => ({ error: String(error?.name) })
    );
    handler.handle(outcome);
    handler.delete();
}
