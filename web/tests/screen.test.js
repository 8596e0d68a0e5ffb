// The browser's size and settings.

import assert from "node:assert/strict";
import { boardAfter } from "./support/native.js";
import { phoneTests, UPRIGHT } from "./support/phone.js";
import { pointName, until } from "./support/reading.js";
import { openGame } from "./support/saves.js";

const test = phoneTests();
const CORNER = { x: 1, y: 1 };

/** @param {number[]} colour */
const brightness = (colour) => colour.reduce((sum, part) => sum + part) / 3;

test(
  "the board is drawn at device pixels where its points lie, before and after a rotation",
  async (phone) => {
    const tab = await phone.open(openGame({}));
    for (const viewport of [UPRIGHT, { width: UPRIGHT.height, height: UPRIGHT.width }]) {
      await tab.page.setViewportSize(viewport);
      const wanted = String([2 * viewport.width, 2 * viewport.height]);
      await until(() =>
        tab.page
          .locator("canvas")
          .evaluate(
            (/** @type {HTMLCanvasElement} */ canvas, size) => String([canvas.width, canvas.height]) === size,
            wanted,
          ),
      );
      await tab.settle();
      for (const [point, isWhite] of Object.entries({ c1: true, g4: true, c6: false, g9: false })) {
        const shade = brightness(await tab.colourAt(await tab.centre(pointName(point))));
        assert.ok(isWhite ? shade > 205 : shade < 100, `${point} has a brightness of ${shade}`);
      }
    }
    await tab.play("d4-e5");
    assert.equal(await tab.board(), boardAfter(["d4-e5"]));
    await tab.photograph("sideways");
  },
  { deviceScaleFactor: 2 },
);

test(
  "the last row and column are painted at a scale that is no whole number",
  async (phone) => {
    const tab = await phone.open();
    assert.deepEqual(await tab.colourAt({ x: 410.9, y: 913.7 }), await tab.colourAt(CORNER));
  },
  { viewport: { width: 411, height: 914 }, deviceScaleFactor: 2.625 },
);

test("a canvas that lost its pixels out of sight is painted again, with no word from the browser", async (phone) => {
  const tab = await phone.open(openGame({}));
  const picture = () =>
    tab.page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  await tab.play("d4-e5");
  const before = await picture();
  await tab.setHidden(true);
  await tab.page.evaluate(() =>
    document.querySelector("canvas")?.getContext("2d")?.clearRect(0, 0, 1e4, 1e4),
  );
  assert.ok((await picture()) !== before);
  await tab.setHidden(false);
  assert.ok((await picture()) === before);
});

test("the canvas is handed only the rows that have changed", async (phone) => {
  const tab = await phone.open(openGame({}));
  await tab.page.evaluate(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (
      /** @type {[ImageData, ...number[]]} */ ...picture
    ) {
      Reflect.apply(putImageData, this, picture);
      watched.calls.push(picture[0].height - Number(picture[6]));
    };
  });
  await tab.play("d4-e5");
  assert.deepEqual(await tab.page.evaluate(() => [...new Set(watched.calls)]), [0]);
});

test("controls keep clear of a notch and a home bar", async (phone) => {
  const tab = await phone.open(openGame({}));
  const top = async () => (await tab.box({ id: "far-hint" })).y;
  assert.ok((await top()) < 60);
  await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 60, bottom: 40 } });
  await until(async () => (await top()) >= 60);
  const { y, height } = await tab.box({ id: "hint" });
  assert.ok(y + height <= UPRIGHT.height - 40);
});

test("dark mode is followed at once, by the browser's bars too", async (phone) => {
  const tab = await phone.open();
  assert.ok(brightness(await tab.colourAt(CORNER)) > 200);
  await tab.page.emulateMedia({ colorScheme: "dark" });
  await until(async () => brightness(await tab.colourAt(CORNER)) < 40);
  await tab.settle();
  const bars = await tab.page.locator("meta[name=theme-color]").getAttribute("content");
  assert.equal(bars, `rgb(${await tab.colourAt(CORNER)})`);
  await tab.photograph("dark");
});

test("the language is the first of the browser's that the app has", async (phone) => {
  await phone.context.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["de-DE", "bn-BD", "en"] }),
  );
  const tab = await phone.open();
  await tab.shows("ষোলো গুটি");
  assert.equal(await tab.page.title(), "ষোলো গুটি");
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "bn");
  await tab.photograph("bengali");
});

test("the browser's text size is followed", async (phone) => {
  const tab = await phone.open();
  await tab.tapEach("Settings", "About");
  const height = async () => (await tab.page.getByText(/^No account/).boundingBox())?.height ?? 0;
  const usual = await height();
  await tab.devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await until(async () => (await height()) > 2 * usual);
});

test("a stone glides unless the browser asks for reduced motion", async (phone) => {
  // The clock goes by frames, so that a busy machine skips none.
  await phone.context.addInitScript(() => {
    performance.now = () => 16 * watched.frames.length;
  });
  const tab = await phone.open(openGame({}));
  const [from, to] = [await tab.centre(pointName("d4")), await tab.centre(pointName("e5"))];
  await tab.page.evaluate(
    ({ x, y }) => {
      const { putImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...picture) {
        Reflect.apply(putImageData, this, picture);
        watched.calls.push([...this.getImageData(x, y, 1, 1).data.slice(0, 3)]);
      };
    },
    { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
  );
  for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
    await tab.page.emulateMedia({ reducedMotion });
    await tab.play("d4");
    await tab.page.evaluate(() => watched.calls.splice(0));
    await tab.play("e5");
    const halfway = /** @type {number[][]} */ (await tab.page.evaluate(() => watched.calls));
    assert.equal(
      halfway.some((colour) => brightness(colour) > 205),
      reducedMotion !== "reduce",
      halfway.join(" "),
    );
    await tab.tapEach({ id: "undo" }, "Yes");
  }
});

test("About shows Slint's logo, as its licence asks", async (phone) => {
  const tab = await phone.open();
  await tab.tapEach("Settings", "About");
  const logo = (await tab.page.getByText("#MadeWithSlint").boundingBox()) ?? assert.fail();
  await until(() =>
    tab.page.evaluate(({ x, y, width, height }) => {
      const pixels =
        document.querySelector("canvas")?.getContext("2d")?.getImageData(x, y, width, height).data ?? [];
      const isBlue = (/** @type {number} */ red, /** @type {number} */ index) =>
        index % 4 === 0 && (pixels[index + 2] ?? 0) > red + 100;
      return [...pixels].filter(isBlue).length > 100;
    }, logo),
  );
  await tab.photograph("about");
});

test("every page that Home leads to is drawn", async (phone) => {
  const tab = await phone.open();
  const ways = [
    ["Computer", "Game options", "Custom"],
    ["Two players", "Game options"],
    ["Settings", "Language"],
    ["Learn", "Lessons"],
    ["Learn", "Puzzles"],
    ["Learn", "How to play", "The game's story"],
  ];
  for (const way of ways) {
    await tab.tapEach(...way);
    assert.equal(await tab.button("Saved games").count(), 0, way.join());
    await tab.tapEach(...way.map(() => "Back"));
  }
});
