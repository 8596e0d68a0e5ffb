// IndexedDB: reloads, two tabs, and storage that is full or refused.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { boardAfter, START } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { pointName, until } from "./support/reading.js";
import { CHAIN, openGame } from "./support/saves.js";

const test = phoneTests();
const FULL = "The device is full, so nothing can be saved. You can play on, and the app keeps trying.";
const MENDED = "Saving works again. Nothing was lost.";
const FAILED = "Saving failed. You can play on, and the app keeps trying.";
const THREE_MOVES = ["f4-e5", "d6xf4", "g3xe5"];

/** Runs in the page. A frozen tab hears no other. */
function deafen() {
  BroadcastChannel.prototype.postMessage = () => {};
}

test("a reload in mid-chain comes back to the same leap", async (phone) => {
  const tab = await phone.open(openGame({ start: CHAIN }));
  await tab.play("d4xf6");
  await tab.shows("Leap again!");
  const midway = await tab.board();
  await tab.reload();
  await tab.shows("Leap again!");
  assert.equal(await tab.board(), midway);
  await tab.photograph("chain");
  while (await tab.button(/can go here/).count()) await tab.tap(/can go here/);
  await tab.shows(/^Cat moved from d4 to .*stones taken/);
});

test("a tab that is closed as a finger lifts loses at most that move, and lasting storage was asked for", async (phone) => {
  await phone.context.addInitScript(() => {
    if (isSecureContext) navigator.storage.persist = async () => watched.calls.push("persist") > 0;
  });
  let tab = await phone.open();
  await tab.startTwoPlayers();
  await tab.play("d4-e5");
  await tab.play("f6");
  assert.deepEqual(await tab.page.evaluate(() => watched.calls), ["persist"]);
  await tab.tapAtOnce(await tab.centre(pointName("d4")));
  await tab.page.close();
  tab = await phone.open();
  assert.ok([boardAfter(["d4-e5"]), boardAfter(["d4-e5", "f6xd4"])].includes(await tab.board()));
  assert.equal(await tab.page.getByRole("alert").textContent(), "");
});

test("a tab in view follows another's moves", async (phone) => {
  const first = await phone.open(openGame({}));
  const second = await phone.open();
  for (const move of THREE_MOVES) await second.play(move);
  await until(async () => (await first.board()) === boardAfter(THREE_MOVES));
});

test("two tabs in view, each on a study of its own, come to rest", async (phone) => {
  const tabs = [await phone.open(), await phone.open()];
  for (const tab of tabs) {
    await tab.tapEach("Learn", "Study");
    await tab.play("d4-e5");
  }
  const writes = () => Promise.all(tabs.map((tab) => tab.page.evaluate(() => watched.calls.length)));
  for (const { page } of tabs) {
    await page.evaluate(() => {
      new BroadcastChannel("sixteen-soldiers").onmessage = () => watched.calls.push("saved");
    });
  }
  await until(async () => {
    const before = String(await writes());
    for (const tab of tabs) await tab.comeToRest();
    return String(await writes()) === before;
  }, "the tabs to stop saving");
});

for (const [how, type] of Object.entries({
  "comes into view": "visibilitychange",
  "is given the focus": "focus",
})) {
  test(`a tab that has heard nothing catches up when it ${how}, before it takes a touch`, async (phone) => {
    await phone.context.addInitScript(deafen);
    const first = await phone.open(openGame({}));
    const second = await phone.open();
    await first.setHidden(type !== "focus");
    for (const move of THREE_MOVES) await second.play(move);
    await first.page.bringToFront();
    assert.equal(await first.board(), START);

    // The touches come before the database can answer, and make a move only in the game as it now is.
    await first.page.evaluate((type) => {
      Object.defineProperty(document, "hidden", { value: false, configurable: true });
      document.dispatchEvent(new Event(type, { bubbles: true }));
      for (const point of ["e6", "d6"]) {
        const element = document.querySelector(`[aria-label^=${point}]`);
        if (element instanceof HTMLElement) element.click();
      }
    }, type);
    await first.settle();
    assert.deepEqual(await first.savedGames(), [[...THREE_MOVES, "e6-d6"].join(" ")]);
  });
}

test("a database that does not answer a tab's return holds up no game", async (phone) => {
  const tab = await phone.open(openGame({}));
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.get = () => /** @type {IDBRequest} */ ({});
    dispatchEvent(new Event("focus"));
  });
  await tab.play("d4-e5");
  await until(async () => (await tab.board()) === boardAfter(["d4-e5"]));
});

test("two tabs that hear nothing of each other keep both lines of one game, and each other's settings", async (phone) => {
  await phone.context.addInitScript(deafen);
  const first = await phone.open(openGame({}));
  const second = await phone.open();
  await second.play("f4");
  await first.play("d4-e5");
  await second.play("e5");
  await first.play("f6xd4");
  await second.play("d6xf4");
  for (const [tab, setting] of /** @type {const} */ ([
    [first, "Sound"],
    [second, "Vibration"],
  ])) {
    await tab.tap("Back");
    await tab.tapEach("Settings", "Sound and look");
    await tab.tap(setting, "switch");
  }
  assert.deepEqual(await second.savedGames(), ["d4-e5 f6xd4", "f4-e5 d6xf4"]);

  const third = await phone.open();
  await third.tapEach("Saved games");
  assert.equal(await third.button("More").count(), 2);
  await third.photograph("shelf");
  await third.tap("Back");
  await third.tapEach("Settings", "Sound and look");
  for (const name of ["Sound", "Vibration"])
    assert.equal(await third.page.getByRole("switch", { name }).isChecked(), false);
});

test("full storage is told as a full disk is, and the game is saved once there is room", async (phone) => {
  const tab = await phone.visit(`${phone.host.origin}/blank.html`);
  const { origin } = phone.host;
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.page.goto(phone.host.url);
  await tab.ready();
  await tab.answerAsNew();
  await tab.startTwoPlayers();
  await tab.page.getByRole("alert").getByText(FULL).waitFor();
  await tab.photograph("full");
  await tab.tap("Close");
  await tab.play("d4-e5");
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.shows(MENDED);
  await tab.reload();
  assert.equal(await tab.board(), boardAfter(["d4-e5"]));
});

test("refused storage is not called full, and harms nothing that was saved before", async (phone) => {
  await phone.context.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      if (document.querySelector("canvas") && !sessionStorage.allowed)
        throw new DOMException("", "SecurityError");
      return open.call(this, name, version);
    };
    IDBFactory.prototype.databases = () => Promise.reject(new DOMException("", "SecurityError"));
  });
  const tab = await phone.open(openGame({ moves: ["f4-e5"] }));
  await tab.answerAsNew();
  await tab.startTwoPlayers();
  await tab.shows(FAILED);
  await tab.tap("Close");
  await tab.play("d4-e5");
  await tab.page.evaluate(() => sessionStorage.setItem("allowed", "yes"));
  await tab.shows(MENDED);
  assert.deepEqual(await tab.savedGames(), ["d4-e5", "f4-e5"]);
});

test("a read that fails at launch is tried again, and no blank player stands in", async (phone) => {
  await phone.context.addInitScript(() => {
    const { getAll } = IDBIndex.prototype;
    let faults = location.protocol === "http:" ? Number(sessionStorage.faults ?? 0) : 0;
    IDBIndex.prototype.getAll = function (query) {
      if (faults-- > 0) throw new DOMException("a fault of the disk", "UnknownError");
      return getAll.call(this, query);
    };
  });
  const tab = await phone.open(openGame({ moves: ["f4-e5"] }));
  const failReads = (/** @type {number} */ count) =>
    tab.page.evaluate((faults) => sessionStorage.setItem("faults", `${faults}`), count);
  await failReads(2);
  await tab.reload();
  assert.equal(await tab.board(), boardAfter(["f4-e5"]));

  await failReads(1000);
  await tab.page.reload();
  await tab.page.getByRole("alert").getByText("The saved games cannot be read just now").waitFor();
  assert.equal(await tab.page.getByRole("button").count(), 0);
  phone.expectErrors(/a fault of the disk/);
  await failReads(0);
  await tab.page.getByRole("link", { name: "Try again" }).tap();
  await tab.ready();
  assert.equal(await tab.board(), boardAfter(["f4-e5"]));
});

test("the sample folder of format 1 opens from the database, and a damaged file in it is set aside", async (phone) => {
  const sample = new URL("../../tests/store/data/version-1/", import.meta.url);
  const paths = readdirSync(sample, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.includes("."),
  );
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(new URL(path, sample), "utf8")]));
  const damaged = "players/00000000000000f2.json";
  const tab = await phone.open({ ...files, [damaged]: "{" });
  await until(async () => Object.keys(await tab.savedFiles()).some((path) => path.startsWith("damaged/")));
  assert.notEqual(await tab.page.getByRole("alert").textContent(), "");
  const now = await tab.savedFiles();
  for (const path of paths.filter((path) => path.startsWith("games/"))) assert.equal(now[path], files[path]);
});
