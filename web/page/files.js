// Hands a backup to the browser's downloads, and lets the player choose one.

/** A browser may still be asking where to keep the file, so its bytes stay for this many milliseconds. */
const KEPT = 10 * 60_000;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
}

/** It lasts as long as the page, since a browser may forget a choice whose input has been collected. */
const input = Object.assign(document.createElement("input"), { type: "file" });

/**
 * @param {import("./loop.js").Loop} loop
 * @param {number} limit A file of more bytes than this is not read.
 */
export function openFile(loop, limit) {
  input.value = "";
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    const contents = file.size > limit ? undefined : await file.arrayBuffer().catch(() => undefined);
    loop.run((session) => session.picked(contents && new Uint8Array(contents), file.size > limit));
  };
  input.click();
}
