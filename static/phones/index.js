// The libraries that a party of phones needs, for game/browser/network.py. Fetched on demand.

import encodeQR from "qr";

export { address, prepare } from "./address.js";
export * from "./cipher.js";
export { connect } from "./socket.js";

// Below version 7 a code has only one alignment mark, and our scanner often fails to read it askew.
const VERSION_7_BYTES = 154;

export function qrCode(text) {
  const version = new TextEncoder().encode(text).length <= VERSION_7_BYTES ? 7 : undefined;
  return encodeQR(text, "raw", { ecc: "low", border: 4, version });
}
