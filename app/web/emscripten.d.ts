// What Emscripten's twenty48.js provides.

interface FileStream {
    path: string;
    position: number;
}

interface FileSystemInMemory {
    analyzePath(path: string): { exists: boolean };
    close(stream: FileStream): void;
    ftruncate(descriptor: number, size: number): void;
    getPath(node: object): string;
    getStream(descriptor: number): FileStream;
    mkdir(path: string): void;
    mkdirTree(path: string): void;
    open(path: string, mode: string): FileStream;
    read(
        stream: FileStream,
        into: Uint8Array,
        offset: number,
        length: number,
        position: number
    ): number;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    rename(from: string, to: string): void;
    stat(path: string): { size: number; mtime: Date };
    truncate(file: string | object, size: number): void;
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    write(stream: FileStream, bytes: Uint8Array, offset: number, length: number): number;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

interface Program {
    FS: FileSystemInMemory;
    /** What app/base/browser_web.h calls. */
    page: object;
    callMain(parameters: string[]): number;
}

declare function twenty48_entry(settings: object): Promise<Program>;
