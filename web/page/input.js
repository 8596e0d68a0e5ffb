// Fingers, the mouse, the keyboard and a screen reader's presses.

import { app, mirror } from "./elements.js";
import { unlockSound } from "./sound.js";
import { followScreenReader, unlockVoice } from "./voice.js";

/** A click this soon after a release, in milliseconds, is that release over again. */
const ECHO = 400;
/** The pixels for each unit of `WheelEvent.deltaMode`. */
const WHEEL_UNITS = [1, 20, 400];

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.control : undefined);

/** @param {import("./loop.js").Loop} loop */
export function listenForInput(loop) {
  let releasedAt = Number.NEGATIVE_INFINITY;
  /** @type {Set<number>} */
  const held = new Set();

  app.addEventListener("pointerdown", (event) => {
    // A screen reader may feign a touch on a control that is scrolled away. Its click follows.
    if (event.button !== 0 || /** @type {Element} */ (event.target).matches(".out-of-view")) return;
    held.add(event.pointerId);
    // The element under the finger may leave the mirror before the finger lifts.
    if (event.isTrusted) app.setPointerCapture(event.pointerId);
    loop.runUnmirrored((session) => session.point(event));
  });
  app.addEventListener("pointermove", (event) => {
    if (held.has(event.pointerId)) loop.runUnmirrored((session) => session.point(event));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    app.addEventListener(type, (event) => {
      if (!held.delete(event.pointerId)) return;
      releasedAt = event.timeStamp;
      if (type === "pointerup") unlockSound();
      followScreenReader(false);
      loop.run((session) => session.point(event));
      if (type === "pointerup") unlockVoice();
    });
  }
  addEventListener("blur", () => loop.run((session) => session.cancelTouches()));

  app.addEventListener(
    "wheel",
    (event) => {
      const unit = -(WHEEL_UNITS[event.deltaMode] ?? 1);
      loop.runUnmirrored((session) =>
        session.scroll(event.x, event.y, unit * event.deltaX, unit * event.deltaY),
      );
    },
    { passive: true },
  );

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // A key that is held down would press whatever each press brings up.
    if (event.repeat && ["Enter", " ", "Escape"].includes(event.key)) return event.preventDefault();
    unlockSound();
    const focused = controlOf(event);
    loop.run((session) => {
      if (focused && (event.key === "Enter" || event.key === " ")) session.activate(focused);
      else if (!session.pressKey(event.key, event.shiftKey)) return;
      event.preventDefault();
    });
    unlockVoice();
  });

  mirror.addEventListener("click", (event) => {
    const control = controlOf(event);
    if (!control) return;
    const isEcho = event.timeStamp - releasedAt < ECHO;
    // The click of a real finger or mouse follows its release, and has a count.
    if (!isEcho || event.detail === 0) followScreenReader(true);
    if (isEcho) return;
    unlockSound();
    loop.run((session) => session.activate(control));
  });
  mirror.addEventListener("focusin", (event) => {
    const control = controlOf(event);
    // The mirror itself moves the focus while the app is being read, so this must wait its turn.
    if (control) queueMicrotask(() => loop.run((session) => session.reveal(control)));
  });

  // These would zoom, select, open a menu or move the focus. Safari zooms in spite of `touch-action`.
  for (const type of ["touchend", "mousedown", "contextmenu", "gesturestart"]) {
    app.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}
