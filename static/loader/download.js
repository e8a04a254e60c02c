// Fetching the release's files. Each one's length is known, so a cut or wrong answer is noticed.

import { StartError } from "./status.js";

/** Starts a download. `response` can be streamed at once; `done` says that all of it arrived. */
export function download({ url, size }, onBytes = () => {}) {
  const response = fetch(url);
  const done = response
    .then(async (answer) => {
      if (!answer.ok) throw new Error(`status ${answer.status}`);
      const received = await count(answer.clone().body, onBytes);
      if (received !== size) throw new Error(`${received} of ${size} bytes`);
    })
    .catch(async (error) => {
      // Otherwise the browser's cache would give the next attempt the same bad answer.
      fetch(url, { cache: "reload" }).catch(() => {});
      throw new StartError("download", `${url}: ${error.message}`);
    });
  return { response, done };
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
  await done;
  const unpacked = (await response).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

export async function fetchData(name) {
  if (!RELEASE.data[name]) throw new Error(`This release has no data file called ${name}`);
  return downloadBytes(RELEASE.data[name]);
}
