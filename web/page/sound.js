// Plays samples. The audio device is released after a short quiet, so that an idle app wakes nothing.

/** How long the device stays open after a sound, in milliseconds. */
const LINGER = 3000;
/** A sound that has waited this long for the device no longer matches the screen. */
const TOO_LATE = 500;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioContext | undefined} One that no touch has unlocked yet. */
let prepared;
let hasRun = false;
let rest = 0;
/** @type {Set<AudioBufferSourceNode>} */
const ringing = new Set();

/** Making a context waits on the device, which the first tap should not. */
export function prepareSound() {
  if (context || !window.AudioContext) return;
  prepared = new AudioContext();
  // An installed app may be allowed to start it at once.
  prepared.suspend().catch(() => {});
}

/** Call this from a touch or a key, since a browser lets sound start from nothing else. */
export function unlockSound() {
  // An alarm or a call takes the device from an iPhone's page, even one that stays in view.
  if ((hasRun && context?.state !== "interrupted") || !window.AudioContext) return;
  context ??= prepared ?? new AudioContext();
  open(context, 0).catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {number} milliseconds
 */
async function open(context, milliseconds) {
  clearTimeout(rest);
  rest = setTimeout(silence, milliseconds + LINGER);
  await context.resume();
  hasRun = true;
}

/**
 * @param {Float32Array} samples Valid only during the call.
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  if (!context) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  const asked = performance.now();
  const start = () => {
    if (performance.now() - asked > TOO_LATE || document.hidden) return;
    ringing.add(source);
    source.onended = () => ringing.delete(source);
    source.connect(source.context.destination);
    source.start();
  };
  // With no audio device the app stays quiet.
  open(context, 1000 * buffer.duration).then(start, () => {});
}

export function silence() {
  clearTimeout(rest);
  for (const source of ringing) source.stop();
  ringing.clear();
  // After a call or another app, an iPhone wants a touch again.
  if (document.hidden) hasRun = false;
  context?.suspend().catch(() => {});
}
