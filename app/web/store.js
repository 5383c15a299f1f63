// Keeps the data folder in IndexedDB. The program's files are in memory, and each change is stored
// as soon as the program yields. docs/web.md has the format.

/**
 * @typedef {object} Chunk
 * @property {string} path Within the folder.
 * @property {number} index
 * @property {Uint8Array} bytes
 * @property {number} modified The last chunk's is the file's.
 */

// A move then stores little, however long its game is.
const chunkBytes = 16384;
const retryMs = 1000;
const mostEarlyTransactions = 8;
// A restore changes thousands, which must not be stored again and again.
const mostEarlyFiles = 16;
const table = "chunks";

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * @param {Map<string, number>} changes
 * @param {string} path
 * @param {number} offset
 */
function addChange(changes, path, offset) {
    changes.set(path, Math.min(offset, changes.get(path) ?? offset));
}

export class Store {
    /** The name of the error that keeps changes from being stored, or empty. */
    error = "";
    onErrorChanged = () => {};
    onLateRead = () => {};

    #folder;
    /** @type {FileSystemInMemory | null} */
    #files = null;
    /** @type {IDBDatabase | null} */
    #database = null;
    /** @type {Chunk[]} Only until they are mounted. */
    #chunks = [];
    /** @type {Map<string, number>} For each file, the most chunks that the database may have. */
    #chunkCounts = new Map();
    /** @type {Map<string, number>} From which byte each file has changed. */
    #changes = new Map();
    /** @type {Map<string, number>} The changes that are on their way to the database. */
    #unconfirmed = new Map();
    #isStoring = false;
    #isEarlyStoreDue = false;
    #earlyTransactions = 0;
    #hasRead = false;
    #isClosed = false;

    /** @param {string} folder */
    constructor(folder) {
        this.#folder = `${folder}/`;
    }

    /** If it fails, the game starts without the saves, and they are added once they can be read. */
    async read() {
        for (let tries = 0; tries < 3 && !this.#hasRead; ++tries) {
            if (tries > 0) await sleep(retryMs / 4);
            await this.#readChunks().catch((error) => (this.error = error?.name ?? "AbortError"));
        }
        if (this.#hasRead) this.error = "";
    }

    /** @param {FileSystemInMemory} files */
    mount(files) {
        this.#files = files;
        files.mkdirTree(this.#folder);
        this.#unpackChunks();
        this.#watch(files);
        if (!this.#hasRead) this.#storeSoon();
    }

    /** The player may clear the site's data while the game is open. If they play on, it comes back. */
    restoreIfCleared() {
        if (!this.#database) this.#storeSoon();
    }

    /** For a page that may be about to go, and cannot wait for its earlier transactions. */
    storeAtOnce() {
        if (this.#database && this.#changes.size > 0)
            this.#storeAhead(this.#database).catch(() => {});
    }

    /** Stores nothing more. */
    close() {
        this.#isClosed = true;
    }

    async #readChunks() {
        const database = await this.#open();
        this.#chunks = await resultOf(database.transaction(table).objectStore(table).getAll());
        this.#database = database;
        this.#hasRead = true;
    }

    #unpackChunks() {
        const files = /** @type {FileSystemInMemory} */ (this.#files);
        let target = "";
        for (const { path, index, bytes, modified } of this.#chunks.splice(0)) {
            if (index === 0) target = this.#freePathFor(path);
            // What is stored under the name is about to be replaced, however long it is.
            if (target !== path) this.#chunkCounts.set(path, Infinity);
            const whole = this.#folder + target;
            files.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
            const stream = files.open(whole, index === 0 ? "w" : "a");
            files.write(stream, bytes, 0, bytes.length);
            files.close(stream);
            files.utime(whole, modified, modified);
            this.#chunkCounts.set(target, index + 1);
        }
    }

    /**
     * After a late read, the program may have made a file of that name. It takes one that lies beside
     * it for a copy, as from a sync tool, and reads both.
     * @param {string} path
     */
    #freePathFor(path) {
        return this.#chunkCounts.has(path) ? path.replace(/\.\w+$/, `-${Date.now()}$&`) : path;
    }

    async #open() {
        const request = indexedDB.open("twenty48", 1);
        request.onupgradeneeded = () =>
            request.result.createObjectStore(table, { keyPath: ["path", "index"] });
        const database = await resultOf(request);
        database.onclose = database.onversionchange = () => {
            database.close();
            if (this.#database === database) this.#database = null;
        };
        return database;
    }

    /** @param {FileSystemInMemory} files */
    #watch(files) {
        const { write, ftruncate, truncate, rename, unlink } = files;
        files.write = (stream, ...rest) => {
            const written = write(stream, ...rest);
            this.#note(stream.path, stream.position - written);
            return written;
        };
        files.ftruncate = (descriptor, size) => {
            ftruncate(descriptor, size);
            this.#note(files.getStream(descriptor).path, size);
        };
        files.truncate = (file, size) => {
            truncate(file, size);
            this.#note(typeof file === "string" ? file : files.getPath(file), size);
        };
        files.rename = (from, to) => {
            rename(from, to);
            this.#note(from, 0);
            this.#note(to, 0);
        };
        files.unlink = (path) => {
            unlink(path);
            this.#note(path, 0);
        };
    }

    /**
     * @param {string} wholePath
     * @param {number} offset
     */
    #note(wholePath, offset) {
        // Only one tab plays, so Qt's lock files mean nothing after it has gone.
        if (!wholePath.startsWith(this.#folder) || wholePath.endsWith("lock")) return;
        const path = wholePath.slice(this.#folder.length);
        if (!this.#chunkCounts.has(path)) this.#chunkCounts.set(path, 0);
        addChange(this.#changes, path, offset);
        this.#storeSoon();
        const waiting = this.#unconfirmed.size + this.#changes.size;
        if (this.#unconfirmed.size > 0 && waiting <= mostEarlyFiles && !this.#isEarlyStoreDue) {
            this.#isEarlyStoreDue = true;
            // If it fails, #storeAll() still has the changes.
            Promise.resolve()
                .then(() => this.#storeEarly())
                .catch(() => {});
        }
    }

    #storeSoon() {
        if (!this.#isStoring) queueMicrotask(() => this.#storeAll());
        this.#isStoring = true;
    }

    // A slow frame delays the news that a transaction is done, and a move must not wait for that.
    async #storeEarly() {
        this.#isEarlyStoreDue = false;
        if (!this.#database || this.#earlyTransactions >= mostEarlyTransactions) return;
        if (this.#changes.size > mostEarlyFiles) return;
        ++this.#earlyTransactions;
        await this.#storeAhead(this.#database).finally(() => --this.#earlyTransactions);
    }

    /**
     * It repeats what is unconfirmed, so it leaves no hole either.
     * @param {IDBDatabase} database
     */
    async #storeAhead(database) {
        if (this.#isClosed) return;
        const changes = new Map(this.#unconfirmed);
        for (const [path, offset] of this.#changes) addChange(changes, path, offset);
        await this.#store(database, changes);
    }

    // One transaction at a time, so that a failed one leaves no hole before a later one.
    async #storeAll() {
        while ((this.#changes.size > 0 || !this.#database) && !this.#isClosed) {
            try {
                const database = this.#database ?? (await this.#reopen());
                [this.#unconfirmed, this.#changes] = [this.#changes, new Map()];
                await this.#store(database, this.#unconfirmed);
                this.#unconfirmed.clear();
                this.#setError("");
            } catch (error) {
                for (const [path, offset] of this.#unconfirmed)
                    addChange(this.#changes, path, offset);
                this.#unconfirmed.clear();
                this.#setError(/** @type {Error | null} */ (error)?.name ?? "AbortError");
                // Safari's connections can die without a word.
                if (this.error !== "QuotaExceededError") this.#database = null;
                await sleep(retryMs);
            }
        }
        this.#isStoring = false;
    }

    // The player may have cleared the site's data meanwhile, so everything is stored again.
    async #reopen() {
        // Writing before that could overwrite what has not been read.
        if (!this.#hasRead) {
            await this.#readChunks();
            if (this.#chunks.length > 0) queueMicrotask(this.onLateRead);
            this.#unpackChunks();
        }
        const database = (this.#database ??= await this.#open());
        if (this.#isClosed) throw new Error("Another tab has the game");
        for (const path of this.#chunkCounts.keys()) this.#changes.set(path, 0);
        return database;
    }

    /**
     * @param {IDBDatabase} database
     * @param {Map<string, number>} changes
     */
    #store(database, changes) {
        // Relaxed, it is done once the system has the data, as a move is on a desktop.
        const transaction = database.transaction(table, "readwrite", { durability: "relaxed" });
        for (const [path, offset] of changes)
            this.#storeFile(transaction.objectStore(table), path, offset);
        transaction.commit();
        return new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
    }

    /**
     * @param {IDBObjectStore} chunks
     * @param {string} path
     * @param {number} offset
     */
    #storeFile(chunks, path, offset) {
        const files = /** @type {FileSystemInMemory} */ (this.#files);
        const whole = this.#folder + path;
        let index = 0;
        if (files.analyzePath(whole).exists) {
            const { size, mtime } = files.stat(whole);
            const stream = files.open(whole, "r");
            index = Math.floor(Math.min(offset, size) / chunkBytes);
            for (; index * chunkBytes <= size; ++index) {
                const bytes = new Uint8Array(Math.min(chunkBytes, size - index * chunkBytes));
                files.read(stream, bytes, 0, bytes.length, index * chunkBytes);
                chunks.put({ path, index, bytes, modified: mtime.getTime() });
            }
            files.close(stream);
        }
        if (index < (this.#chunkCounts.get(path) ?? 0))
            chunks.delete(IDBKeyRange.bound([path, index], [path, Infinity]));
        else this.#chunkCounts.set(path, index);
    }

    /** @param {string} error */
    #setError(error) {
        if (error === this.error) return;
        this.error = error;
        this.onErrorChanged();
    }
}
