// The saves in IndexedDB. The layout is a released format, which docs/web.md describes.

const NAME = "sixteen-soldiers";
const FILES = "files";
const REVISION = "revision";
const READ_TRIES = 3;

/** @typedef {{ path: string, bytes: Uint8Array | null, revision: number }} Row */

const exists = async () => (await indexedDB.databases()).some(({ name }) => name === NAME);

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** The latest revision that this tab has read or written. */
  #seen = 0;

  /**
   * Every row. A browser that refuses storage has none, and says so at the first save. It rejects if there are
   * saves that cannot be read, since a blank player must not stand in for them.
   * @returns {Promise<Row[]>}
   */
  async readAll(tries = READ_TRIES) {
    /** @type {Row[]} */
    let all = [];
    try {
      await this.#transact("readonly", (rows) => {
        all = rows;
        return [];
      });
      return all;
    } catch (error) {
      if (tries > 1) return this.readAll(tries - 1);
      if (await exists().catch(() => false)) throw error;
      return [];
    }
  }

  /**
   * Runs one transaction, which keeps other tabs out until it has ended. It rejects if nothing was stored.
   * @param {(changedElsewhere: Row[]) => [string, Uint8Array | null][]} round Gives the files to put.
   */
  write(round) {
    return this.#transact("readwrite", round);
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {Parameters<Database["write"]>[0]} round
   */
  async #transact(mode, round) {
    try {
      this.#connection ??= await this.#open();
      const transaction = this.#connection.transaction(FILES, mode, { durability: "strict" });
      const files = transaction.objectStore(FILES);
      const reading = files
        .index(REVISION)
        .getAll(IDBKeyRange.bound(this.#seen, Number.MAX_SAFE_INTEGER, true));
      let latest = this.#seen;
      // An exception in here aborts the transaction.
      reading.onsuccess = () => {
        latest = reading.result.at(-1)?.revision ?? latest;
        const changed = round(reading.result);
        if (changed.length > 0) latest += 1;
        for (const [path, bytes] of changed) files.put({ path, bytes, revision: latest });
        // The page may be closed before it would commit by itself.
        transaction.commit();
      };
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      this.#seen = latest;
    } catch (error) {
      // The connection may be what failed.
      this.#close();
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    // The database may have been cleared meanwhile, and then counts its revisions afresh.
    this.#seen = 0;
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(NAME, 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore(FILES, { keyPath: "path" }).createIndex(REVISION, REVISION);
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        opening.result.onversionchange = opening.result.onclose = () => this.#close();
        resolve(opening.result);
      };
    });
  }

  #close() {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
