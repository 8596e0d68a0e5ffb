// The event loop's share of the app: frames while something moves, and nothing at rest.

import { showTrouble } from "./elements.js";
import { updateMirror } from "./mirror.js";

/** @import { Session } from "./app.js" */

/** In a long animation, such as a replay, the mirror is brought up to date this often, in milliseconds. */
const LONGEST_UNMIRRORED = 700;
/** A database that does not answer holds the app up for no longer than this. */
const LONGEST_WAIT = 2000;

/** @typedef {(session: Session) => void} AppEvent */

export class Loop {
  /** @type {Session | undefined} */
  #session;
  #afterEvent = () => {};
  #paused = false;
  #awaitsFrame = false;
  #slices = new MessageChannel();
  #timer = 0;
  #mirrorTimer = 0;
  /** Whether an event may have changed the screen since it was mirrored. */
  #changed = true;
  #mirroredAt = 0;
  /** A drag rests between every two frames, so it is mirrored when it ends. */
  #isDragging = false;
  #waits = 0;
  /** @type {AppEvent[]} What has come during a wait, frames included. */
  #delayed = [];

  get isRunning() {
    return this.#session !== undefined;
  }

  /**
   * @param {Session} session
   * @param {() => void} afterEvent Called whenever the app may have changed.
   */
  start(session, afterEvent) {
    this.#session = session;
    this.#afterEvent = afterEvent;
    this.#slices.port1.onmessage = this.#drawAwaited;
    document.addEventListener("visibilitychange", () => this.#followVisibility());
    this.drawNow();
    this.#followVisibility();
  }

  /**
   * Passes an event to the app.
   * @param {AppEvent} event
   */
  run(event) {
    this.#changed = true;
    this.#isDragging = false;
    this.runUnmirrored(event);
  }

  /** @param {AppEvent} event */
  runDrag(event) {
    this.#isDragging = true;
    this.runUnmirrored(event);
  }

  /**
   * The same for one of a stream of events, such as a wheel's, which is mirrored when the screen comes to rest.
   * @param {AppEvent} event
   */
  runUnmirrored(event) {
    if (this.#waits > 0) this.#delayed.push(event);
    else this.#pass(event);
  }

  /**
   * Passes an event to the app, ahead of any that a wait has delayed.
   * @param {AppEvent} event
   */
  runFirst(event) {
    this.#changed = true;
    this.#pass(event);
  }

  /**
   * Delays every event and frame until something has ended.
   * @param {Promise<void>} ending
   */
  waitFor(ending) {
    this.#waits += 1;
    let timer = 0;
    const givenUp = new Promise((resolve) => {
      timer = setTimeout(resolve, LONGEST_WAIT);
    });
    void Promise.race([ending, givenUp]).then(() => {
      clearTimeout(timer);
      this.#waits -= 1;
      if (this.#waits === 0) for (const event of this.#delayed.splice(0)) this.run(event);
    });
  }

  /** @param {unknown} error A call that was cut short leaves the module's memory in no state to go on. */
  stop(error) {
    this.#session = undefined;
    showTrouble("stopped", error);
  }

  drawNow() {
    this.runUnmirrored((session) => {
      session.drawFrame();
      if (session.isDrawing()) return;
      const overdue = performance.now() - this.#mirroredAt > LONGEST_UNMIRRORED;
      if (this.#changed || overdue || !(this.#isDragging || session.wantsFrame())) this.#mirrorSoon();
    });
  }

  #drawAwaited = () => {
    this.#awaitsFrame = false;
    this.drawNow();
  };

  /** @param {AppEvent} event */
  #pass(event) {
    const session = this.#session;
    if (!session) return;
    try {
      event(session);
      this.#schedule(session);
      this.#afterEvent();
    } catch (error) {
      this.stop(error);
    }
  }

  #followVisibility() {
    if (this.#paused === document.hidden) return;
    this.#paused = document.hidden;
    this.run((session) => (this.#paused ? session.pause() : session.resume()));
  }

  /** @param {Session} session */
  #schedule(session) {
    clearTimeout(this.#timer);
    if (this.#paused || this.#awaitsFrame) return;
    const delay = session.runTimers();
    if (session.wantsFrame()) {
      this.#awaitsFrame = true;
      // A message comes after any input, and sooner than a timer.
      if (session.isDrawing()) this.#slices.port2.postMessage(null);
      else requestAnimationFrame(this.#drawAwaited);
    } else {
      if (this.#changed) this.#mirrorSoon();
      if (delay !== undefined) this.#timer = setTimeout(() => this.runUnmirrored(() => {}), delay);
    }
  }

  /** The picture goes out first. */
  #mirrorSoon() {
    this.#mirrorTimer ||= setTimeout(() => {
      this.#mirrorTimer = 0;
      this.#changed = false;
      this.#mirroredAt = performance.now();
      this.runUnmirrored((session) => updateMirror(JSON.parse(session.describe())));
    });
  }
}
