// Replays the routes to the tests' scenes, as `cargo bench --bench frames -- --routes FILE` writes them.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "./figures.js";
import { Build } from "./run.js";
import { workUntilPainted } from "./trace.js";

/**
 * @import { Sample } from "./figures.js"
 * @import { Run, Setup } from "./run.js"
 *
 * @typedef {object} Route
 * @property {string} scene
 * @property {import("../support/saves.js").Files} files
 * @property {string[]} taps
 * @property {(string | null)[]} [clipboards] What can be pasted at each tap.
 * @property {[string, number[]][]} [picked] The names and bytes of the files that can be chosen.
 *
 * @typedef {Route & { timed: Set<number>, scenes: Map<number, string> }} Plan Both are by the number of taps made.
 */

const REST = 1000;
const DRAG_STEPS = 16;
const DRAG_STEP = 9;

/**
 * A route that begins a longer one is left to that, and a tap that several routes share is timed in one.
 * @param {Route[]} routes
 */
function plan(routes) {
  const seen = new Set();
  // Ids are random, so saves of the same length are taken to be the same.
  const keyOf = (/** @type {Route} */ { files, taps, clipboards }, made = taps.length) =>
    JSON.stringify([Object.values(files).join().length, taps.slice(0, made), clipboards?.[made - 1]?.length]);
  const scenes = new Map(routes.map((route) => [keyOf(route), route.scene]));
  return routes
    .toSorted((a, b) => b.taps.length - a.taps.length)
    .flatMap((route) => {
      /** @type {Plan} */
      const planned = { ...route, timed: new Set(), scenes: new Map() };
      for (const [index, id] of route.taps.entries()) {
        const key = keyOf(route, index + 1);
        if (seen.has(key)) continue;
        seen.add(key);
        const scene = scenes.get(key);
        if (scene) planned.scenes.set(index + 1, scene);
        // A stone or a digit on the way to a scene brings no new screen.
        if (scene || !/^(point|digit)-/.test(id)) planned.timed.add(index + 1);
      }
      return planned.timed.size > 0 ? [planned] : [];
    });
}

/**
 * Drags towards a control that is scrolled away, if there is one, and lets go without a tap or a fling.
 * @param {Run} run
 * @param {string} scene
 */
async function scroll(run, scene) {
  const { width, height } = run.page.viewportSize() ?? assert.fail();
  const hidden = (await run.controls()).findLast(({ x, isInView }) => !isInView && x > 0 && x < width);
  if (!hidden) return;
  const step = hidden.y > height / 2 ? -DRAG_STEP : DRAG_STEP;
  const at = (/** @type {number} */ steps) => ({
    x: hidden.x,
    y: 0.55 * height + (steps - DRAG_STEPS / 2) * step,
  });
  await run.tab.touch("touchStart", at(0));
  await run.tab.touch("touchMove", at(2));
  await run.section(`scroll ${scene}`);
  for (let steps = 3; steps <= DRAG_STEPS; steps++) await run.tab.touch("touchMove", at(steps));
  await run.section("untimed");
  await run.tab.touch("touchCancel");
  await run.becomeStill();
}

/**
 * @param {Run} run
 * @param {Plan} route
 * @returns {Promise<string[]>} The scenes that it did not reach, each with the control that was missing.
 */
async function follow(run, { scene, taps, clipboards, picked, timed, scenes }) {
  const [name, bytes] = picked?.at(-1) ?? [];
  if (name && bytes) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
    run.page.on("filechooser", (chooser) => chooser.setFiles(file));
  }
  for (const [index, id] of taps.entries()) {
    const control = await run.find(id);
    if (!control) return [...scenes].filter(([made]) => made > index).map(([, lost]) => `${lost} (${id})`);
    await run.ask((text) => {
      Object.assign(navigator.clipboard, { readText: async () => text, writeText: async () => {} });
    }, clipboards?.[index] ?? "");
    const reached = scenes.get(index + 1);
    if (timed.has(index + 1)) {
      await sleep(REST);
      await run.section(`tap ${reached ?? `${id}, on the way to ${scene}`}`);
    }
    await run.tap(control);
    await run.section("untimed");
    if (reached) await scroll(run, reached);
  }
  return [];
}

/**
 * @param {string} folder
 * @param {Route[]} routes
 * @param {Setup} setup
 * @param {number} lanes How many browsers share the routes. Each mostly waits.
 */
export async function measureRoutes(folder, routes, setup, lanes) {
  const left = plan(routes);
  /** @type {Sample[]} */
  const samples = [];
  /** @type {string[]} */
  const missed = [];
  const lane = async (/** @type {Build} */ build) => {
    for (let route = left.shift(); route; route = left.shift()) {
      const sections = await build.record(setup, route.files, async (run) =>
        missed.push(...(await follow(run, route))),
      );
      for (const [name, frames] of sections) {
        const what = name.replace(/^\w+ /, "");
        const painting = frames.filter(({ pixels }) => pixels > 0).map(({ work }) => work);
        if (name.startsWith("tap ")) {
          samples.push({ measure: "frame", what, work: Math.max(...frames.map(({ work }) => work)) });
          samples.push({
            measure: "complete",
            what,
            work: workUntilPainted(frames.filter(({ isLifted }) => isLifted)),
          });
        } else if (name.startsWith("scroll ") && painting.length > DRAG_STEPS / 3) {
          samples.push({ measure: "scroll", what, work: median(painting) });
        }
      }
    }
  };
  await Promise.all(Array.from({ length: lanes }, () => Build.open(folder, lane)));
  return { samples, missed };
}
