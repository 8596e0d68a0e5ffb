// What is measured, and how it is printed.

/** @typedef {{ measure: keyof typeof MEASURES, what: string, work: number }} Sample */

/** Each measure's words, and the most that it should be, as a share of version 0.1.0's. */
const MEASURES = /** @type {const} */ ({
  frame: ["The worst frame after a tap", 1 / 5],
  complete: ["From a tap to the complete screen", 1 / 3],
  scroll: ["A frame of scrolling", 1 / 3],
  repaint: ["A full repaint of the board", 1 / 2],
  launch: ["From launch to the first frame", 1 / 2],
  wait: ["From launch to the first frame, by the clock", undefined],
  moving: ["A frame of moving stones", 1],
});

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * Prints a figure for each build, with the earlier one first, and then their ratio.
 * @param {string} what
 * @param {(number | undefined)[]} figures
 * @param {string} [note]
 */
export function printRow(what, figures, note = "") {
  const [before, now] = figures;
  const ratio = figures.length > 1 ? [before && now !== undefined ? now / before : undefined] : [];
  const cells = [...figures, ...ratio].map((figure) => (figure?.toFixed(2) ?? "-").padStart(9));
  console.log(`${what.padEnd(64)}${cells.join("")}  ${note}`.trimEnd());
}

/**
 * @param {string} title
 * @param {number} builds
 */
export function printHeading(title, builds) {
  const columns = builds > 1 ? ["Before", "Now", "Ratio"] : ["Now"];
  console.log(`\n${title.padEnd(64)}${columns.map((column) => column.padStart(9)).join("")}`);
}

/**
 * Prints the worst samples of each measure, and then each build's worst, with the furthest from its target first.
 * @param {Sample[][]} builds
 * @param {number} rows
 */
export function printMeasures(builds, rows) {
  const table = Object.entries(MEASURES).flatMap(([measure, [words, target]]) => {
    const lists = builds.map((all) =>
      all.filter((sample) => sample.measure === measure).sort((a, b) => b.work - a.work),
    );
    const newest = lists.at(-1) ?? [];
    if (newest.length === 0) return [];
    printHeading(`${words}, ms`, builds.length);
    for (const { what } of newest.slice(0, rows)) {
      printRow(
        `  ${what}`,
        lists.map((list) => list.find((sample) => sample.what === what)?.work),
      );
    }
    printRow(
      `  The median of ${newest.length}`,
      lists.map((list) => median(list.map(({ work }) => work))),
    );
    const worst = lists.map(([first]) => first?.work ?? Number.NaN);
    return target ? [{ words, target, worst, miss: (worst.at(-1) ?? 0) / (worst[0] ?? 0) / target }] : [];
  });
  if (table.length > 0) printHeading("The worst of each, in ms of the page's thread", builds.length);
  for (const { words, target, worst, miss } of table.sort((a, b) => b.miss - a.miss)) {
    printRow(words, worst, builds.length > 1 ? `${miss <= 1 ? "within" : "OVER"} ${target.toFixed(2)}` : "");
  }
}
