// Games by message, links and pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { boardAfter, nativeMove, resultOf } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { until } from "./support/reading.js";
import { openGame } from "./support/saves.js";

/** @import { Phone } from "./support/phone.js" */
/** @import { Tab } from "./support/tab.js" */

const test = phoneTests();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
/** It gives a game of eleven moves. */
const SEED = 24;
const REPEATED = "You have this already. Nothing has changed.";
const LATE = "That is an older message. The game has gone further.";
const LINK = `#game=${encodeURIComponent("1. f4-e5 d6xf4")}`;

/** The moves of a game in which White is first to take eight stones. */
function quickGame() {
  /** @type {string[]} */
  const moves = [];
  const whitesCaptures = () =>
    moves
      .filter((_, made) => made % 2 === 0)
      .join()
      .split("x").length - 1;
  while (whitesCaptures() < 8) moves.push(nativeMove(moves, moves.length % 2 === 0 ? 8 : 1, SEED));
  return moves;
}

/** @param {string} message */
const linkIn = (message) => /http\S+/.exec(message)?.[0] ?? assert.fail(`no link in ${message}`);

/** Someone with a phone, and the tab that they used last. */
class Correspondent {
  #hasShared = false;

  /**
   * @param {Phone} phone
   * @param {Tab} tab
   */
  constructor(phone, tab) {
    this.phone = phone;
    this.tab = tab;
  }

  /** Gives what reaches the share sheet, or the clipboard in a browser that has none. */
  async send() {
    const { tab } = this;
    await tab.tap("Send");
    if (!this.#hasShared) await tab.passTheGate();
    this.#hasShared = true;
    const hasSheet = await tab.page.evaluate(() => "share" in navigator);
    if (!hasSheet) await tab.shows(/^Copied/);
    await tab.shows("Did you send the message?");
    await tab.tap({ id: "allow" });
    return String(
      await tab.page.evaluate(
        (shared) => (shared ? watched.calls.pop() : navigator.clipboard.readText()),
        hasSheet,
      ),
    );
  }

  /** @param {string} message Its link opens in a new tab, and the old one stays open. */
  async load(message) {
    this.tab = await this.phone.visit(linkIn(message));
    await this.tab.ready();
  }

  /** @param {string} message Its link opens in the running app. */
  async follow(message) {
    const { page } = this.tab;
    await page.bringToFront();
    const launch = await page.evaluate(() => performance.timeOrigin);
    await page.goto(linkIn(message));
    await until(() => page.evaluate(() => history.state === "inside"));
    await this.tab.settle();
    assert.equal(await page.evaluate(() => performance.timeOrigin), launch);
  }

  /** @param {string} message */
  async paste(message) {
    await this.tab.page.evaluate((text) => navigator.clipboard.writeText(text), message);
    await this.tab.tap("Paste");
  }
}

test(
  "two apps play a whole game through links and the clipboard, with repeated and late messages",
  async (phone) => {
    await phone.context.addInitScript(() => {
      navigator.share = async (data) => void watched.calls.push(data?.text);
    });
    const other = await phone.another({ reducedMotion: "reduce", ...CLIPBOARD });
    await other.context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "share"));
    const white = new Correspondent(phone, await phone.open());
    const black = new Correspondent(other, await other.visit("about:blank"));
    const firstTab = white.tab;
    await white.tab.tapEach("Two players", "Far away", "Game options", "First to 8");
    await white.tab.tapEach("Start the game", "Must capture");

    const moves = quickGame();
    assert.ok(moves.length > 10, "every way of delivery has its turn");
    /** @type {string[]} */
    const chat = [];
    for (const [made, move] of moves.entries()) {
      const [sender, receiver] = made % 2 === 0 ? [white, black] : [black, white];
      await sender.tab.play(move);
      const message = await sender.send();
      chat.push(message);

      if (made === 0) {
        await receiver.load(message);
        await receiver.tab.dialog("Play this game?");
        await receiver.tab.photograph("invitation");
        await receiver.tab.tap("Add it");
      } else if (made === 3) {
        await receiver.load(message);
      } else if (made === 5) {
        // The last two moves were made in another tab, so this one has only the new move to take.
        receiver.tab = firstTab;
        await receiver.follow(message);
      } else if (made % 3 === 1) {
        await receiver.paste(made === 7 ? move : message);
      } else {
        await receiver.follow(message);
      }
      if (made === moves.length - 1) break;
      const board = boardAfter(moves.slice(0, made + 1));
      await until(async () => (await receiver.tab.board()) === board, `move ${made + 1} to arrive`);

      /** @type {Record<number, [() => Promise<void>, Correspondent, string]>} */
      const strays = {
        1: [() => receiver.follow(message), receiver, REPEATED],
        2: [() => sender.paste(chat[1] ?? ""), sender, LATE],
        6: [() => receiver.load(chat[0] ?? ""), receiver, LATE],
        8: [() => receiver.follow(chat[4] ?? ""), receiver, LATE],
        9: [() => sender.paste(message), sender, REPEATED],
      };
      const [deliver, reader, notice] = strays[made] ?? [];
      if (!deliver || !reader || !notice) continue;
      await deliver();
      await reader.tab.shows(notice);
      assert.equal(await reader.tab.board(), board);
    }

    assert.equal(resultOf(chat.at(-1) ?? ""), "p1win");
    for (const { tab } of [white, black]) {
      // Both players are Cat, so each phone calls the other Far away.
      await tab.shows(tab === white.tab ? /^Cat.* won$/ : /^Far away won$/);
      assert.deepEqual(await tab.savedGames(), [moves.join(" ")]);
    }
    await black.tab.photograph("message-result");
  },
  CLIPBOARD,
);

/**
 * Presses the browser's Back, and waits for a button that it should bring.
 * @param {Tab} tab
 * @param {string} button
 */
async function goBackTo(tab, button) {
  await until(() => tab.page.evaluate(() => history.state === "inside"));
  await tab.page.evaluate(() => history.back());
  await tab.button(button).waitFor();
}

/** @param {Tab} tab */
async function assertBackLeaves(tab) {
  await until(() => tab.page.evaluate(() => history.state === null));
  await tab.leaveByBack();
}

test("a link opens once, at launch or on Home, and leaves no step for Back to waste", async (phone) => {
  const tab = await phone.visit(`${phone.host.origin}/blank.html`);
  for (const when of ["at launch", "on Home"]) {
    await tab.page.goto(phone.host.url + LINK);
    await tab.dialog("Add this game?");
    await goBackTo(tab, "I know the game");
    assert.equal(tab.page.url(), phone.host.url, when);
  }
  await tab.reload();
  assert.equal(await tab.page.getByRole("dialog").count(), 0);
  await assertBackLeaves(tab);
});

test("a link that is declined or damaged leaves the game on the board, and Back in step", async (phone) => {
  const tab = await phone.open(openGame({ moves: ["d4-e5"] }));
  await tab.tap("More");
  await tab.page.goto(phone.host.url + LINK);
  await tab.dialog("Add this game?");
  await goBackTo(tab, "More");
  await until(() => tab.page.evaluate(() => history.state === "inside"));

  await tab.page.goto(`${phone.host.url}#game=1.%20d4-d9%E0%A`);
  await tab.shows(/^Nothing was added/);
  assert.equal(await tab.board(), boardAfter(["d4-e5"]));
  await goBackTo(tab, "Map");
  assert.deepEqual(await tab.savedGames(), ["d4-e5"]);
  await assertBackLeaves(tab);
});

test("a picture goes to the share sheet, or to the downloads if that is refused or takes no file", async (phone) => {
  await phone.context.addInitScript(() => {
    let asked = 0;
    navigator.canShare = () => ++asked < 3;
    navigator.share = async (data) => {
      const [file] = data?.files ?? [];
      if (asked > 1 || !file) throw new DOMException("", "NotAllowedError");
      const { width } = await createImageBitmap(file);
      watched.calls.push({
        name: file.name,
        type: file.type,
        width,
        bytes: [...new Uint8Array(await file.arrayBuffer())],
      });
    };
  });
  const tab = await phone.open(openGame({ moves: ["d4-e5"] }));
  await tab.tapEach("More", "Share", "Share a picture");
  await tab.passTheGate();
  const { bytes, ...file } = /** @type {{ bytes: number[] }} */ (
    await until(() => tab.page.evaluate(() => watched.calls[0]))
  );
  assert.deepEqual(file, { name: "sixteen-soldiers.png", type: "image/png", width: 720 });

  for (const why of ["refused", "takes no file"]) {
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.tapEach("More", "Share", "Share a picture"),
    ]);
    assert.equal(download.suggestedFilename(), "sixteen-soldiers.png");
    assert.ok(readFileSync(await download.path()).equals(Buffer.from(bytes)), why);
    if (process.env.SCREENSHOTS) await download.saveAs(`${process.env.SCREENSHOTS}/picture.png`);
  }
  await tab.shows("Look for the picture among your downloads.");
});
