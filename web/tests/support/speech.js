// A stand-in for `speechSynthesis`, since a headless browser has no voices.

/** @import { BrowserContext, Page } from "playwright-core" */
/** @typedef {Partial<SpeechSynthesisVoice> & { lang: string }} Voice Unless it says otherwise, it works offline. */

/**
 * Runs in the page before the app.
 * @param {Voice[]} installed
 */
function standIn(installed) {
  class Utterance {
    lang = "";
    /** @type {SpeechSynthesisVoice | null} */
    voice = null;
    /** @type {((event: { error: string }) => void) | null} */
    onerror = null;

    /** @param {string} text */
    constructor(text) {
      this.text = text;
    }
  }

  /** @type {Utterance[]} An utterance never ends by itself, so a test sees whether it was stopped. */
  const queue = [];
  const fail = (/** @type {Utterance} */ utterance, /** @type {string} */ error) =>
    queueMicrotask(() => utterance.onerror?.({ error }));
  let voices = installed;
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () =>
      voices.map((voice) => ({ name: voice.lang, localService: true, default: false, ...voice })),
    /** @param {Utterance} utterance */
    speak(utterance) {
      if (speech.refuses) return fail(utterance, "not-allowed");
      queue.push(utterance);
      speech.begun.push({ text: utterance.text, lang: utterance.lang, voice: utterance.voice?.name });
    },
    cancel() {
      for (const utterance of queue.splice(0)) fail(utterance, "interrupted");
    },
  });
  window.speech = {
    begun: [],
    refuses: false,
    saying: () => queue.map(({ text }) => text).filter(Boolean),
    install(changed) {
      voices = changed;
      synthesis.dispatchEvent(new Event("voiceschanged"));
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  Object.defineProperty(window, "SpeechSynthesisUtterance", { value: Utterance });
}

/**
 * Gives these voices to every tab that is opened from now on.
 * @param {BrowserContext} context
 * @param {Voice[]} voices
 */
export const giveVoices = (context, voices) => context.addInitScript(standIn, voices);

/** @param {Page} page Gives every sentence that it has begun to say. */
export const said = (page) => page.evaluate(() => speech.begun.map(({ text }) => text).filter(Boolean));

/** @param {Page} page Gives the sentences that it has begun and not stopped. */
export const saying = (page) => page.evaluate(() => speech.saying());
