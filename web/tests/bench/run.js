// One launch of a build, on a new phone of 1080 × 2400, while Chromium keeps a trace. The page is asked little, and
// only from outside, so that the trace holds the app's work alone.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { FOLDER, Host } from "../support/host.js";
import { launchChromium, Phone } from "../support/phone.js";
import { PATIENCE } from "../support/reading.js";
import { writeDatabase } from "../support/saves.js";
import { NEAR, SOON } from "../support/tab.js";
import { CATEGORIES, markPainting, sectionsOf } from "./trace.js";

/**
 * @typedef {{ language: string, isSideways: boolean, slowdown?: number }} Setup
 * @typedef {{ id: string, name: string, x: number, y: number, area: number, isInView: boolean }} Control
 */

export const ENGLISH = { language: "en", isSideways: false };
/** The milliseconds between two looks at the page. */
const GLANCE = 60;
/** The pointing hand or a clock may keep the screen moving, so a wait for stillness lasts no longer than this. */
const LONGEST_MOTION = 2500;

/** Runs in the page. The saves of the scenes were made with this date and seed, in `tests/support/services.rs`. */
function actAsTheTestPhone() {
  const [Real, shift] = [Date, 1_767_268_800_000 - Date.now()];
  const now = () => Real.now() + shift;
  window.Date = new Proxy(Real, {
    construct: (_, given) => Reflect.construct(Real, given.length > 0 ? given : [now()]),
    get: (_, name) => (name === "now" ? now : Reflect.get(Real, name)),
  });
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof BigUint64Array ? array.fill(16n) : random(array));
}

/** Runs in the page. */
function readControls() {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-control]"));
  return [...controls]
    .filter(({ ariaDisabled }) => !ariaDisabled)
    .map(({ dataset, ariaLabel, style, className }) => {
      const [x = 0, y = 0, width = 0, height = 0] = [style.left, style.top, style.width, style.height].map(
        parseFloat,
      );
      const [id, name] = [dataset.control ?? "", ariaLabel ?? ""];
      return { id, name, x: x + width / 2, y: y + height / 2, area: width * height, isInView: !className };
    });
}

/** A build, and a browser that runs it. A browser keeps only one trace at a time. */
export class Build {
  /**
   * @param {string} folder
   * @param {import("playwright-core").Browser} browser
   */
  constructor(folder, browser) {
    this.folder = folder;
    this.browser = browser;
  }

  /**
   * @template T
   * @param {string} folder
   * @param {(build: Build) => Promise<T>} use
   */
  static async open(folder, use) {
    const browser = await launchChromium();
    return use(new Build(folder, browser)).finally(() => browser.close());
  }

  /**
   * Launches the app on these saves, and gives the frames of each section that `use` begins, and of `launch`.
   * @param {Setup} setup
   * @param {import("../support/saves.js").Files} files
   * @param {(run: Run) => Promise<unknown>} use
   */
  async record({ language, isSideways, slowdown = 1 }, files, use) {
    const host = await Host.start();
    host.folders.set(FOLDER, this.folder);
    host.types[".wasm"] = "application/wasm";
    const viewport = isSideways ? { width: 800, height: 360 } : { width: 360, height: 800 };
    const options = { viewport, deviceScaleFactor: 3, locale: language, timezoneId: "UTC" };
    const phone = await Phone.start(this.browser, { ...options, serviceWorkers: "block" }, host);
    try {
      await phone.context.addInitScript(markPainting);
      await phone.context.addInitScript(actAsTheTestPhone);
      const run = new Run(await phone.visit(`${host.origin}/blank.html`), slowdown);
      await run.page.evaluate(writeDatabase, files);
      await run.tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await this.browser.startTracing(undefined, { categories: CATEGORIES });
      await run.page.goto(host.url);
      for (const end = Date.now() + PATIENCE; (await run.controls()).length === 0; await sleep(GLANCE)) {
        assert.ok(Date.now() < end, `${this.folder} did not start: ${phone.errors}`);
      }
      await run.becomeStill();
      await use(run);
      assert.deepEqual(phone.errors, []);
      return sectionsOf(await this.browser.stopTracing());
    } finally {
      await phone.stop();
    }
  }
}

export class Run {
  #slowdown;
  #lastTap = { spot: { x: 0, y: 0 }, time: Number.NEGATIVE_INFINITY };

  /**
   * @param {import("../support/tab.js").Tab} tab
   * @param {number} slowdown
   */
  constructor(tab, slowdown) {
    this.tab = tab;
    this.page = tab.page;
    this.#slowdown = slowdown;
  }

  /**
   * @template T
   * @param {(given: any) => T} look Runs in the page, without the scripts that Playwright would add to it.
   * @param {unknown} [given]
   * @returns {Promise<Awaited<T>>}
   */
  async ask(look, given) {
    const expression = `(${look})(${JSON.stringify(given)})`;
    const answer = await this.tab.devtools.send("Runtime.evaluate", { expression, returnByValue: true });
    assert.equal(answer.exceptionDetails?.exception?.description, undefined);
    return answer.result.value;
  }

  /** @param {string} name */
  section(name) {
    return this.ask((name) => console.timeStamp(`section ${name}`), name);
  }

  /** @returns {Promise<Control[]>} Those that are enabled. */
  controls() {
    return this.ask(readControls);
  }

  /** Waits until two looks in a row find no frame drawn or due. */
  async becomeStill() {
    const end = Date.now() + this.#slowdown * LONGEST_MOTION;
    for (let [before, now] = [-2, -1]; (now < 0 || now !== before) && Date.now() < end; ) {
      await sleep(GLANCE);
      [before, now] = [now, await this.ask(() => (watched.due > 0 ? -1 : watched.frames.length))];
    }
  }

  /**
   * Finds a control, and scrolls to it as for a screen reader. One that waits on the engine is given time to come.
   * @param {string} id
   */
  async find(id) {
    for (const end = Date.now() + 2 * LONGEST_MOTION; Date.now() < end; await this.becomeStill()) {
      const found = (await this.controls()).find((control) => control.id === id);
      if (found && this.isWithinReach(found)) return found;
      await this.ask((id) => {
        document
          .querySelector(`[data-control="${id}"]`)
          ?.dispatchEvent(new Event("focusin", { bubbles: true }));
      }, id);
    }
    return undefined;
  }

  /** @param {Control} control */
  isWithinReach({ x, y, isInView }) {
    const { width, height } = this.page.viewportSize() ?? assert.fail();
    return isInView && x > 0 && x < width && y > 0 && y < height;
  }

  /** @param {Control} control */
  async tap({ x, y }) {
    const { spot, time } = this.#lastTap;
    if (Math.hypot(spot.x - x, spot.y - y) < NEAR) await sleep(Math.max(0, time + SOON - performance.now()));
    await this.tab.tapAtOnce({ x, y });
    await this.becomeStill();
    this.#lastTap = { spot: { x, y }, time: performance.now() - 2 * GLANCE };
  }
}
