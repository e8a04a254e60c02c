// Fetching the release's files. Each one's length is known, so a cut or wrong answer is noticed.

import { StartError } from "./status.js";

const broken = new Set();

export function brokenDownload(url, detail) {
  broken.add(url);
  return new StartError("download", `${url}: ${detail}`);
}

/** Otherwise the browser's cache would give the next attempt the same bad answers. */
export function forgetBrokenDownloads() {
  const requests = [...broken].map((url) => fetch(url, { cache: "reload" }));
  broken.clear();
  return Promise.allSettled(requests);
}

/** Starts a download. `done` says that all of it arrived. */
export function download({ url, size }, onBytes = () => {}) {
  const started = Promise.all([fetch(url), isCached(url)]).then(([response, cached]) => {
    if (!response.ok) throw new Error(`status ${response.status}`);
    // Counting means reading a second copy, which a file that is known to be whole can do without.
    if (cached) onBytes(size);
    return { response, received: cached ? size : count(response.clone().body, onBytes) };
  });
  const done = started
    .then(async ({ received }) => {
      if ((await received) !== size) throw new Error(`${await received} of ${size} bytes`);
    })
    .catch((error) => {
      throw brokenDownload(url, error.message);
    });
  return { response: started.then(({ response }) => response, () => done), done };
}

/** Whether the service worker has this file, which it checked before keeping it. */
async function isCached(url) {
  try {
    return Boolean(navigator.serviceWorker.controller && (await caches.match(url)));
  } catch {
    return false;
  }
}

async function count(stream, onBytes) {
  const reader = stream.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    onBytes(chunk.value.length);
  }
  return received;
}

/** Downloads a file that the build gzipped, and resolves to its unpacked bytes. */
export async function downloadBytes(file, onBytes) {
  const { response, done } = download(file, onBytes);
  const [{ body }] = await Promise.all([response, done]);
  const unpacked = body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

export async function fetchData(name) {
  if (!RELEASE.data[name]) throw new Error(`This release has no data file called ${name}`);
  await forgetBrokenDownloads();
  return downloadBytes(RELEASE.data[name]);
}
