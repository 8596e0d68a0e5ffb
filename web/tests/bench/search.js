// The search in the engine's worker, against the native build's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { nativeMove, query } from "../support/native.js";
import { until } from "../support/reading.js";
import { openGame } from "../support/saves.js";
import { printHeading, printRow, sum } from "./figures.js";
import { ENGLISH } from "./run.js";

const MOVES = 30;
const NODES = 1_000_000;
const HASH_MEGABYTES = 16;
const SEARCH_RUNS = 5;

/**
 * Runs in the engine's worker.
 * @param {{ position: string, nodes: number, hash: number }} search
 */
async function searchInWorker({ position, nodes, hash }) {
  const { searchNodes } = await import(new URL("app.js", location.href).href);
  const start = performance.now();
  const move = searchNodes(position, nodes, hash);
  return { move, time: performance.now() - start };
}

/** @param {string} position */
function searchNatively(position) {
  const input = `setoption name Hash value ${HASH_MEGABYTES}\nposition fen ${position}\ngo nodes ${NODES}\n`;
  const output = execFileSync(process.env.NATIVE_ENGINE ?? "", { input, encoding: "utf8" });
  const [, time, move] = /time (\d+).*\nbestmove (\S+)/.exec(output) ?? assert.fail(output);
  return { move, time: Number(time) };
}

/**
 * Takes turns with the native engine, and gives the mean of each one's best times for the positions.
 * @param {import("./run.js").Run} run
 * @param {string[]} positions
 */
async function measure(run, positions) {
  await run.tap((await run.find("hint")) ?? assert.fail());
  const worker = await until(() =>
    run.page.workers().find((each) => each.url().endsWith("engine-worker.js")),
  );
  const [web, native] = /** @type {[number[], number[]]} */ ([[], []]);
  for (const position of positions) {
    const runs = [];
    while (runs.length < SEARCH_RUNS) {
      const ours = await worker.evaluate(searchInWorker, { position, nodes: NODES, hash: HASH_MEGABYTES });
      const theirs = searchNatively(position);
      assert.equal(ours.move, theirs.move, position);
      runs.push({ ours, theirs });
    }
    web.push(Math.min(...runs.map(({ ours }) => ours.time)));
    native.push(Math.min(...runs.map(({ theirs }) => theirs.time)));
  }
  return { web: sum(web) / web.length, native: sum(native) / native.length };
}

/** @param {import("./run.js").Build[]} builds */
export async function printSearch(builds) {
  /** @type {string[]} */
  const moves = [];
  while (moves.length < MOVES) moves.push(nativeMove(moves, 8, 1));
  const hasChoice = (/** @type {number} */ made) =>
    query(moves.slice(0, made), "moves").split(" ").length > 3;
  const positions = [0, 10, 20].map((from) =>
    query(moves.slice(0, [...moves.keys()].slice(from).find(hasChoice)), "fen"),
  );
  /** @type {{ web: number, native: number }[]} */
  const times = [];
  for (const build of builds) {
    await build.record(ENGLISH, openGame({ against: 1 }), async (run) =>
      times.push(await measure(run, positions)),
    );
  }
  printHeading("A search of a million nodes", builds.length);
  printRow(
    "  In the worker, ms",
    times.map(({ web }) => web),
  );
  printRow(
    "  As a multiple of the native time",
    times.map(({ web, native }) => web / native),
  );
}
