// Two people at one phone.

import assert from "node:assert/strict";
import { boardAfter } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { pointName } from "./support/reading.js";
import { openGame } from "./support/saves.js";

const test = phoneTests();

test("face to face, each has their own end, and a move goes back only with the other's nod", async (phone) => {
  const tab = await phone.open();
  await tab.startTwoPlayers();
  const moves = ["e4-e5", "e6xe4", "e3xe5"];
  for (const move of moves) await tab.play(move);
  const isFar = async (/** @type {import("./support/tab.js").Name} */ name) =>
    (await tab.centre(name)).y < (await tab.centre(pointName("e9"))).y;

  await tab.tap({ id: "undo" });
  await tab.shows("Cat asks to take a move back.");
  assert.deepEqual([await tab.button("Yes").count(), await isFar("Yes")], [1, true]);
  await tab.photograph("face-to-face");
  await tab.tap("No");
  assert.equal(await tab.board(), boardAfter(moves));

  await tab.tap({ id: "far-undo" });
  await tab.shows("Guest asks to take a move back.");
  assert.deepEqual([await tab.button("Yes").count(), await isFar("Yes")], [1, false]);
  await tab.tap("Yes");
  assert.equal(await tab.board(), boardAfter(["e4-e5"]));
  assert.deepEqual(await tab.savedGames(), ["e4-e5"]);
});

test("Pretwa is one of the quick games, and a stone leaps along its circle", async (phone) => {
  const tab = await phone.open();
  await tab.tapEach("Two players", "Game options", "Pretwa", "Start the game", "Must capture");
  for (const move of ["e4-e5", "d6xe4"]) await tab.play(move);
  await tab.button(/^d4, empty/).waitFor();
  await tab.photograph("pretwa");
  assert.deepEqual(await tab.savedGames(), ["e4-e5 d6xe4"]);
});

test("the waiting player's resting finger blocks neither a tap nor a drag", async (phone) => {
  const tab = await phone.open(openGame({}));
  const finger = async (/** @type {string} */ point) => ({ ...(await tab.centre(pointName(point))), id: 1 });
  const resting = { ...(await tab.centre(pointName("e9"))), id: 0 };
  await tab.touch("touchStart", resting);
  for (const point of ["d4", "e5"]) {
    const tapping = await finger(point);
    await tab.touch("touchStart", resting, tapping);
    await tab.touch("touchEnd", tapping);
    await tab.settle();
  }
  assert.equal(await tab.board(), boardAfter(["d4-e5"]));

  const [from, to] = [await finger("f6"), await finger("d4")];
  await tab.touch("touchStart", resting, from);
  await tab.touch("touchMove", resting, to);
  await tab.touch("touchEnd", to);
  await tab.settle();
  assert.equal(await tab.board(), boardAfter(["d4-e5", "f6xd4"]));
});

test("taps that overlap at the two ends both count", async (phone) => {
  const tab = await phone.open(openGame({ moves: ["e4-e5", "e6xe4"] }));
  await tab.play("e3");
  const near = { ...(await tab.centre(pointName("e5"))), id: 0 };
  const far = { ...(await tab.centre({ id: "far-undo" })), id: 1 };
  // They are sent together, so that a busy machine cannot make a rest of either.
  await Promise.all([
    tab.touch("touchStart", near),
    tab.touch("touchStart", near, far),
    tab.touch("touchEnd", near),
    tab.touch("touchEnd", far),
  ]);
  await tab.settle();
  await tab.shows("Guest asks to take a move back.");
  assert.equal(await tab.board(), boardAfter(["e4-e5", "e6xe4", "e3xe5"]));
});
