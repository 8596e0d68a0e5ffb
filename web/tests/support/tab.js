// One tab of the app in Chromium. It finds controls by their ARIA role and name, and touches the glass there.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { boardOf, buttonNames, pointName, until } from "./reading.js";
import { readDatabase } from "./saves.js";

/** @import { CDPSession, Page } from "playwright-core" */
/** @typedef {{ x: number, y: number, id?: number }} Spot */
/** @typedef {string | RegExp | { id: string }} Name An id tells apart the two ends of a game, whose names are alike. */

/** Runs in the page before the app, and keeps count of its frames, timers and transactions. */
export function watchFrames() {
  const request = requestAnimationFrame;
  window.watched = { frames: [], due: 0, timers: new Map(), transactions: 0, calls: [] };
  window.requestAnimationFrame = (draw) => {
    watched.due += 1;
    return request((time) => {
      const start = performance.now();
      draw(time);
      watched.frames.push(performance.now() - start);
      watched.due -= 1;
    });
  };

  // A frame that is drawn in slices asks for each through a channel.
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      const post = this.port2.postMessage.bind(this.port2);
      this.port2.postMessage = (message) => {
        watched.due += 1;
        post(message);
      };
      this.port1.addEventListener("message", () => watched.due--);
    }
  };

  const { setTimeout, setInterval, clearTimeout } = window;
  const clear = (/** @type {number} */ timer) => watched.timers.delete(timer) && clearTimeout(timer);
  /** @type {(set: typeof setTimeout | typeof setInterval) => (call: () => void, delay?: number) => unknown} */
  const counted = (set) => (call, delay) => {
    const timer = set(() => {
      if (set === setTimeout) watched.timers.delete(timer);
      call();
    }, delay);
    watched.timers.set(timer, delay ?? 0);
    return timer;
  };
  Object.assign(window, {
    setTimeout: counted(setTimeout),
    setInterval: counted(setInterval),
    clearTimeout: clear,
    clearInterval: clear,
  });

  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...details) {
    const begun = transaction.apply(this, details);
    watched.transactions += 1;
    for (const end of ["complete", "abort"]) begun.addEventListener(end, () => watched.transactions--);
    return begun;
  };
}

/** A little more than the app's own limits for a double tap, in milliseconds and pixels. */
export const SOON = 500;
export const NEAR = 60;
/** A finger that rests this long before it lifts does not fling the page, in milliseconds. */
const REST = 200;
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

export class Tab {
  #lastTap = { spot: { x: 0, y: 0 }, time: Number.NEGATIVE_INFINITY };

  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
  }

  /**
   * @param {Name} name
   * @param {"button" | "switch"} [role]
   */
  button(name, role = "button") {
    return typeof name === "object" && "id" in name
      ? this.page.getByRole(role).and(this.page.locator(`[data-control="${name.id}"]`))
      : this.page.getByRole(role, { name, exact: true });
  }

  /** @param {string} name */
  dialog(name) {
    return this.page.getByRole("dialog", { name, exact: true }).waitFor();
  }

  /** Waits for the app to have started. */
  async ready() {
    await this.page.getByRole("button").first().waitFor();
    await this.settle();
  }

  /** Waits until no frame is due, nothing is being read or saved, and the mirror has had its turn. */
  settle() {
    return this.page.evaluate(async () => {
      for (let quiet = 0; quiet < 3; quiet = watched.due + watched.transactions > 0 ? 0 : quiet + 1) {
        await new Promise((resolve) => setTimeout(resolve, 4));
      }
    });
  }

  /** Waits until no frame is due, and no timer of under a minute is set. It gives the number of longer ones. */
  async comeToRest() {
    const look = () => {
      const delays = [...watched.timers.values()];
      return watched.due + watched.transactions === 0 && delays.every((delay) => delay > 60_000) && delays;
    };
    return /** @type {number[]} */ (await until(() => this.page.evaluate(look))).length;
  }

  /** The browser is asked, since a script that unloads its own page may be gone before it answers. */
  async leaveByBack() {
    await this.page.goBack();
    assert.match(this.page.url(), /blank/);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Spot[]} touchPoints
   */
  touch(type, ...touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {Parameters<Tab["button"]>} control */
  async box(...control) {
    const box = await this.button(...control)
      .first()
      .boundingBox();
    return box ?? assert.fail(`${control} has no place`);
  }

  /** @param {Parameters<Tab["box"]>} control */
  async centre(...control) {
    const { x, y, width, height } = await this.box(...control);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * @param {Spot} from
   * @param {Spot} to
   */
  async dragWithoutLifting(from, to) {
    await this.touch("touchStart", from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await this.touch("touchMove", {
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      });
    }
  }

  /**
   * Scrolls by a quarter of the screen, since a fling could carry a control out at the top. It is done in the
   * margin, where a swipe that a busy machine makes slow cannot become a press.
   */
  async swipeUp() {
    const { height } = this.page.viewportSize() ?? assert.fail();
    await this.dragWithoutLifting({ x: 4, y: 0.7 * height }, { x: 4, y: 0.45 * height });
    await this.settle();
    await sleep(REST);
    await this.touch("touchEnd");
    await this.settle();
  }

  /**
   * Scrolls down to a control if need be, and taps it.
   * @param {Parameters<Tab["box"]>} control
   */
  async tap(...control) {
    // A tab behind another gets about one frame a second.
    await this.page.bringToFront();
    const spot = await until(async () => {
      const centre = await this.centre(...control);
      assert.ok(centre.y > 0, `${control} lies above the screen`);
      return centre.y < (this.page.viewportSize()?.height ?? 0) - 8 ? centre : this.swipeUp();
    }, `${control} to come into view`);
    await this.tapAt(/** @type {Spot} */ (spot));
    await this.settle();
  }

  /** @param {Name[]} names */
  async tapEach(...names) {
    for (const name of names) await this.tap(name);
  }

  /** Reads the gate's words, and taps their digits. */
  async passTheGate() {
    const asked = await this.page.getByRole("dialog").getByText("Tap these numbers").textContent();
    const words = asked?.split("\n")[1]?.split(", ") ?? [];
    await this.tapEach(...words.map((word) => String(NUMBERS.indexOf(word) + 1)));
  }

  /** @param {Buffer} buffer */
  async chooseBackup(buffer, name = "family.backup") {
    const chooser = this.page.waitForEvent("filechooser");
    await this.tap("Restore a backup");
    if (await this.page.getByRole("dialog").count()) await this.passTheGate();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  /** From a first launch to Home. */
  answerAsNew() {
    return this.tapEach("I am new to it", "Back");
  }

  /** From Home, in a family that has yet to say how it captures. */
  startTwoPlayers() {
    return this.tapEach("Two players", "Start the game", "Must capture");
  }

  /** @param {Spot} spot */
  async tapAt(spot) {
    await this.waitForANewTap(spot);
    await this.tapAtOnce(spot);
    // The app counts its pause from the tap's first frame.
    await this.page.evaluate(async () => {
      const drawn = watched.frames.length;
      while (watched.due > 0 && watched.frames.length === drawn) await new Promise((on) => setTimeout(on, 4));
    });
    this.#lastTap = { spot, time: performance.now() };
  }

  /**
   * The app takes a tap that comes soon after another, and near it, for a slip.
   * @param {Spot} spot
   */
  async waitForANewTap({ x, y }) {
    const { spot, time } = this.#lastTap;
    if (Math.hypot(spot.x - x, spot.y - y) < NEAR) await sleep(Math.max(0, time + SOON - performance.now()));
  }

  /**
   * Both taps are sent together, so that a busy machine cannot part them.
   * @param {Parameters<Tab["box"]>} control
   */
  async doubleTap(...control) {
    const spot = await this.centre(...control);
    await this.waitForANewTap(spot);
    const tap = () => [this.touch("touchStart", spot), this.touch("touchEnd")];
    await Promise.all([...tap(), ...tap()]);
    await this.settle();
    this.#lastTap = { spot, time: performance.now() };
  }

  /** @param {Spot} spot */
  async tapAtOnce(spot) {
    await this.touch("touchStart", spot);
    await this.touch("touchEnd");
  }

  /** @param {string} move Such as `d4-e5` or `d4xf6xf4`, or a part of one. */
  async play(move) {
    for (const point of move.split(/[-x]/)) await this.tap(pointName(point));
  }

  async board() {
    return boardOf(await this.page.evaluate(buttonNames));
  }

  /** @param {string | RegExp} text */
  shows(text) {
    return this.page.locator("#mirror").getByText(text).first().waitFor();
  }

  savedFiles() {
    return this.page.evaluate(readDatabase);
  }

  /** The moves of each game in the database. */
  async savedGames() {
    const games = Object.entries(await this.savedFiles()).filter(([path]) => path.startsWith("games/"));
    return games.map(([, text]) => JSON.parse(text).moves.join(" ")).sort();
  }

  /**
   * The canvas's red, green and blue at a spot.
   * @param {Spot} spot
   */
  colourAt(spot) {
    return this.page.evaluate(({ x, y }) => {
      const context = document.querySelector("canvas")?.getContext("2d");
      return [...(context?.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data ?? [])].slice(
        0,
        3,
      );
    }, spot);
  }

  /**
   * A headless tab is never hidden, so the page is told that it is.
   * @param {boolean} hidden
   */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    if (!hidden) await this.settle();
  }

  /**
   * Keeps a picture to look at, if SCREENSHOTS names a folder.
   * @param {string} name
   */
  async photograph(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: `${folder}/${name}.png` });
  }
}
