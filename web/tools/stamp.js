// Usage: node stamp.js FOLDER
//
// Names a build by the hash of its files. The code moves to a folder of that name, so that no cache can mix
// two versions, and the service worker is told what to fetch.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";

process.chdir(process.argv[2] ?? "");

function hashes() {
  const paths = readdirSync(".", { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(path).isFile(),
  );
  return paths
    .sort()
    .map((path) => [path, `sha256-${createHash("sha256").update(readFileSync(path)).digest("base64")}`]);
}

/**
 * @param {string} path
 * @param {string} mark
 * @param {string} text
 */
function fillIn(path, mark, text) {
  const before = readFileSync(path, "utf8");
  if (!before.includes(mark)) throw new Error(`${path} has no ${mark}`);
  writeFileSync(
    path,
    before.replaceAll(mark, () => text),
  );
}

const version = `app-${createHash("sha256").update(hashes().join()).digest("hex").slice(0, 12)}`;
renameSync("code", version);
fillIn("index.html", "@VERSION@", version);
const offline = hashes().filter(([path]) => path !== "service-worker.js");
fillIn("service-worker.js", "@VERSION@", version);
fillIn("service-worker.js", 'JSON.parse("@FILES@")', JSON.stringify(Object.fromEntries(offline), null, 2));
