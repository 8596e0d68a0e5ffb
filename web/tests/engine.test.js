// The engine's worker.

import assert from "node:assert/strict";
import { after, askNative, boardAfter, nativeMove, replies } from "./support/native.js";
import { phoneTests } from "./support/phone.js";
import { pointName, until } from "./support/reading.js";
import { openGame } from "./support/saves.js";

const test = phoneTests();
/** No stone is near an enemy, so the computer has a choice of replies. */
const QUIET = "bbb/bbb/bbbbb/5/5/5/wwwww/www/www w 0 -";

/**
 * Runs in the page: the app's own worker plays both sides.
 * @param {{ level: number, seed: string, variant: string, capture: string }} player
 */
async function playInWorker({ level, seed, variant, capture }) {
  const code = /** @type {HTMLScriptElement} */ (document.querySelector("script")).src;
  const worker = new Worker(new URL("engine-worker.js", code), { type: "module" });
  worker.postMessage(
    await WebAssembly.compile(await (await fetch(new URL("app_bg.wasm", code))).arrayBuffer()),
  );
  /** @type {string[]} */
  const moves = [];
  for (;;) {
    const game = JSON.stringify(`[Variant "${variant}"] [Capture "${capture}"] ${moves.join(" ")}`);
    worker.postMessage(`{"Reply":{"level":${level},"game":${game},"seed":${seed}}}`);
    const { data } = await new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: resolve, onerror: reject }),
    );
    const reply = JSON.parse(data.answer).Reply;
    if (reply === null) break;
    moves.push(reply);
  }
  worker.terminate();
  return moves;
}

test("levels 1 to 11 play whole games move for move as the native engine does", async (phone) => {
  const tab = await phone.open();
  const variants = [
    "sholo-guti",
    "sixteen-soldiers",
    "peralikatuma",
    "kotu-ellima",
    "permainan-tabal",
    "alquerque",
    "lau-kata-kati",
    "pretwa",
  ];
  const captures = ["compulsory", "huff", "finish", "optional"];
  // Level 11 is the engine itself, which has a network for each board, so it plays on them all.
  for (const [index, level] of [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, ...variants.map(() => 11)].entries()) {
    const [variant = "", capture = ""] = [variants, captures].map((names) => names[index % names.length]);
    // Beyond 53 bits, so that a seed that passed through a JavaScript number would show.
    const seed = String(0xfedc_ba98_7654_3211n + BigInt(level));
    const moves = await tab.page.evaluate(playInWorker, { level, seed, variant, capture });
    const turns = [...moves, "none"].flatMap((_, made) => [after(moves.slice(0, made)), "go"]);
    const native = askNative([
      `setoption name Variant value ${variant}`,
      `setoption name Capture value ${capture}`,
      `setoption name Level value ${level}`,
      `setoption name Seed value ${seed}`,
      ...turns,
    ]);
    assert.ok(moves.length > 10);
    assert.deepEqual([...moves, "none"], native, `level ${level}, ${variant}, ${capture}`);
  }
});

test("the computer on screen makes the native engine's moves for its saved seed", async (phone) => {
  const tab = await phone.open(openGame({ against: 5, seed: 16 }));
  /** @type {string[]} */
  const moves = [];
  while (moves.length < 10) {
    moves.push(nativeMove(moves, 8, 1));
    await tab.play(moves.at(-1) ?? "");
    moves.push(nativeMove(moves, 5, 16));
    const expected = boardAfter(moves);
    await until(async () => (await tab.board()) === expected, moves.join(" "));
    await tab.settle();
  }
});

test(
  "Undo ends a searching worker, whose move never comes, and the next question starts another",
  async (phone) => {
    const tab = await phone.open(openGame({ against: 12, start: QUIET }));
    const [start, undo, to] = [
      await tab.board(),
      await tab.centre("Undo"),
      await tab.centre(pointName("e4")),
    ];
    // This worker's search never ends, so the test need not race it.
    await phone.context.route(
      "**/engine-worker.js",
      (route) =>
        route.fulfill({
          contentType: "text/javascript",
          body: "onmessage = () => { console.log('searching'); for (;;); }",
        }),
      { times: 1 },
    );
    await tab.play("e3");
    const searching = tab.page.waitForEvent("console", (message) => message.text() === "searching");
    await tab.tapAt(to);
    await searching;
    await tab.shows(/is thinking/);
    await tab.tapAt(undo);
    await until(() => tab.page.workers().length === 0);
    await tab.settle();
    assert.equal(await tab.board(), start);

    await tab.play("e3-e4");
    await tab.shows(/^Leopard moved/);
    assert.equal(tab.page.workers().length, 1);
  },
  { serviceWorkers: "block" },
);

test("a worker that dies in a search is started again, and the game goes on", async (phone) => {
  const tab = await phone.open(openGame({ against: 3 }));
  await tab.tap("Hint");
  const first = await until(() => tab.page.workers()[0]);
  await until(
    async () =>
      !(await tab.page
        .locator("#mirror")
        .getByText(/^(Looking for|Your turn)/)
        .count()),
  );
  await first.evaluate(() => {
    self.postMessage = () => {
      throw new Error("a fault in the test");
    };
  });
  await tab.play("d4-e5");
  const legal = replies(["d4-e5"]);
  await until(async () => legal.has(await tab.board()));
  assert.deepEqual(
    tab.page.workers().map((worker) => worker === first),
    [false],
  );
  phone.expectErrors(/a fault in the test/);
});

test("a review reports its progress from the worker, and then its result", async (phone) => {
  const tab = await phone.open(openGame({ moves: ["d4-e5", "f6xd4", "c3xe5"] }));
  await tab.tapEach("Back", "Saved games", "More");
  await tab.page.getByRole("status").evaluate((region) => {
    new MutationObserver(() => watched.calls.push(region.textContent)).observe(region, { childList: true });
  });
  await tab.tap("Review");
  const said = () => tab.page.evaluate(() => watched.calls.join("\n"));
  await until(async () => /Looking through the game… \d+%.*\n(?!Looking)./.test(await said()));
  assert.equal(await tab.page.getByRole("alert").textContent(), "");
});
