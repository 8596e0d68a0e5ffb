// The screen stays awake, and face to face does not turn.

import assert from "node:assert/strict";
import { boardAfter } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { openGame } from "./support/saves.js";

/** @import { Tab } from "./support/tab.js" */

const test = phoneTests();

/** Runs in the page, and keeps the present holds in `watched.calls`. A hidden page loses them, as in a browser. */
function standIn() {
  const drop = (/** @type {unknown} */ hold) => {
    watched.calls = watched.calls.filter((other) => other !== hold);
  };
  const request = async () => {
    if (document.hidden || sessionStorage.refuses) throw new DOMException("", "NotAllowedError");
    const lock = { name: "awake", released: false, release };
    async function release() {
      lock.released = true;
      drop(lock);
    }
    document.addEventListener("visibilitychange", () => document.hidden && release());
    watched.calls.push(lock);
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });

  const still = { name: "" };
  document.addEventListener("visibilitychange", () => document.hidden && drop(still));
  screen.orientation.unlock = () => drop(still);
  screen.orientation.lock = async (name) => {
    drop(still);
    watched.calls.push(Object.assign(still, { name }));
  };
}

/** @param {Tab} tab */
const holds = (tab) => tab.page.evaluate(() => watched.calls.map((hold) => Object(hold).name).sort());

test("face to face the screen is held, again on return, and no longer than the game", async (phone) => {
  await phone.context.addInitScript(standIn);
  const tab = await phone.open();
  assert.deepEqual(await holds(tab), []);
  await tab.startTwoPlayers();
  await tab.play("d4-e5");
  assert.deepEqual(await holds(tab), ["awake", "portrait-primary"]);
  await tab.setHidden(true);
  assert.deepEqual(await holds(tab), []);
  await tab.setHidden(false);
  assert.deepEqual(await holds(tab), ["awake", "portrait-primary"]);
  await tab.tap("Back");
  assert.deepEqual(await holds(tab), []);
});

test("against the computer it may turn, and a refusal to stay awake is asked again at a touch", async (phone) => {
  await phone.context.addInitScript(standIn);
  const tab = await phone.open();
  await tab.page.evaluate(() => sessionStorage.setItem("refuses", "yes"));
  await tab.tapEach("Computer", "Just right");
  assert.deepEqual(await holds(tab), []);
  await tab.page.evaluate(() => sessionStorage.clear());
  await tab.play("d4");
  assert.deepEqual(await holds(tab), ["awake"]);
});

test("a browser that can hold neither plays on without a word", async (phone) => {
  await phone.context.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, "wakeLock");
    for (const name of ["lock", "unlock"]) Reflect.deleteProperty(ScreenOrientation.prototype, name);
  });
  const tab = await phone.open(openGame({}));
  await tab.play("d4-e5");
  assert.equal(await tab.board(), boardAfter(["d4-e5"]));
  await tab.tap("Back");
  await tab.button("Map").waitFor();
});
