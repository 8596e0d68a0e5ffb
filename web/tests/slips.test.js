// A finger that taps twice, and a family that moves to a new phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { boardAfter, nativeMove } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { openGame } from "./support/saves.js";

const test = phoneTests();

test("a double tap on Undo takes back two turns", async (phone) => {
  /** @type {string[]} */
  const moves = [];
  while (moves.length < 6) moves.push(nativeMove(moves, 8, 1));
  const tab = await phone.open(openGame({ against: 1, moves }));
  await tab.doubleTap("Undo");
  assert.equal(await tab.board(), boardAfter(moves.slice(0, 2)));
});

test("any other double tap does what one tap does", async (phone) => {
  const tab = await phone.open(openGame({ moves: ["e4-e5", "e6xe4", "e3xe5"] }));
  await tab.doubleTap({ id: "undo" });
  await tab.doubleTap("Yes");
  assert.equal(await tab.board(), boardAfter(["e4-e5", "e6xe4"]));

  await tab.doubleTap("More");
  await tab.doubleTap("Give up");
  await tab.dialog("Give up this game?");
  await tab.doubleTap("Keep playing");
  await tab.tap("More");
  await tab.doubleTap("Offer a draw");
  await tab.dialog("Do you both agree to a draw?");
  await tab.doubleTap("Yes, a draw");
  await tab.shows("Both sides agreed.");

  await tab.doubleTap("Back");
  await tab.doubleTap("Computer");
  await tab.doubleTap("Game options");
  assert.equal(await tab.button("The usual game").getAttribute("aria-pressed"), "true");
  await tab.doubleTap("First to 8");
  assert.equal(await tab.button("First to 8").getAttribute("aria-pressed"), "true");
  await tab.doubleTap("Start the game");
  await tab.shows("Your turn");
  const games = Object.entries(await tab.savedFiles()).filter(([path]) => path.startsWith("games/"));
  const fresh = games.map(([, text]) => JSON.parse(text)).filter(({ moves }) => moves.length === 0);
  assert.deepEqual(
    fresh.map(({ assisted }) => assisted),
    [false],
  );
});

test("a double tap does not resign on a phone that handles the second tap late", async (phone) => {
  const tab = await phone.open(openGame({ moves: ["e4-e5", "e6xe4"] }));
  await tab.tap("More");
  await tab.page.evaluate(() => {
    const stall = () => {
      for (const end = performance.now() + 700; performance.now() < end; );
    };
    addEventListener("pointerup", stall, { once: true });
  });
  await tab.doubleTap("Give up");
  await tab.page.getByRole("dialog", { name: "Give up this game?" }).waitFor();
});

test("a backup is downloaded, and brings the game back after the site's data is gone", async (phone) => {
  const old = await phone.open(openGame({ moves: ["e4-e5", "e6xe4"] }));
  await old.tapEach("Back", "Settings", "Backup");
  await old.tap("Save a backup");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.passTheGate()]);
  assert.match(download.suggestedFilename(), /^sixteen-soldiers-\d{4}-\d\d-\d\d\.backup$/);
  const backup = readFileSync(await download.path());
  await old.page.goto(`${phone.host.origin}/blank.html`);
  await old.devtools.send("Storage.clearDataForOrigin", {
    origin: phone.host.origin,
    storageTypes: "indexeddb",
  });

  const tab = await phone.open();
  assert.equal(await tab.button("Continue").count(), 0);
  await tab.tapEach("Settings", "Backup");
  await tab.chooseBackup(backup.subarray(0, -9));
  await tab.shows(/This backup is cut short/);
  await tab.chooseBackup(backup);
  await tab.shows(/New here: Cat\s· 1 game/);
  await tab.photograph("restore");
  await tab.tap("Restore");
  await tab.shows("The backup is restored.");
  await tab.reload();
  await tab.tap("Continue");
  assert.equal(await tab.board(), boardAfter(["e4-e5", "e6xe4"]));
});

test("a backup that the desktop wrote opens in the browser", async (phone) => {
  const tab = await phone.open();
  await tab.tapEach("Settings", "Backup");
  await tab.chooseBackup(readFileSync(new URL("../../tests/store/data/desktop-1.backup", import.meta.url)));
  await tab.tap("Restore");
  // That family reads Bengali.
  await tab.button("ব্যাকআপ সেভ করো").waitFor();
  const paths = Object.keys(await tab.savedFiles());
  assert.deepEqual(
    ["players/", "games/", "deleted/"].map(
      (folder) => paths.filter((path) => path.startsWith(folder)).length,
    ),
    [3, 2, 1],
  );
});
