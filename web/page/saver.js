// Decides when the store's changes go to the database: at once, and again later if that fails.

export class Saver {
  #database;
  #saves;
  #onRoundEnded;
  #saving = false;
  #retry = 0;
  #askedToPersist = false;

  /**
   * @param {import("./database.js").Database} database
   * @param {import("./app.js").Saves} saves
   * @param {() => void} onRoundEnded The store may then have something to tell the player.
   */
  constructor(database, saves, onRoundEnded) {
    this.#database = database;
    this.#saves = saves;
    this.#onRoundEnded = onRoundEnded;
  }

  isDone() {
    return !this.#saving && this.#saves.nextRoundIn() === undefined;
  }

  saveChanges() {
    if (!this.#saving && this.#saves.takeRequest()) void this.#save();
  }

  async #save() {
    clearTimeout(this.#retry);
    this.#saving = true;
    const committed = await this.#database
      .write((rows) => this.#saves.beginRound(rows))
      .then(
        () => true,
        () => false,
      );
    this.#saves.finishRound(committed);
    this.#saving = false;
    const delay = this.#saves.nextRoundIn();
    if (delay !== undefined) this.#retry = setTimeout(() => this.#save(), delay);
    this.#askToPersist();
    this.#onRoundEnded();
  }

  /** Some browsers ask the user, so this waits until there is something to keep. */
  #askToPersist() {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }
}
