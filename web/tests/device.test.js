// Sound, vibration, the clipboard and sharing.

import assert from "node:assert/strict";
import { boardAfter } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { until } from "./support/reading.js";
import { openGame } from "./support/saves.js";

const test = phoneTests();

test("a move is heard and felt, and the audio device is then released", async (phone) => {
  await phone.context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.buffer?.getChannelData(0).some((sample) => sample > 0.1))
        watched.calls.push(`sound, ${this.context.state}`);
      this.context.onstatechange = () => watched.calls.push(this.context.state);
      start.call(this);
    };
    navigator.vibrate = () => watched.calls.push("vibration") > 0;
  });
  const tab = await phone.open(openGame({}));
  await tab.play("d4-e5");
  await until(() => tab.page.evaluate(() => watched.calls.includes("suspended")));
  assert.deepEqual(await tab.page.evaluate(() => watched.calls.sort()), [
    "sound, running",
    "suspended",
    "vibration",
  ]);
});

test("sound that an alarm has interrupted starts again from a touch", async (phone) => {
  await phone.context.addInitScript(() => {
    // As on an iPhone, only a request that is made within a touch ends the interruption.
    let state = "running";
    addEventListener("interrupt", () => {
      state = "interrupted";
    });
    Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
    AudioContext.prototype.resume = async () => {
      if (state === "interrupted" && window.event?.type === "pointerup") watched.calls.push("resumed");
    };
  });
  const tab = await phone.open();
  await tab.tap("Settings");
  await tab.page.evaluate(() => dispatchEvent(new Event("interrupt")));
  await tab.tap("About");
  assert.deepEqual(await tab.page.evaluate(() => watched.calls), ["resumed"]);
});

test(
  "a game is copied to the clipboard, and another is pasted from it",
  async (phone) => {
    const tab = await phone.open(openGame({}));
    await tab.play("d4-e5");
    await tab.tapEach("More", "Share");
    await tab.tap("Copy the game");
    await tab.passTheGate();
    await tab.page
      .getByRole("alert")
      .getByText(/^Copied/)
      .waitFor();
    assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), /1\. d4-e5 \*/);

    await tab.page.evaluate(() => navigator.clipboard.writeText("1. f4-e5 d6xf4"));
    await tab.tapEach("Back", "Saved games", "Paste a game");
    await tab.shows(/2 moves/);
    await tab.tap("Add it");
    await tab.shows(/^Move \d of 2/);
    for (let shown = 0; shown < 2; shown++) await tab.tap("Later");
    assert.equal(await tab.board(), boardAfter(["f4-e5", "d6xf4"]));
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

test("a browser with no clipboard or share sheet says so, or does not offer it", async (phone) => {
  await phone.context.addInitScript(() => {
    for (const service of ["clipboard", "share", "vibrate"])
      Reflect.deleteProperty(Navigator.prototype, service);
    document.execCommand = () => false;
  });
  const tab = await phone.open(openGame({}));
  await tab.play("d4-e5");
  await tab.tapEach("More", "Share");
  assert.equal(await tab.button("Share the game").count(), 0);
  await tab.tap("Copy the game");
  await tab.passTheGate();
  await tab.shows("The game could not be copied.");
});

test(
  "a game goes to the share sheet, or to the clipboard if that is refused",
  async (phone) => {
    await phone.context.addInitScript(() => {
      navigator.share = async (data) => {
        if (watched.calls.push(data?.text) > 1) throw new DOMException("", "NotAllowedError");
      };
    });
    const tab = await phone.open(openGame({}));
    await tab.play("d4-e5");
    await tab.tapEach("More", "Share");
    await tab.tap("Share the game");
    await tab.passTheGate();
    assert.match(await tab.page.evaluate(() => watched.calls.join()), /1\. d4-e5/);
    assert.equal(await tab.page.getByText(/^Copied/).count(), 0);
    await tab.tapEach("More", "Share");
    await tab.tap("Share the game");
    await tab.shows(/^Copied/);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
