import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const project = path.resolve(import.meta.dirname, "../../..");
export const site = path.join(project, "build-web/site");

export const never = /$./;

/** The plainest of static hosts: a subfolder, no special headers, and no type for WebAssembly. */
export class Host {
    /** The name of each file that was asked for. */
    requests = [];
    // What goes wrong, for the names that match.
    refuses = never;
    /** No answer at all. */
    ignores = never;
    /** Half of the file, and then nothing. */
    stalls = never;
    /** As a hotel's network does: its own page, to be kept for an hour. */
    lies = never;
    /** The right number of wrong bytes. */
    garbles = never;
    throttles = never;
    bytesPerSecond = 200_000;

    static async start(folder = site) {
        const host = Object.assign(new Host(), { folder });
        host.server = http.createServer((request, response) => host.#answer(request, response));
        await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
        host.url = `http://127.0.0.1:${host.server.address().port}/some/game/`;
        return host;
    }

    stop() {
        this.server.close();
        this.server.closeAllConnections();
    }

    async #answer(request, response) {
        const types = {
            css: "text/css",
            html: "text/html",
            js: "text/javascript",
            svg: "image/svg+xml",
        };
        const asked = new URL(request.url, this.url).pathname;
        const name = asked.replace("/some/game/", "") || "index.html";
        this.requests.push(name);
        if (this.ignores.test(name)) return;
        if (this.lies.test(name)) {
            response.writeHead(200, {
                "Content-Type": types.html,
                "Cache-Control": "max-age=3600",
            });
            response.end("<h1>Sign in to the network</h1>");
            return;
        }
        const content = await fs.readFile(path.join(this.folder, name)).catch(() => null);
        const isFound = content && !this.refuses.test(name);
        response.writeHead(isFound ? 200 : 404, {
            "Content-Type": types[name.split(".").pop()] ?? "application/octet-stream",
            // As GitHub Pages does.
            ...(isFound && { "Cache-Control": "max-age=600" }),
        });
        if (!isFound) {
            response.end("Not found");
        } else if (this.stalls.test(name)) {
            response.write(content.subarray(0, content.length / 2));
        } else {
            if (this.garbles.test(name)) content.reverse();
            let sent = 0;
            for (; this.throttles.test(name) && sent < content.length; await sleep(100)) {
                if (response.destroyed) return;
                response.write(content.subarray(sent, (sent += this.bytesPerSecond / 10)));
            }
            response.end(content.subarray(sent));
        }
    }
}
