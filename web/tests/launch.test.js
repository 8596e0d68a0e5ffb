// The download, the cover, and the words of a browser that cannot go on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test as plainTest } from "node:test";
import { DOWNLOAD_BUDGET, downloadSize } from "./support/builds.js";
import { DIST } from "./support/host.js";
import { boardAfter } from "./support/native.js";
import { haveCores, phoneTests } from "./support/phone.js";
import { until } from "./support/reading.js";
import { openGame } from "./support/saves.js";

const test = phoneTests();

plainTest("the download is within its budget, and carries the licences", () => {
  const { gzipped } = downloadSize();
  assert.ok(gzipped <= DOWNLOAD_BUDGET, `${gzipped} bytes`);
  assert.match(readFileSync(`${DIST}/licences.txt`, "utf8"), /^wasm-bindgen .*MIT/m);
  assert.match(readFileSync(`${DIST}/licences.txt`, "utf8"), /Open Font License/);
});

test("a picture shows while it loads, and Chromium finds it fit for the home screen", async (phone) => {
  phone.host.types[".wasm"] = "application/wasm";
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((resolve) => phone.context.route("**/*.wasm", resolve, { times: 1 }));
  const tab = await phone.visit(phone.host.url);
  const picture = tab.page.locator("img");
  assert.ok(await picture.isVisible());
  assert.equal(await picture.evaluate((/** @type {HTMLImageElement} */ image) => image.naturalWidth), 192);
  await tab.photograph("loading");
  await (await held).continue();
  await tab.ready();
  assert.ok(await picture.isHidden());

  const { errors, manifest } = await tab.devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], phone.host.url, phone.host.url]);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test(
  "a browser with no WebAssembly says so in the user's language",
  async (phone) => {
    await phone.context.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
    const tab = await phone.visit(phone.host.url);
    assert.match(await tab.page.getByRole("alert").innerText(), /^Denne nettleseren kan ikke kjøre spillet/);
    await tab.photograph("unsupported");
  },
  { locale: "nn-NO" },
);

test("a browser whose WebAssembly is too old says so, and fetches no more", async (phone) => {
  await phone.context.addInitScript(() => {
    const refuse = () => {
      throw new WebAssembly.CompileError("invalid value type");
    };
    Object.assign(WebAssembly, { Module: new Proxy(WebAssembly.Module, { construct: refuse }) });
  });
  const tab = await phone.visit(phone.host.url);
  assert.match(await tab.page.getByRole("alert").innerText(), /^This browser cannot run the game/);
  assert.deepEqual(
    phone.requests.filter((url) => /main|worker|wasm/.test(url)),
    [],
  );
});

test(
  "a browser with JavaScript turned off says so",
  async (phone) => {
    const tab = await phone.visit(phone.host.url);
    const { nodes } = await tab.devtools.send("Accessibility.getFullAXTree");
    assert.ok(nodes.some(({ name }) => /needs JavaScript/.test(name?.value)));
  },
  { javaScriptEnabled: false },
);

test(
  "a download that fails says so, and can be tried again",
  async (phone) => {
    for (const lost of ["app_bg.wasm", "mirror.js"]) {
      phone.host.alter = (path, body) => (path.endsWith(lost) ? undefined : body);
      const tab = await phone.visit(phone.host.url);
      assert.match(await tab.page.getByRole("alert").innerText(), /^The game could not be loaded/);
      phone.host.alter = (_, body) => body;
      await tab.page.getByRole("link", { name: "try again" }).tap();
      await tab.ready();
    }
    phone.expectErrors(/404/);
  },
  { serviceWorkers: "block" },
);

test("the rehearsal finds every control, ends its worker, and leaves no trace", async (phone) => {
  await phone.context.addInitScript(haveCores, 4);
  await phone.context.addInitScript(() => {
    window.Worker = class extends Worker {
      /** @param {ConstructorParameters<typeof Worker>} details */
      constructor(...details) {
        super(...details);
        this.addEventListener("message", ({ data }) => watched.calls.push(data.error ?? "module"));
      }
    };
  });
  const tab = await phone.open();
  await until(() => tab.page.workers().length === 0);
  assert.ok(phone.requests.some((url) => url.endsWith("rehearsal-worker.js")));
  assert.deepEqual(await tab.page.evaluate(() => watched.calls), ["module"]);
  assert.deepEqual(await tab.savedGames(), []);
});

test("a fault in mid-game says so, and the game opens again", async (phone) => {
  const tab = await phone.open(openGame({}));
  await tab.play("d4-e5");
  await tab.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error("a fault in the test");
    };
  });
  await tab.play("f6");
  await tab.page.getByRole("link", { name: "Open it again" }).tap();
  await tab.ready();
  assert.equal(await tab.board(), boardAfter(["d4-e5"]));
  phone.expectErrors(/a fault in the test/);
});

test("a clock that is set before 1970 stops nothing", async (phone) => {
  await phone.context.addInitScript(() => {
    const LONG_AGO = -1e11;
    const construct = (/** @type {DateConstructor} */ date, /** @type {unknown[]} */ given) =>
      Reflect.construct(date, given.length > 0 ? given : [LONG_AGO]);
    Date.now = () => LONG_AGO;
    Object.assign(window, { Date: new Proxy(Date, { construct }) });
  });
  const tab = await phone.open();
  await tab.startTwoPlayers();
  await tab.play("d4-e5");
  await tab.reload();
  assert.equal(await tab.board(), boardAfter(["d4-e5"]));
});
