// Fetches static/phones and static/scanner, once a player asks for what they do.

import { afterPaint } from "./morph.js";

// A script element, because a browser never retries an `import()` that has failed.
const run = (src) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} could not be fetched`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

export async function loadPhones(url) {
  if (!window.phones) await run(url);
  await phones.prepare();
  return phones;
}

export async function scan(url, videoId, seen) {
  await new Promise(afterPaint); // The video is painted just after this call.
  if (!window.qrScanner) await run(url);
  await qrScanner.scan(videoId, seen);
}
