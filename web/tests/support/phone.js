// A phone with Chromium on it, and a host to visit.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Host } from "./host.js";
import { PATIENCE } from "./reading.js";
import { NEWCOMER, writeDatabase } from "./saves.js";
import { Tab, watchFrames } from "./tab.js";

/** @import { Browser, BrowserContext, BrowserContextOptions } from "playwright-core" */

export const UPRIGHT = { width: 390, height: 800 };

export function launchChromium() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  // Playwright's own flags keep the browser's services off the network.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs in the page.
 * @param {number} value
 */
export function haveCores(value) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
}

export class Phone {
  /** @type {string[]} Errors in any tab's console. A test must take out those that it expects. */
  errors = [];
  /** @type {string[]} */
  requests = [];
  /** @type {Phone[]} */
  #others = [];

  /**
   * @param {BrowserContext} context
   * @param {Host} host
   */
  constructor(context, host) {
    this.context = context;
    this.host = host;
    context.setDefaultTimeout(PATIENCE);
    context.on("request", (request) => this.requests.push(request.url()));
    context.on("weberror", (error) => this.errors.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /**
   * @param {Browser} browser
   * @param {BrowserContextOptions} options
   * @param {Host} [host]
   */
  static async start(browser, options, host) {
    const context = await browser.newContext({
      viewport: UPRIGHT,
      isMobile: true,
      hasTouch: true,
      locale: "en-GB",
      ...options,
    });
    await context.addInitScript(watchFrames);
    return new Phone(context, host ?? (await Host.start()));
  }

  /**
   * A second phone with storage of its own. It visits the same host, and its faults count as this one's.
   * @param {BrowserContextOptions} options
   */
  async another(options) {
    const other = await Phone.start(this.context.browser() ?? assert.fail(), options, this.host);
    other.requests = this.requests;
    this.#others.push(other);
    return other;
  }

  /** @param {string} url */
  async visit(url) {
    const page = await this.context.newPage();
    await page.goto(url);
    return new Tab(page, await this.context.newCDPSession(page));
  }

  /** @param {import("./saves.js").Files} [files] What the database is to hold, if there is none yet. */
  async open(files = NEWCOMER) {
    const tab = await this.visit(`${this.host.origin}/blank.html`);
    await tab.page.evaluate(writeDatabase, files);
    await tab.page.goto(this.host.url);
    await tab.ready();
    return tab;
  }

  /** @param {RegExp} expected */
  expectErrors(expected) {
    assert.match(this.errors.join("\n"), expected);
    this.errors = this.errors.filter((error) => !expected.test(error));
  }

  async stop() {
    for (const { context } of [this, ...this.#others]) await context.close();
    this.errors.push(...this.#others.flatMap(({ errors }) => errors));
    this.host.stop();
  }
}

/** @type {Promise<Browser> | undefined} */
let browser;

/** Gives a test file its `test`. Each test has a new phone, which must log no error and reach no other host. */
export function phoneTests() {
  after(async () => (await browser)?.close());
  /**
   * @param {string} name
   * @param {(phone: Phone) => Promise<void>} body
   * @param {BrowserContextOptions} [options]
   */
  return (name, body, options) =>
    test(name, async () => {
      browser ??= launchChromium();
      const phone = await Phone.start(await browser, { reducedMotion: "reduce", ...options });
      // With one core there is no rehearsal at launch, which would only slow the tests.
      await phone.context.addInitScript(haveCores, 1);
      try {
        await body(phone);
        assert.deepEqual(
          phone.requests.filter((url) => new URL(url).origin !== phone.host.origin),
          [],
        );
      } finally {
        await phone.stop();
        assert.deepEqual(phone.errors, []);
      }
    });
}
