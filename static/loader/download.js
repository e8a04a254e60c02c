// Fetching the release's packed files. Each has a checksum, so a cut or wrong answer is noticed.

import { StartError } from "./status.js";
import { isUnpacked, unpack } from "./unpack.js";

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

/**
 * Downloads a file, and resolves to what `read` makes of a response with its unpacked bytes.
 * The library unpacks one stream at a time, so this one waits for `turn`, if there is one.
 */
export async function download({ url, size }, read, onBytes = () => {}, turn = null) {
  const fail = (error) => Promise.reject(brokenDownload(url, error.message));
  const response = await fetch(url).catch(fail);
  if (!response.ok) throw brokenDownload(url, `status ${response.status}`);
  if (isUnpacked(response)) {
    onBytes(size);
    return read(response);
  }
  const [counted, packed] = response.body.tee();
  counted.pipeTo(new WritableStream({ write: (chunk) => onBytes(chunk.length) })).catch(() => {});
  await turn;
  const unpacked = unpack(packed);
  // A reader may fail on damage before the checksum is reached, so its verdict comes second.
  const [whole, result] = [unpacked.clone().body.pipeTo(new WritableStream()), read(unpacked)];
  result.catch(() => {});
  return whole.then(() => result, fail);
}

export const downloadBytes = (file, onBytes) =>
  download(file, async (response) => new Uint8Array(await response.arrayBuffer()), onBytes);

export async function fetchData(name) {
  if (!RELEASE.data[name]) throw new Error(`This release has no data file called ${name}`);
  await forgetBrokenDownloads();
  return downloadBytes(RELEASE.data[name]);
}
