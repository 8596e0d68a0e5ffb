// A static host on loopback that sends no special header, and knows only the commonest types.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../../dist/web", import.meta.url));
export const FOLDER = "/games/sixteen%20soldiers/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

export class Host {
  /** The build that each folder serves. */
  folders = new Map([[FOLDER, DIST]]);
  types = { ...TYPES };
  /** @type {(path: string, body: Buffer) => Buffer | undefined} Changes a file on its way, or loses it. */
  alter = (_, body) => body;
  origin = "";
  #server = createServer(async ({ url = "" }, response) => {
    const path = new URL(url, this.origin).pathname.replace(/\/$/, "/index.html");
    const body = await this.#read(path).catch(() => undefined);
    const type = this.types[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.#server.address());
    host.origin = `http://127.0.0.1:${port}`;
    return host;
  }

  get url() {
    return this.origin + FOLDER;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** @param {string} path */
  async #read(path) {
    // A page of the same origin, from which a test can reach the app's storage.
    if (path === "/blank.html") return Buffer.from('<!doctype html><link rel="icon" href="data:,">');
    const [folder, build] = [...this.folders].find(([folder]) => path.startsWith(folder)) ?? [];
    return folder && build
      ? this.alter(path, await readFile(join(build, path.slice(folder.length))))
      : undefined;
  }
}
