// Turns Chromium's trace into frames. A frame is all that the page's thread ran since the one before: events, timers,
// drawing, the mirror, and the browser's own layout and painting. A slice of drawing ends a frame too, since input and
// the display may come between two.

/**
 * @typedef {object} Frame
 * @property {number} work Milliseconds of processor time.
 * @property {number} time Milliseconds by the clock, without the waits between its tasks.
 * @property {number} end Milliseconds by the clock since the section began.
 * @property {number} pixels How many it put on the canvas.
 * @property {boolean} isLifted Whether a finger has lifted since the section began.
 *
 * @typedef {object} TraceEvent
 * @property {string} name
 * @property {number} tid
 * @property {number} pid
 * @property {number} ts
 * @property {number} [dur]
 * @property {number} [tdur]
 * @property {{ src_file?: string, data?: { message?: string, type?: string } }} args
 */

export const CATEGORIES = ["toplevel", "devtools.timeline"];
const TASK = "ThreadControllerImpl::RunTask";

/** Runs in the page before the app, and leaves a mark in the trace for all that it paints, and for each slice. */
export function markPainting() {
  const { prototype } = CanvasRenderingContext2D;
  const put = prototype.putImageData;
  prototype.putImageData = function (/** @type {any[]} */ ...details) {
    const [image, , , , , width = image.width, height = image.height] = details;
    console.timeStamp(`painted ${width * height}`);
    Reflect.apply(put, this, details);
  };
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (/** @type {any[]} */ ...details) {
    console.timeStamp("sliced");
    Reflect.apply(post, this, details);
  };
  console.timeStamp("section launch");
}

/**
 * The frames after each `console.timeStamp("section NAME")`, by that name. What follows the last counts as one more.
 * @param {Buffer} trace
 */
export function sectionsOf(trace) {
  /** @type {TraceEvent[]} */
  const all = JSON.parse(String(trace)).traceEvents;
  const said = (/** @type {TraceEvent} */ { name, args }) =>
    (name === "TimeStamp" && args.data?.message) || "";
  const { pid, tid } = all.find((event) => said(event).startsWith("painted")) ?? {};
  // A task is taken at its end, and so after all that happened in it.
  const moment = (/** @type {TraceEvent} */ { name, ts, dur = 0 }) => (name === TASK ? ts + dur + 0.5 : ts);
  const events = all
    .filter((event) => event.pid === pid && event.tid === tid)
    .sort((a, b) => moment(a) - moment(b));

  /** @type {Map<string, Frame[]>} */
  const sections = new Map();
  /** @type {Frame[]} */
  let frames = [];
  let begun = 0;
  let [frame, isDrawn] = [{ work: 0, time: 0, end: 0, pixels: 0, isLifted: false }, false];
  for (const event of events) {
    const [word, ...rest] = said(event).split(" ");
    if (word === "section") {
      frame = { work: 0, time: 0, end: 0, pixels: 0, isLifted: false };
      [frames, begun] = [[frame], event.ts];
      sections.set(rest.join(" "), frames);
    } else if (word === "painted" || word === "sliced" || event.name === "FireAnimationFrame") {
      frame.pixels += Number(rest[0] ?? 0);
      isDrawn = true;
    } else if (event.name === "EventDispatch" && event.args.data?.type === "pointerup") {
      frame.isLifted = true;
    } else if (event.name === TASK && (isDrawn || !isTheDrivers(event))) {
      frame.work += (event.tdur ?? 0) / 1000;
      frame.time += (event.dur ?? 0) / 1000;
      frame.end = (moment(event) - begun) / 1000;
      if (!isDrawn) continue;
      [frame, isDrawn] = [{ work: 0, time: 0, end: 0, pixels: 0, isLifted: frame.isLifted }, false];
      frames.push(frame);
    }
  }
  return sections;
}

/** @param {TraceEvent} task */
const isTheDrivers = ({ args }) => /devtools|inspector/.test(args.src_file ?? "");

/**
 * The processor time to the end of the first frame that paints.
 * @param {Frame[]} frames
 */
export function workUntilPainted(frames) {
  const first = frames.findIndex(({ pixels }) => pixels > 0);
  return frames.slice(0, first + 1).reduce((total, { work }) => total + work, 0);
}
