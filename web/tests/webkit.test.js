import assert from "node:assert/strict";
import { test } from "node:test";
import { Host } from "./support/host.js";
import { boardAfter, nativeMove } from "./support/native.js";
import { buttonNames, until } from "./support/reading.js";
import { openGame, readDatabase, writeDatabase } from "./support/saves.js";
import { WebKit } from "./support/webkit.js";

test("in WebKit it draws, plays the native engine's moves, saves, opens with the server gone, follows a link and goes Back", async (context) => {
  const [host, webkit] = [await Host.start(), new WebKit()];
  context.after(() => Promise.all([host.stop(), webkit.stop()]));
  await webkit.start();
  await webkit.send("POST", "url", { url: `${host.origin}/blank.html` });
  await webkit.evaluate(writeDatabase, openGame({ against: 11, seed: 16 }));
  await webkit.send("POST", "url", { url: host.url });

  /** @type {string[]} */
  const moves = [];
  const reached = async () => {
    const expected = boardAfter(moves);
    await until(async () => (await webkit.board()) === expected, `the board after ${moves.join(" ")}`);
    await until(async () =>
      (await webkit.evaluate(buttonNames)).some((name) => /can (move|go here)/.test(name)),
    );
  };
  const playTurn = async () => {
    const move = nativeMove(moves, 8, 1);
    for (const point of move.split(/[-x]/)) await webkit.press(`${point}, `);
    moves.push(move, nativeMove([...moves, move], 11, 16));
    await reached();
  };
  await playTurn();
  await playTurn();
  await webkit.photograph("webkit-game");
  const [white, black] = await webkit.evaluate(() =>
    ["e1", "e9"].map((point) => {
      const { x, y, width, height } =
        document.querySelector(`[aria-label^=${point}]`)?.getBoundingClientRect() ?? new DOMRect();
      return document
        .querySelector("canvas")
        ?.getContext("2d")
        ?.getImageData(x + width / 2, y + height / 2, 1, 1).data[1];
    }),
  );
  assert.ok(Number(white) > 205 && Number(black) < 100, `the stones' shades are ${white} and ${black}`);

  await until(() => webkit.evaluate(() => navigator.serviceWorker.controller !== null));
  await until(async () =>
    Object.values(await webkit.evaluate(readDatabase)).some((text) => text.includes(JSON.stringify(moves))),
  );
  host.stop();
  await webkit.send("POST", "refresh", {});
  await reached();
  await playTurn();

  const record = encodeURIComponent("1. f4-e5 d6xf4");
  await webkit.evaluate((link) => location.assign(link), `#game=${record}`);
  await until(async () => (await webkit.evaluate(buttonNames)).includes("Add it"));
  await until(() => webkit.evaluate(() => history.state === "inside"));
  await webkit.evaluate(() => history.back());
  await reached();
  await until(() => webkit.evaluate(() => history.state === "inside"));

  await webkit.evaluate(() => history.back());
  await until(async () => (await webkit.evaluate(buttonNames)).includes("Map"));
  await webkit.photograph("webkit-home");
});
