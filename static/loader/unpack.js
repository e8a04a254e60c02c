// The release's large files travel as xz. The service worker keeps them unpacked, and marks them.

import { XzReadableStream } from "xz-decompress";

// The type is for the interpreter, which a browser compiles quickest from the very response it kept.
const HEADERS = { Unpacked: "yes", "Content-Type": "application/wasm" };

export const isUnpacked = (response) => response.headers.has("Unpacked");

/** A response that unpacks a stream as it arrives. Its body fails if that is cut or damaged. */
export const unpack = (stream) => new Response(new XzReadableStream(stream), { headers: HEADERS });
