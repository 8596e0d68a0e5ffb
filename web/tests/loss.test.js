// A database that is cleared, replaced or lost under the running app.

import assert from "node:assert/strict";
import { boardAfter } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { pointName, until } from "./support/reading.js";
import { openGame } from "./support/saves.js";

/** @import { Tab } from "./support/tab.js" */

const test = phoneTests();
const FAILED = "Saving failed. You can play on, and the app keeps trying.";

/** A game on the board, and on the shelf another that nothing touches. */
function family() {
  const shelved = Object.entries(openGame({ moves: ["f4-e5"] })).find(([path]) => path.startsWith("games/"));
  return { ...openGame({}), "games/00000000000000b2.json": shelved?.[1] ?? assert.fail() };
}

/** @param {Tab} tab */
const emptyTheStore = (tab) =>
  tab.page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("sixteen-soldiers");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("files", "readwrite");
          transaction.objectStore("files").clear();
          transaction.oncomplete = () => resolve(opening.result.close());
        };
      }),
  );

/** @type {Record<string, (tab: Tab) => Promise<unknown>>} */
const LOSSES = {
  cleared: (tab) =>
    tab.devtools.send("Storage.clearDataForOrigin", {
      origin: new URL(tab.page.url()).origin,
      storageTypes: "indexeddb",
    }),
  deleted: (tab) =>
    tab.page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.deleteDatabase("sixteen-soldiers").onsuccess = () => resolve(undefined);
        }),
    ),
  emptied: emptyTheStore,
};

for (const [name, lose] of Object.entries(LOSSES)) {
  test(`a database that is ${name} under the app is written again whole`, async (phone) => {
    const tab = await phone.open(family());
    await tab.play("d4-e5");
    const paths = Object.keys(await tab.savedFiles());
    await lose(tab);
    await tab.play("f6xd4");
    assert.deepEqual(Object.keys(await tab.savedFiles()), paths);
    await tab.reload();
    assert.equal(await tab.board(), boardAfter(["d4-e5", "f6xd4"]));
    assert.deepEqual(await tab.savedGames(), ["d4-e5 f6xd4", "f4-e5"]);
  });
}

test("a database that a new tab has begun afresh is merged with what an old tab knows", async (phone) => {
  const old = await phone.open(family());
  await old.play("d4-e5");
  await old.setHidden(true);
  await old.settle();
  await emptyTheStore(old);
  const fresh = await phone.open();
  await fresh.answerAsNew();
  await fresh.startTwoPlayers();
  await fresh.play("e4-e5");
  await old.page.bringToFront();
  await old.setHidden(false);
  assert.deepEqual(await old.savedGames(), ["d4-e5", "e4-e5", "f4-e5"]);
});

/**
 * Runs in the page. Once Safari's network process has died, a page can use no connection and open none, and is told
 * of no database. `sessionStorage.dead` makes the next page so from its start.
 */
function beSafari() {
  if (!location.protocol.startsWith("http")) return;
  sessionStorage.pages = Number(sessionStorage.pages ?? 0) + 1;
  const die = () => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("The database connection is closing.", "InvalidStateError");
    };
    IDBFactory.prototype.databases = async () => [];
    IDBFactory.prototype.open = () => {
      const error = new DOMException("Connection to Indexed Database server lost", "UnknownError");
      const request = /** @type {IDBOpenDBRequest} */ ({ error });
      setTimeout(() => request.onerror?.(new Event("error")));
      return request;
    };
  };
  if (sessionStorage.dead) die();
  addEventListener("die", die);
}

/**
 * Does something after which the page must load itself again.
 * @param {Tab} tab
 * @param {() => Promise<unknown>} act
 */
async function expectReload(tab, act) {
  await Promise.all([tab.page.waitForEvent("load"), act()]);
}

/** @param {Tab} tab */
const die = (tab) => tab.page.evaluate(() => void dispatchEvent(new Event("die")));
/** @param {Tab} tab */
const rescued = (tab) => tab.page.evaluate(() => localStorage.length);

test("a connection that is lost in mid-game costs one reload and no move, each time", async (phone) => {
  await phone.context.addInitScript(beSafari);
  const tab = await phone.open(family());
  const pages = () => tab.page.evaluate(() => Number(sessionStorage.pages));
  const before = await pages();
  for (const [from, to] of [
    ["d4", "e5"],
    ["f6", "d4"],
  ]) {
    await tab.play(from ?? "");
    const target = await tab.centre(pointName(to ?? ""));
    await die(tab);
    await expectReload(tab, () => tab.tapAtOnce(target));
    await tab.ready();
  }
  assert.equal(await tab.board(), boardAfter(["d4-e5", "f6xd4"]));
  assert.deepEqual(await tab.savedGames(), ["d4-e5 f6xd4", "f4-e5"]);
  assert.deepEqual([await pages(), await rescued(tab)], [before + 2, 0]);
});

test("a connection that was lost in the background is mended on return", async (phone) => {
  await phone.context.addInitScript(beSafari);
  const tab = await phone.open(family());
  await tab.play("d4-e5");
  await tab.setHidden(true);
  await tab.settle();
  await die(tab);
  await expectReload(tab, () =>
    tab.page.evaluate(() => {
      Reflect.deleteProperty(document, "hidden");
      document.dispatchEvent(new Event("visibilitychange"));
    }),
  );
  await tab.ready();
  await tab.play("f6xd4");
  assert.deepEqual(await tab.savedGames(), ["d4-e5 f6xd4", "f4-e5"]);
});

test("a connection that is still lost at launch is no new phone, and the last move waits for it", async (phone) => {
  await phone.context.addInitScript(beSafari);
  const tab = await phone.open(family());
  await tab.play("d4");
  const target = await tab.centre(pointName("e5"));
  await tab.page.evaluate(() => sessionStorage.setItem("dead", "yes"));
  await die(tab);
  await expectReload(tab, () => tab.tapAtOnce(target));
  await tab.page.getByRole("alert").getByText("The saved games cannot be read just now").waitFor();
  phone.expectErrors(/server lost/);
  await tab.page.evaluate(() => sessionStorage.removeItem("dead"));
  await tab.page.getByRole("link", { name: "Try again" }).tap();
  await tab.ready();
  assert.deepEqual(await tab.savedGames(), ["d4-e5", "f4-e5"]);
});

test("with nowhere to keep its moves a page does not reload, and does not call the device full", async (phone) => {
  await phone.context.addInitScript(beSafari);
  const tab = await phone.open(family());
  await tab.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await die(tab);
  await tab.play("d4-e5");
  await tab.shows(FAILED);
  await tab.tap("Close");
  await tab.play("f6xd4");
  assert.equal(await tab.board(), boardAfter(["d4-e5", "f6xd4"]));
});

test("moves that the database refuses outlast their tab, and nonsense in their place is dropped", async (phone) => {
  const first = await phone.open(family());
  await first.page.evaluate(() => {
    localStorage.setItem("sixteen-soldiers-unsaved-nonsense", "[7]");
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("a fault of the disk", "UnknownError");
    };
  });
  await first.play("d4-e5");
  await first.shows(FAILED);
  await first.tap("Close");
  await first.play("f6xd4");
  await first.page.goto("about:blank");

  const second = await phone.open();
  assert.equal(await second.board(), boardAfter(["d4-e5", "f6xd4"]));
  await until(async () => (await rescued(second)) === 0);
  assert.deepEqual(await second.savedGames(), ["d4-e5 f6xd4", "f4-e5"]);
});
