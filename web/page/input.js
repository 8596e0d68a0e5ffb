// Fingers, the mouse, the keyboard and a screen reader's presses.

import { isWebKit } from "./browser.js";
import { app, mirror } from "./elements.js";
import { unlockSound } from "./sound.js";
import { followScreenReader, unlockVoice } from "./voice.js";

/** A click this soon after a release, in milliseconds, is that release over again. */
const ECHO = 400;
/** The pixels for each unit of `WheelEvent.deltaMode`. */
const WHEEL_UNITS = [1, 20, 400];

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.control : undefined);

/**
 * Whether a screen reader made up this press. VoiceOver's finger has no size, and the mouse that Chromium makes up
 * has no pressure. Nor has a real mouse in Safari.
 * @param {PointerEvent} event
 */
const isFeigned = ({ pointerType, width, height, pressure }) =>
  pressure === 0 &&
  pointerType !== "pen" &&
  (Math.max(width, height) < 1 || (pointerType === "mouse" && !isWebKit));

/** @param {import("./loop.js").Loop} loop */
export function listenForInput(loop) {
  let releasedAt = Number.NEGATIVE_INFINITY;
  /** @type {Set<number>} */
  const held = new Set();
  /** Whether the last press is left to its click, since its place may not be its control's. */
  let awaitsClick = false;

  app.addEventListener("pointerdown", (event) => {
    // Only a screen reader can touch a control that is scrolled away.
    awaitsClick = isFeigned(event) || /** @type {Element} */ (event.target).matches(".out-of-view");
    if (event.button !== 0 || awaitsClick) return;
    held.add(event.pointerId);
    // The element under the finger may leave the mirror before the finger lifts.
    if (event.isTrusted) app.setPointerCapture(event.pointerId);
    loop.runUnmirrored((session) => session.point(event));
  });
  app.addEventListener("pointermove", (event) => {
    if (held.has(event.pointerId)) loop.runDrag((session) => session.point(event));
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
    const isEcho = !awaitsClick && event.timeStamp - releasedAt < ECHO;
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
  const cancel = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
  for (const type of ["mousedown", "contextmenu", "gesturestart"]) app.addEventListener(type, cancel);
  // On an iPhone a drag from the edge would go Back too. A touch that is cancelled has no click.
  for (const type of ["touchstart", "touchend"]) {
    app.addEventListener(type, (event) => awaitsClick || cancel(event), { passive: false });
  }
}
