// Two people at one phone.

import assert from "node:assert/strict";
import { boardAfter } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { pointName } from "./support/reading.js";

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
