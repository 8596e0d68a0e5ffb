// The canvas, and the browser's size and settings.

import { app, canvas, letter, safeArea } from "./elements.js";

/** An iPhone or iPad refuses a larger canvas. */
const MOST_PIXELS = 16_000_000;
const USUAL_LETTER = 16;
const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {ReturnType<typeof readScreen>} Screen */

export function readScreen() {
  const { width, height } = app.getBoundingClientRect();
  const safe = safeArea.getBoundingClientRect();
  const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  /** @param {number} side */
  const inPixels = (side) => Math.max(1, Math.round(side * scale));
  return {
    size: /** @type {const} */ ([inPixels(width), inPixels(height)]),
    scale,
    insets: [safe.top, width - safe.right, height - safe.bottom, safe.left].map((inset) =>
      Math.max(0, inset),
    ),
    fontScale: letter.getBoundingClientRect().width / USUAL_LETTER,
    dark: dark.matches,
    reducedMotion: reducedMotion.matches,
    languages: navigator.languages,
  };
}

/**
 * @param {Screen} first
 * @param {(screen: Screen) => void} redraw Called when the screen has changed, or has lost its pixels.
 */
export function watchScreen(first, redraw) {
  let last = JSON.stringify(first);
  const check = () => {
    const screen = readScreen();
    if (app.hidden || JSON.stringify(screen) === last) return;
    last = JSON.stringify(screen);
    redraw(screen);
  };
  const observer = new ResizeObserver(check);
  for (const element of [app, safeArea, letter]) observer.observe(element);
  for (const query of [dark, reducedMotion]) query.addEventListener("change", check);
  // A half turn moves the notch and changes no size.
  for (const type of ["resize", "orientationchange", "languagechange"]) addEventListener(type, check);
  const watchDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
      once: true,
    });
    check();
  };
  watchDensity();
  const restore = () => document.hidden || app.hidden || redraw(readScreen());
  canvas.addEventListener("contextrestored", restore);
  // Safari may drop the pixels of a page that is out of sight, and does not say so.
  document.addEventListener("visibilitychange", restore);
}

/**
 * Gives the canvas one pixel for each of the device's. A new size clears it.
 * @param {Screen} screen
 */
function fitCanvas({ size: [width, height], scale }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / scale}px`, height: `${height / scale}px` });
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {() => Screen} screen The one that the app is drawing for.
 * @returns {import("./app.js").Canvas}
 */
export function createCanvas(memory, screen) {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("the browser gave no canvas");
  /** @type {Screen | undefined} */
  let fitted;
  return {
    show(address, x, y, width, height) {
      // The old picture stays until the new one is ready.
      if (fitted !== screen()) {
        fitted = screen();
        fitCanvas(fitted);
      }
      // A view cannot be kept, since it is emptied when the memory grows.
      const row = 4 * canvas.width;
      const rows = new Uint8ClampedArray(memory.buffer, address >>> 0, height * row);
      // Safari may send all that it is given to another process, however little of it is wanted.
      context.putImageData(new ImageData(rows, canvas.width), 0, y, x, 0, width, height);
    },
  };
}
