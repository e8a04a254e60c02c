// Keeps one whole release on the device. The build defines RELEASE: its id, and each file's digest.
//
// Every release of this site shares one cache, so an update fetches only the files that changed.
// Nothing enters the cache unless it is the file this release expects.

import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { unpack } from "./loader/unpack.js";

const { scope } = self.registration;
const cacheName = `second-helpings:${scope}`; // Other sites may share this origin.
const PAGE = "";

const pathOf = (url) => url.split(/[?#]/)[0].slice(scope.length).replace(/^index\.html$/, PAGE);
const isAsset = (path) => path.startsWith("assets/");
// An asset has its digest in its name. Other files keep their name from release to release.
const keyOf = (path) => scope + path + (isAsset(path) ? "" : `?${RELEASE.files[path]}`);

const cacheFirst = new CacheFirst({
  cacheName,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      cacheKeyWillBeUsed: ({ request }) => keyOf(pathOf(request.url)),
      async cacheWillUpdate({ request, response }) {
        const path = pathOf(request.url);
        if (!response.ok || !(await isExpected(path, response.clone()))) return null;
        return path.endsWith(".xz") ? unpack(response.body) : response; // So no later start has to.
      },
    },
  ],
});

async function isExpected(path, response) {
  // Some hosts add to HTML, so the page is known by the release it names.
  if (path === PAGE) return (await response.text()).includes(`data-release="${RELEASE.id}"`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return path in RELEASE.files && hex.startsWith(RELEASE.files[path]);
}

async function store(path, event) {
  const isStored = () => caches.match(keyOf(path), { cacheName, ignoreVary: true });
  // First take what the page has just downloaded. If that is stale or damaged, ask the host.
  for (const cache of ["force-cache", "reload"]) {
    if (await isStored()) return;
    const request = new Request(scope + path, { cache });
    await Promise.allSettled(cacheFirst.handleAll({ event, request }));
  }
  if (!(await isStored())) throw new Error(`Could not fetch ${scope + path}`);
}

// What only a party of phones or the camera needs is kept once it has been fetched.
const onDemand = [RELEASE.phones, RELEASE.phonesPython.url, RELEASE.scanner];
const essentials = Object.keys(RELEASE.files).filter((path) => !onDemand.includes(path));
const fill = (event) => Promise.all(essentials.map((path) => store(path, event)));

/** Drops other releases' files, unless another tab or a coming worker may still need them. */
async function tidy() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length > 1) return;
  const cache = await caches.open(cacheName);
  const stored = await cache.keys();
  const { installing, waiting } = self.registration;
  if (installing || waiting) return;
  const needed = new Set(Object.keys(RELEASE.files).map(keyOf));
  await Promise.all(stored.filter(({ url }) => !needed.has(url)).map((key) => cache.delete(key)));
}

async function report(event) {
  const complete = await fill(event).then(() => true, () => false);
  if (complete && event.data.release === RELEASE.id) await tidy();
  event.ports[0].postMessage({ release: RELEASE.id, complete });
}

registerRoute(({ url }) => {
  const path = pathOf(url.href);
  return url.href.startsWith(scope) && (isAsset(path) || path in RELEASE.files);
}, cacheFirst);

// If any file fails, so does the install, and the old release stays in charge.
addEventListener("install", (event) => event.waitUntil(fill(event)));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) =>
  event.waitUntil(event.data === "take over" ? skipWaiting() : report(event)),
);
