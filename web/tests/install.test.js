// Browsers that are a poor home for the app: a tab on an iPhone, and a web view inside another app.

import assert from "node:assert/strict";
import { ANDROID_WEB_VIEW, IPAD, IPHONE, IPHONE_APP } from "./support/browsers.js";
import { boardAfter } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { until } from "./support/reading.js";
import { openGame } from "./support/saves.js";

/** @import { Tab } from "./support/tab.js" */

const test = phoneTests();
const ADVICE = "Keep your games";
const LINK = `#game=${encodeURIComponent("1. f4-e5 d6xf4")}`;

/** Runs in the page. The sheet takes any file, as an iPhone's does, unless it is told to be closed. */
function giveShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    const [file] = data?.files ?? [];
    if (sessionStorage.closes || !file) throw new DOMException("", "AbortError");
    watched.calls.push({ name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
  };
}

/** Runs in the page. Android's web view has no share sheet, refuses the clipboard and drops downloads. */
function beAWebView() {
  if (!isSecureContext) return;
  for (const service of ["share", "canShare"]) Reflect.deleteProperty(Navigator.prototype, service);
  Clipboard.prototype.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  HTMLAnchorElement.prototype.click = () => {};
}

/** @param {Tab} tab */
async function saveBackup(tab) {
  await tab.tap("Save a backup");
  if (await tab.page.getByRole("dialog").count()) await tab.passTheGate();
}

test(
  "a first visit on an iPhone says to install, lets a child play on, and then only waits on Home",
  async (phone) => {
    const tab = await phone.open({});
    await tab.shows(/Add to Home Screen/);
    await tab.photograph("install");
    await tab.tap("Play here for now");
    await tab.answerAsNew();
    await tab.photograph("install-home");
    await tab.startTwoPlayers();
    await tab.play("d4-e5");
    await tab.reload();
    assert.equal(await tab.board(), boardAfter(["d4-e5"]));
    await tab.tapEach("Back", ADVICE);
    await tab.shows(/Add to Home Screen/);
  },
  IPHONE,
);

test("an iPad is advised too, though it passes for a Mac, and other browsers are not", async (phone) => {
  const [ipad, mac] = [await phone.another(IPAD), await phone.another({ ...IPAD, hasTouch: false })];
  await ipad.context.addInitScript(() => Object.defineProperty(navigator, "maxTouchPoints", { value: 5 }));
  await (await ipad.open({})).shows(/Add to Home Screen/);
  for (const other of [phone, mac]) {
    const tab = await other.open({});
    await tab.answerAsNew();
    assert.deepEqual([await tab.button("Map").count(), await tab.button(ADVICE).count()], [1, 0]);
  }
});

test(
  "a backup goes through an iPhone's share sheet to the installed app, which gives no advice",
  async (phone) => {
    await phone.context.addInitScript(giveShareSheet);
    const tab = await phone.open(openGame({ moves: ["e4-e5", "e6xe4"] }));
    await tab.tapEach("Back", ADVICE);
    await tab.page.evaluate(() => sessionStorage.setItem("closes", "yes"));
    await saveBackup(tab);
    assert.equal(await tab.page.getByRole("alert").textContent(), "");
    await tab.page.evaluate(() => sessionStorage.clear());
    await tab.waitForANewTap(await tab.centre("Save a backup"));
    await saveBackup(tab);
    await tab.shows("Check that the backup is where you sent it.");
    const { name, bytes } = /** @type {{ name: string, bytes: number[] }} */ (
      await tab.page.evaluate(() => watched.calls[0])
    );

    const icon = await phone.another({ ...IPHONE_APP, reducedMotion: "reduce" });
    await icon.context.addInitScript(() => Object.assign(navigator, { standalone: true }));
    const installed = await icon.open();
    assert.equal(await installed.button(ADVICE).count(), 0);
    await installed.tapEach("Settings", "Backup");
    await installed.chooseBackup(Buffer.from(bytes), name);
    await installed.tap("Restore");
    await installed.shows("The backup is restored.");
    assert.deepEqual(await installed.savedGames(), ["e4-e5 e6xe4"]);
  },
  IPHONE,
);

for (const [name, browser] of Object.entries({ Android: ANDROID_WEB_VIEW, iOS: IPHONE_APP })) {
  test(
    `a link inside another app on ${name} says how to open the browser, and stays in the address for it`,
    async (phone) => {
      await phone.context.addInitScript(name === "iOS" ? giveShareSheet : beAWebView);
      const tab = await phone.visit(phone.host.url + LINK);
      await tab.ready();
      await tab.shows(/Open in browser/);
      await tab.photograph(`inside-${name}`);
      assert.equal(await tab.page.evaluate(() => location.hash), LINK);
      assert.equal(await tab.button("Save a backup").count(), name === "iOS" ? 1 : 0);

      await tab.tap("Play here for now");
      await tab.dialog("Add this game?");
      await tab.page.evaluate(() => history.back());
      await tab.button(ADVICE).waitFor();
      await until(() => tab.page.evaluate(() => history.state === null && !location.hash));
    },
    browser,
  );
}

test(
  "a web view can copy a game, and claims no file",
  async (phone) => {
    await phone.context.addInitScript(beAWebView);
    const tab = await phone.open(openGame({ moves: ["d4-e5"] }));
    await tab.tapEach("More", "Share", "Copy the game");
    await tab.passTheGate();
    await tab.shows(/^Copied/);
    assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), /1\. d4-e5/);
    await tab.tapEach("Close", "More", "Share", "Share a picture");
    await tab.shows("Saving failed.");

    await tab.tapEach("Close", "Back", "Settings", "Backup");
    await saveBackup(tab);
    await tab.shows(/^No backup was made/);
    await tab.photograph("inside-backup");
    await tab.tap(ADVICE);
    await tab.shows(/Open in browser/);
  },
  { ...ANDROID_WEB_VIEW, permissions: ["clipboard-read", "clipboard-write"] },
);
