// Makes the browser's Back the app's. Away from Home there is one extra entry in the history, for Back to take.

const INSIDE = "inside";

export class BackButton {
  /** Whether a step that the app asked for has yet to arrive. */
  #stepping = false;
  /** Whether the extra entry has just been left, and so lies one step ahead. */
  #justLeft = false;
  #atHome = true;

  /** @param {() => void} goBack It must end in a call of `follow`. */
  constructor(goBack) {
    addEventListener("popstate", () => {
      const byUser = !this.#stepping;
      this.#stepping = false;
      this.#justLeft = byUser && history.state !== INSIDE;
      if (this.#justLeft) goBack();
      else this.follow(this.#atHome);
      this.#justLeft = false;
    });
  }

  /** @param {boolean} atHome */
  follow(atHome) {
    this.#atHome = atHome;
    if (this.#stepping || atHome !== (history.state === INSIDE)) return;
    if (atHome || this.#justLeft) {
      // Chrome's Back skips a page that adds an entry without a touch, so the old one is used again.
      this.#stepping = true;
      history.go(atHome ? -1 : 1);
    } else {
      history.pushState(INSIDE, "");
    }
  }
}
