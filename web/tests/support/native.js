// The native soldiers-engine, as referee and as the standard for the browser's moves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

export const START = "bbb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www";

const engine = () =>
  process.env.NATIVE_ENGINE ?? assert.fail("NATIVE_ENGINE must be the path of soldiers-engine");

/**
 * @param {string[]} commands
 * @returns {string[]} The words after each `response` and `bestmove`.
 */
export function askNative(commands) {
  const output = execFileSync(engine(), { input: `${commands.join("\n")}\n`, encoding: "utf8" });
  assert.doesNotMatch(output, /error/);
  return [...output.matchAll(/^(?:response|bestmove) ?(.*)$/gm)].map((line) => line[1] ?? "");
}

/**
 * The result of a record, as the engine reads it.
 * @param {string} record
 */
export const resultOf = (record) =>
  execFileSync(engine(), ["replay", "-"], { input: record, encoding: "utf8" }).trim().split("\n").at(-1);

/** @param {string[]} moves */
export const after = (moves) => `position startpos${moves.length > 0 ? " moves " : ""}${moves.join(" ")}`;

/**
 * @param {string[]} moves
 * @param {"moves" | "fen" | "result"} query
 */
export const query = (moves, query) => askNative([after(moves), `query ${query}`]).join();

/** @param {string[]} moves */
export const boardAfter = (moves) => query(moves, "fen").split(" ")[0];

/**
 * @param {string[]} moves
 * @param {number} level
 * @param {number | bigint} seed
 */
export const nativeMove = (moves, level, seed) =>
  askNative([
    `setoption name Level value ${level}`,
    `setoption name Seed value ${seed}`,
    after(moves),
    "go",
  ]).join();

/**
 * Each legal move, by the board that it leads to.
 * @param {string[]} moves
 */
export function replies(moves) {
  const legal = query(moves, "moves").split(" ");
  const positions = askNative(legal.flatMap((reply) => [after([...moves, reply]), "query fen"]));
  return new Map(legal.map((reply, index) => [positions[index]?.split(" ")[0], reply]));
}
