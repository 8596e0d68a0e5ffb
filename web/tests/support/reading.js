// Reads the app as a screen reader would. Both browsers' tests use it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Generous, since CI may be busy. No test judges speed. */
export const PATIENCE = 60_000;

/**
 * @template T
 * @param {() => T | Promise<T>} look
 * @param {string} [what]
 * @returns {Promise<NonNullable<T>>} The first result that is not falsy.
 */
export async function until(look, what = String(look)) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** Runs in the page. */
export const buttonNames = () =>
  [...document.querySelectorAll("[role=button]")].map((button) => button.getAttribute("aria-label") ?? "");

/**
 * The stones on the board, as the first field of a position's text.
 * @param {string[]} names
 */
export function boardOf(names) {
  const points = names.filter((name) => /^[a-i][1-9], /.test(name)).sort();
  const rows = [..."987654321"].map((rank) =>
    points
      .filter((name) => name[1] === rank)
      .map((name) => /, (w|b)(hite|lack) stone/.exec(name)?.[1] ?? "."),
  );
  return rows.map((row) => row.join("").replace(/\.+/g, (gap) => String(gap.length))).join("/");
}

/** @param {string} point */
export const pointName = (point) => new RegExp(`^${point}, `);
