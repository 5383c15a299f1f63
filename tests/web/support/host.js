import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

export const project = path.resolve(import.meta.dirname, "../../..");
export const site = path.join(project, "build-web/site");

/** The plainest of static hosts: a subfolder, no special headers, and no type for WebAssembly. */
export class Host {
    /** The path of each request. */
    requests = [];
    /** Requests whose path matches fail. */
    refuses = /^$/;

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
        this.requests.push(asked);
        const name = asked.replace("/some/game/", "") || "index.html";
        const content = await fs.readFile(path.join(this.folder, name)).catch(() => null);
        response.writeHead(content && !this.refuses.test(name) ? 200 : 404, {
            "Content-Type": types[name.split(".").pop()] ?? "application/octet-stream",
        });
        response.end(content);
    }
}
