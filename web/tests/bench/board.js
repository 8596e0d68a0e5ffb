// Launching, repainting, turning the phone and moving stones.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openGame } from "../support/saves.js";
import { median } from "./figures.js";
import { workUntilPainted } from "./trace.js";

/**
 * @import { Sample } from "./figures.js"
 * @import { Build, Run, Setup } from "./run.js"
 */

const LAUNCHES = 5;
const REPAINTS = 9;
/** Every reply is forced, so the computer plays these too. */
const MOVES = ["d4-e5", "f6xd4", "c3xe5"];
const GAMES = { "face to face": openGame({}), "against the computer": openGame({ against: 1, seed: 1 }) };

/**
 * The builds take turns. Each launch is in a new process, which has compiled none of the module.
 * @param {Build[]} builds
 * @param {Setup} setup
 * @returns {Promise<Sample[][]>}
 */
export async function measureLaunches(builds, setup) {
  const screens = { Home: openGame({}, { game_open: false }), "a game": GAMES["against the computer"] };
  const samples = builds.map(() => /** @type {Sample[]} */ ([]));
  for (const [what, files] of Object.entries(screens)) {
    const launches = builds.map(() => /** @type {import("./trace.js").Frame[][]} */ ([]));
    for (let launch = 0; launch < LAUNCHES; launch++) {
      for (const [index, build] of builds.entries()) {
        launches[index]?.push((await build.record(setup, files, async () => {})).get("launch") ?? []);
      }
    }
    for (const [index, all] of launches.entries()) {
      const waits = all.map((frames) => frames.find(({ pixels }) => pixels > 0)?.end ?? Number.NaN);
      samples[index]?.push(
        { measure: "launch", what, work: median(all.map(workUntilPainted)) },
        { measure: "wait", what, work: median(waits) },
      );
    }
  }
  return samples;
}

/**
 * @param {Run} run
 * @param {string[]} moves
 */
async function play(run, moves) {
  for (const move of moves) {
    for (const [index, point] of move.split(/[-x]/).entries()) {
      const control = (await run.find(`point-${point}`)) ?? assert.fail(`there is no ${point}`);
      await run.section(index > 0 ? `move ${move}` : "untimed");
      await run.tap(control);
    }
  }
}

/** @param {Run} run */
async function repaintAndRotate(run) {
  for (let repaint = 0; repaint < REPAINTS; repaint++) {
    await run.section(`repaint ${repaint}`);
    await run.ask(() => {
      requestAnimationFrame(() =>
        document.querySelector("canvas")?.dispatchEvent(new Event("contextrestored")),
      );
    });
    await run.becomeStill();
  }
  await sleep(1000);
  await run.section("rotation");
  const { width, height } = run.page.viewportSize() ?? assert.fail();
  await run.page.setViewportSize({ width: height, height: width });
  await run.becomeStill();
}

/**
 * @param {Build} build
 * @param {Setup} setup
 */
export async function measureBoards(build, setup) {
  /** @type {Sample[]} */
  const samples = [];
  for (const [what, files] of Object.entries(GAMES)) {
    const sections = await build.record(setup, files, async (run) => {
      await play(run, what === "face to face" ? MOVES : MOVES.slice(0, 1));
      await repaintAndRotate(run);
    });
    const named = (/** @type {string} */ word) =>
      [...sections].filter(([name]) => name.startsWith(word)).map(([, frames]) => frames);
    const [moving, rotation] = [
      named("move")
        .flat()
        .filter(({ pixels }) => pixels > 0),
      named("rotation").flat(),
    ];
    samples.push(
      { measure: "moving", what, work: median(moving.map(({ work }) => work)) },
      { measure: "repaint", what, work: median(named("repaint").map(workUntilPainted)) },
      { measure: "frame", what: `a rotation, ${what}`, work: Math.max(...rotation.map(({ work }) => work)) },
      { measure: "complete", what: `a rotation, ${what}`, work: workUntilPainted(rotation) },
    );
  }
  return samples;
}
