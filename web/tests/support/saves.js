// Saved files for a test to start from, in the forms of docs/saves.md and docs/web.md.

const FIRST_PLAYER = "0000000000000001";
const GAME = "00000000000000a1";
/** White can leap from d4 to f6, and on from there. */
export const CHAIN = "bbb/b1b/b3b/2b1b/1bb2/ww1ww/w1w1w/www/www w 0 -";

/** @typedef {Record<string, string>} Files */

/** @param {object} fields */
const file = (fields) => JSON.stringify({ version: 1, ...fields }, null, 1);

/** A player who has done nothing yet, and is past the first launch's question. */
export const NEWCOMER = { [`players/${FIRST_PLAYER}.json`]: file({}) };

/**
 * The app as it was left on the board.
 * @param {{ against?: number, start?: string, seed?: number, moves?: string[] }} game Without a level, it is for two players.
 * @param {object} [settings]
 * @returns {Files}
 */
export function openGame({ against, ...game }, settings = {}) {
  const seats = [{ player: FIRST_PLAYER }, against ? { computer: against } : "guest"];
  return {
    "settings.json": file({ game_open: true, warnings: false, praise: false, ...settings }),
    [`players/${FIRST_PLAYER}.json`]: file({ current_game: GAME }),
    [`games/${GAME}.json`]: file({ seats, ...game }),
  };
}

/**
 * Runs in the page.
 * @param {Files} files
 */
export function writeDatabase(files) {
  const opening = indexedDB.open("sixteen-soldiers", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("files", { keyPath: "path" });
    store.createIndex("revision", "revision");
    for (const [path, text] of Object.entries(files))
      store.put({ path, bytes: new TextEncoder().encode(text), revision: 1 });
  };
  return new Promise((resolve) => {
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

/**
 * Runs in the page. It queues behind any save that has begun.
 * @returns {Promise<Files>}
 */
export function readDatabase() {
  const opening = indexedDB.open("sixteen-soldiers", 1);
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const reading = opening.result.transaction("files").objectStore("files").getAll();
      reading.onsuccess = () => {
        const rows = reading.result.filter(({ bytes }) => bytes);
        resolve(Object.fromEntries(rows.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)])));
      };
      opening.result.close();
    };
  });
}
