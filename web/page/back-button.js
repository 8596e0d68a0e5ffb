// Makes the browser's Back the app's. Away from Home there is one extra entry in the history, for Back to take.

import { takeLink } from "./links.js";

const INSIDE = "inside";
/** The entry that a link adds when it opens in a running app. Nobody stays on it. */
const LINK = "link";

export class BackButton {
  /** Whether a step that the app asked for has yet to arrive. */
  #stepping = false;
  /** Whether the extra entry has just been left, and so lies one step ahead. */
  #justLeft = false;
  #atHome = true;

  /**
   * @param {() => void} goBack It must end in a call of `follow`.
   * @param {(link: string | undefined) => void} openLink
   */
  constructor(goBack, openLink) {
    addEventListener("popstate", () => {
      // A link raises this event too, and is no press of Back.
      if (location.hash || history.state === LINK) {
        const link = takeLink();
        history.replaceState(LINK, "");
        this.#stepping = true;
        history.back();
        return openLink(link);
      }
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
