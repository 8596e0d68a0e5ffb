// Fetches and compiles the module while the page loads its scripts. Its one message says if there is a core to spare.

async function compile() {
  const response = await fetch(new URL("app_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  // Streaming is quicker, but needs a type that not every host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

self.onmessage = async ({ data: hasSpareCore }) => {
  const rehearsal = hasSpareCore ? import("./rehearsal-worker.js").catch(() => {}) : undefined;
  try {
    const module = await compile();
    postMessage({ module });
    (await rehearsal)?.rehearse(module);
  } catch (error) {
    // Once the page has its module it pays no heed, since it can do without a rehearsal.
    postMessage({ error: String(error) });
  }
  close();
};
