// What web/bench runs. Its opening comment lists the options.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { measureBoards, measureLaunches } from "./bench/board.js";
import { printHeading, printMeasures, printRow } from "./bench/figures.js";
import { measureRoutes } from "./bench/routes.js";
import { Build } from "./bench/run.js";
import { printSearch } from "./bench/search.js";
import { printSlowed } from "./bench/slowed.js";
import { downloadSize } from "./support/builds.js";
import { DIST } from "./support/host.js";
import { launchChromium } from "./support/phone.js";

/** @import { Sample } from "./bench/figures.js" */

const PARTS = "size,taps,board,launch,slowed,search";
const { values: options } = parseArgs({
  options: {
    build: { type: "string", default: DIST },
    routes: { type: "string" },
    against: { type: "string" },
    "against-routes": { type: "string" },
    only: { type: "string", default: PARTS },
    scene: { type: "string" },
    language: { type: "string", default: "en,ta" },
    way: { type: "string", default: "upright,sideways" },
    lanes: { type: "string", default: "2" },
    rows: { type: "string", default: "10" },
    seconds: { type: "string", default: "60" },
  },
});

/**
 * @param {string} list
 * @param {string} known
 */
function chosen(list, known) {
  for (const name of list.split(","))
    assert.ok(known.split(",").includes(name), `'${name}' is not one of ${known}`);
  return list.split(",");
}

/** @param {string | undefined} path */
function readRoutes(path) {
  /** @type {import("./bench/routes.js").Route[]} */
  const routes = JSON.parse(readFileSync(path ?? assert.fail("each build's taps need its routes"), "utf8"));
  return routes.filter(({ scene }) => options.scene?.split(",").includes(scene) ?? true);
}

const [parts, ways] = [chosen(options.only, PARTS), chosen(options.way, "upright,sideways")];
const folders = options.against ? [options.against, options.build] : [options.build];
const routeFiles = [options["against-routes"], options.routes].slice(-folders.length);
const routes = parts.includes("taps") ? routeFiles.map(readRoutes) : [];
const browser = await launchChromium();
const builds = folders.map((folder) => new Build(folder, browser));

/** @param {import("./bench/run.js").Setup} setup */
async function measure(setup) {
  const samples = parts.includes("launch") ? await measureLaunches(builds, setup) : builds.map(() => []);
  for (const [index, build] of parts.includes("board") ? builds.entries() : []) {
    samples[index]?.push(...(await measureBoards(build, setup)));
  }
  const replay = async (/** @type {typeof routes[number]} */ own, /** @type {number} */ index) => {
    const folder = folders[index] ?? "";
    const { samples: taps, missed } = await measureRoutes(folder, own, setup, Number(options.lanes));
    samples[index]?.push(...taps);
    console.log(
      `  ${folder}: ${missed.length} of ${own.length} routes could not be replayed. ${missed.join(", ")}`,
    );
  };
  await Promise.all(routes.map(replay));
  return samples;
}

try {
  const samples = builds.map(() => /** @type {Sample[]} */ ([]));
  for (const language of options.language.split(",")) {
    for (const way of parts.some((part) => ["taps", "board", "launch"].includes(part)) ? ways : []) {
      console.log(`Timing ${language}, ${way}`);
      for (const [index, own] of (await measure({ language, isSideways: way === "sideways" })).entries()) {
        samples[index]?.push(
          ...own.map((sample) => ({ ...sample, what: `${language} ${way}: ${sample.what}` })),
        );
      }
    }
  }
  printMeasures(samples, Number(options.rows));
  if (parts.includes("slowed")) await printSlowed(builds, Number(options.seconds));
  if (parts.includes("search")) await printSearch(builds);
  if (parts.includes("size")) {
    const sizes = folders.map(downloadSize);
    printHeading("The download, MB", builds.length);
    printRow(
      "  As it is",
      sizes.map(({ plain }) => plain / 1e6),
    );
    printRow(
      "  Gzipped",
      sizes.map(({ gzipped }) => gzipped / 1e6),
    );
  }
} finally {
  await browser.close();
}
