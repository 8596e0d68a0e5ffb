// Keeps one whole version of the app, and serves it with or without a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// web/build fills in these two. The version is also the name of the folder that holds the code.
const VERSION = "@VERSION@";
/** Each file's path, and its hash in the form of `integrity`. */
const FILES = /** @type {Record<string, string>} */ (JSON.parse("@FILES@"));

const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;
/** A host's caches are shared by all its folders, and another may hold another copy of the app. */
const CACHE_PREFIX = `sixteen-soldiers ${FOLDER} `;
const CACHE = CACHE_PREFIX + VERSION;

/** @param {string} url */
const isPage = (url) => [FOLDER, PAGE].includes(url.replace(/[?#].*/, ""));

/**
 * Rejects unless the host has this very version of the file, as it may not in the middle of an upload.
 * @param {string} path
 * @param {string} integrity
 */
async function download(path, integrity) {
  // Some hosts add to every page, so the page need only name this version.
  const response = await fetch(path, {
    cache: "no-cache",
    integrity: isPage(FOLDER + path) ? "" : integrity,
  });
  const body = await response.blob();
  if (!response.ok || (isPage(FOLDER + path) && !(await body.text()).includes(VERSION))) {
    throw new Error(`${path} is not of version ${VERSION}`);
  }
  // A response that came by a redirect could not open a page, but this copy can.
  const type = path.endsWith(".wasm") ? "application/wasm" : body.type;
  return { path, response: new Response(body, { headers: { "content-type": type } }) };
}

async function install() {
  const files = await Promise.all(
    Object.entries(FILES).map(([path, integrity]) => download(path, integrity)),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

/** @param {Request} request */
async function respond(request) {
  // A page of the last version goes on using that version's folder until it is safe to reload.
  const found =
    (await caches.match(isPage(request.url) ? PAGE : request.url, { cacheName: CACHE })) ??
    (request.mode === "navigate" ? undefined : await caches.match(request.url));
  return found ?? fetch(request);
}

async function hasOneTab() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => isPage(url)).length <= 1;
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {"take-over" | { running: string }} message A page that has started gives the address of its code. */
async function obey(message) {
  if (!(await hasOneTab())) return;
  if (message === "take-over") await worker.skipWaiting();
  else if (message.running.startsWith(FOLDER + VERSION)) await dropOtherVersions();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(FOLDER)) event.respondWith(respond(event.request));
});
