// The service worker: keeps one whole release for offline use. Published at the site's root.
"use strict";

// The build fills this in: {id, files: {path: SHA-256}}.
const RELEASE = null;

const SCOPE = self.registration.scope;
// One cache for each copy of the site, since an origin is often shared. Entries are named by their
// contents, so releases share what did not change, and an interrupted download resumes.
const CACHE = `gloaming.1:${new URL(SCOPE).pathname}`;
const PATHS = Object.keys(RELEASE.files);
const DOWNLOADS_AT_ONCE = 6;
const ANY_HEADERS = { ignoreVary: true };
// Too large to check while the page waits, so checked afterwards. The page notices damage itself.
const isLarge = (path) => path.endsWith(".wasm") || path.endsWith(".pack");

const keyOf = (path) => new URL(`${path}?sha256=${RELEASE.files[path]}`, SCOPE).href;

async function isIntact(path, response) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === RELEASE.files[path];
}

/** Fetch a file of this release into the cache. */
async function keep(cache, path) {
  // The page has just fetched the large files, so try the browser's own cache first.
  for (const mode of ["force-cache", "reload"]) {
    const response = await fetch(new URL(path, SCOPE), { cache: mode });
    if (await isIntact(path, response)) {
      // A redirected response may not answer a navigation.
      const plain = response.redirected ? new Response(response.body, response) : response;
      return cache.put(keyOf(path), plain);
    }
  }
  throw new Error(`${path} is not the file of release ${RELEASE.id}`);
}

/** The cache's copy of a file, fetched again if it is missing or, unless `trusted`, damaged. */
async function copyOf(path, trusted = false) {
  const kept = await caches.match(keyOf(path), { ...ANY_HEADERS, cacheName: CACHE });
  if (kept && (trusted || (await isIntact(path, kept).catch(() => false)))) return kept;
  const cache = await caches.open(CACHE);
  await cache.delete(keyOf(path), ANY_HEADERS);
  await keep(cache, path);
  return cache.match(keyOf(path), ANY_HEADERS);
}

/** Fetch what the cache lacks. Fails unless the whole release is then there. */
async function complete() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const doubtful = PATHS.filter((path) => !present.has(keyOf(path)) || isLarge(path));
  const work = async () => {
    while (doubtful.length) await copyOf(doubtful.pop());
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

async function dropOtherReleases() {
  if (self.registration.installing || self.registration.waiting) return; // a newer one's files
  const cache = await caches.open(CACHE);
  const wanted = new Set(PATHS.map(keyOf));
  const stale = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/** Chromium keeps the first visit's machine code beside its own copy of the WebAssembly. */
async function browsersCopy({ url }) {
  if (!navigator.userAgentData) return null; // WebKit would ask the network, which may stall.
  const copy = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return copy?.ok ? copy : null;
}

async function respond(path, request) {
  const trusted = isLarge(path) && request.cache !== "reload";
  try {
    const compiled = trusted && path.endsWith(".wasm") && (await browsersCopy(request));
    return compiled || (await copyOf(path, trusted));
  } catch {
    return fetch(request);
  }
}

self.addEventListener("install", (event) => event.waitUntil(complete()));

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === "take over") return event.waitUntil(self.skipWaiting());
  const answer = (whole) => event.ports[0].postMessage({ release: RELEASE.id, complete: whole });
  event.waitUntil(complete().then(() => true, () => false).then(answer));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const show = ([page]) => page?.focus() ?? self.clients.openWindow(SCOPE);
  event.waitUntil(self.clients.matchAll({ type: "window" }).then(show));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const path = url.slice(SCOPE.length) || "index.html";
  if (event.request.method === "GET" && url.startsWith(SCOPE) && PATHS.includes(path)) {
    event.respondWith(respond(path, event.request));
  }
});
