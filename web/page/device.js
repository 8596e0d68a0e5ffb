// Vibration, the clipboard, sharing and files, each where the browser has it.

import { openFile, saveFile } from "./files.js";
import { play, silence } from "./sound.js";
import { canSpeak, say, speaks, stopSpeaking } from "./voice.js";

/**
 * @param {import("./loop.js").Loop} loop
 * @returns {import("./app.js").Device}
 */
export function createDevice(loop) {
  // As async functions these also reject where the browser has no such service, and never answer at once.
  const write = async (/** @type {string} */ text) => navigator.clipboard.writeText(text);
  const read = async () => navigator.clipboard.readText();
  const share = async (/** @type {string} */ text) => navigator.share({ text });

  /** @param {string} text */
  async function copy(text) {
    const done = await write(text).then(
      () => true,
      () => false,
    );
    loop.run((session) => session.copied(done));
  }

  return {
    play,
    silence,
    canSpeak,
    speaks,
    say,
    stopSpeaking,
    copy,
    saveFile,
    openFile: (limit) => openFile(loop, limit),
    async paste() {
      const text = await read().catch(() => undefined);
      loop.run((session) => session.pasted(text));
    },
    canShare: () => "share" in navigator,
    // An abort is the user closing the share sheet.
    share: (text) => share(text).catch((error) => (error.name === "AbortError" ? undefined : copy(text))),
    sharePicture(name, png) {
      const files = [new File([png], name, { type: "image/png" })];
      if (!navigator.canShare?.({ files })) return false;
      const copy = png.slice();
      navigator.share({ files }).catch((error) => error.name === "AbortError" || saveFile(name, copy));
      return true;
    },
    address: () => location.origin + location.pathname,
    canVibrate: () => "vibrate" in navigator,
    vibrate(milliseconds) {
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
    },
    setDark(dark) {
      document.documentElement.style.colorScheme = dark ? "dark" : "light";
    },
  };
}
