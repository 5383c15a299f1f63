/** Why the game cannot start. The cover puts it into words. */
export class Obstacle extends Error {
    /** @param {Parameters<typeof cover.stop>[0]} reason */
    constructor(reason) {
        super(reason);
        this.reason = reason;
    }
}
