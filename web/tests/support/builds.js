// Another version of the app, and the sizes of this one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST } from "./host.js";

export const DOWNLOAD_BUDGET = 4_500_000;

/** @param {string} build */
export const versionOf = (build) =>
  readdirSync(build).find((name) => name.startsWith("app-")) ?? assert.fail();

/** Makes a build that differs from this one in a comment, as web/build would. */
export function buildNextVersion() {
  const source = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const build = mkdtempSync(join(tmpdir(), "soldiers-"));
  process.on("exit", () => rmSync(build, { recursive: true }));
  cpSync(DIST, build, { recursive: true });
  renameSync(join(build, versionOf(build)), join(build, "code"));
  for (const name of ["index.html", "service-worker.js"]) cpSync(source(`page/${name}`), join(build, name));
  appendFileSync(join(build, "code/main.js"), "// The next version.\n");
  execFileSync(process.execPath, [source("tools/stamp.js"), build]);
  return build;
}

/** The bytes of every file in the build, as they are and at gzip's usual level. */
export function downloadSize(build = DIST) {
  const paths = readdirSync(build, { recursive: true, encoding: "utf8" }).map((path) => join(build, path));
  const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
  const total = (/** @type {Buffer[]} */ buffers) => buffers.reduce((sum, { length }) => sum + length, 0);
  return { plain: total(files), gzipped: total(files.map((file) => gzipSync(file))) };
}
