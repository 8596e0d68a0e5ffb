// The service worker: starts with no server, and updates.

import assert from "node:assert/strict";
import { buildNextVersion, versionOf } from "./support/builds.js";
import { DIST, FOLDER } from "./support/host.js";
import { boardAfter, replies } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { until } from "./support/reading.js";
import { openGame } from "./support/saves.js";

/** @import { Tab } from "./support/tab.js" */

const test = phoneTests();
const NEXT = buildNextVersion();
const [OLD, NEW] = [versionOf(DIST), versionOf(NEXT)];

/** @param {Tab} tab */
const installed = (tab) => until(() => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));

/**
 * The versions that the page's files came from.
 * @param {Tab} tab
 */
const running = (tab) =>
  tab.page
    .evaluate(() =>
      [
        ...new Set(
          performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? []),
        ),
      ].join(),
    )
    // The page may be reloading.
    .catch(() => "");

/**
 * Has the browser look for an update, and gives the state in which its installation ends.
 * @param {Tab} tab
 */
const fetchUpdate = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    return worker?.state ?? "redundant";
  });

/** Runs in the page before the app, and notes each time that it asks the waiting worker to take over. */
function noteRequests() {
  if (!isSecureContext) return;
  const { postMessage } = ServiceWorker.prototype;
  ServiceWorker.prototype.postMessage = function (message) {
    if (message === "take-over") watched.calls.push(message);
    postMessage.call(this, message);
  };
}

/** Runs in the waiting worker. It counts the messages that have been dealt with, and those that were obeyed. */
function countAnswers() {
  const counts = { answered: 0, obeyed: 0 };
  const [events, skipWaiting] = [
    Reflect.get(self, "ExtendableEvent").prototype,
    Reflect.get(self, "skipWaiting"),
  ];
  const { waitUntil } = events;
  events.waitUntil = function (/** @type {Promise<void>} */ work) {
    const isRequest = this.data === "take-over";
    waitUntil.call(
      this,
      work.then(() => isRequest && counts.answered++),
    );
  };
  Reflect.set(self, "skipWaiting", () => ++counts.obeyed && skipWaiting.call(self));
  return counts;
}

/**
 * How often the page has asked for the update since the last call.
 * @param {Tab} tab
 */
async function takeRequests(tab) {
  await tab.settle();
  return tab.page.evaluate(() => watched.calls.splice(0).length);
}

/** @param {Tab} tab */
const cachedVersions = (tab) =>
  tab.page.evaluate(async () =>
    (await caches.keys())
      .map((name) => name.split(" ").at(-1))
      .sort()
      .join(),
  );

test("after one visit it opens and plays with the server gone", async (phone) => {
  const first = await phone.open(openGame({ against: 2 }));
  await installed(first);
  await first.page.close();
  phone.host.stop();
  for (const address of ["?from=message", "index.html"]) {
    const tab = await phone.visit("about:blank");
    await tab.devtools.send("Network.clearBrowserCache");
    await tab.page.goto(phone.host.url + address);
    await tab.ready();
    await tab.page.close();
  }
  const tab = await phone.visit(phone.host.url);
  await tab.ready();
  await tab.play("d4-e5");
  const legal = replies(["d4-e5"]);
  await until(async () => legal.has(await tab.board()));
});

test("an update waits for the game, the player and other tabs, and then replaces every file", async (phone) => {
  await phone.context.addInitScript(noteRequests);
  const tab = await phone.open(openGame({}));
  await installed(tab);
  await tab.play("d4-e5");
  phone.host.folders.set(FOLDER, NEXT);
  assert.equal(await fetchUpdate(tab), "installed");
  const waiting = await until(() => phone.context.serviceWorkers()[1]);
  const counts = await waiting.evaluateHandle(countAnswers);
  await tab.setHidden(true);
  assert.equal(await takeRequests(tab), 0, "hidden in mid-game");
  await tab.setHidden(false);

  await tab.reload();
  assert.equal(await running(tab), OLD, "a reload in mid-game");
  const other = await phone.visit(phone.host.url);
  await other.ready();
  await tab.tap("Back");
  await tab.setHidden(true);
  const asked = await takeRequests(tab);
  assert.ok(asked > 0);
  await until(() => counts.evaluate(({ answered }, asked) => answered === asked, asked));
  assert.equal(await counts.evaluate(({ obeyed }) => obeyed), 0, "with another tab open");
  await tab.setHidden(false);
  await other.page.close();
  await tab.tap("Settings");
  await tab.tap("Back");
  assert.equal(await takeRequests(tab), 0, "Home, while in use");
  assert.equal(await running(tab), OLD);

  phone.host.stop();
  await tab.setHidden(true);
  await until(async () => (await running(tab)) === NEW);
  await tab.ready();
  await tab.tap("Continue");
  assert.equal(await tab.board(), boardAfter(["d4-e5"]));
  await until(async () => (await cachedVersions(tab)) === NEW);
});

test("a half-uploaded update is refused, and a whole one comes at launch and spares another folder's copy", async (phone) => {
  phone.host.folders.set("/other/", DIST);
  const other = await phone.visit(`${phone.host.origin}/other/`);
  await installed(other);
  const tab = await phone.open();
  await installed(tab);

  phone.host.folders.set(FOLDER, NEXT);
  /** @type {(typeof phone.host.alter)[]} */
  const faults = [
    (path, body) => (path.endsWith(".wasm") ? body.subarray(0, 1000) : body),
    (path, body) => (path.endsWith("mirror.js") ? undefined : body),
    (path, body) => (path.endsWith(".html") ? Buffer.from(String(body).replaceAll(NEW, OLD)) : body),
  ];
  for (const fault of faults) {
    phone.host.alter = fault;
    assert.equal(await fetchUpdate(tab), "redundant", String(fault));
  }
  phone.errors = phone.errors.filter(
    (error) => !/integrity|404|Failed to fetch|is not of version/.test(error),
  );
  assert.equal(await running(tab), OLD);

  phone.host.alter = (_, body) => body;
  await tab.page.reload();
  await until(async () => (await running(tab)) === NEW);
  await until(async () => (await cachedVersions(other)) === [OLD, NEW].sort().join());
  phone.host.stop();
  await other.reload();
  assert.equal(await running(other), OLD);
});
