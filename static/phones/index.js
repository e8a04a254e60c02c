// The libraries that a party of phones needs, for game/browser/network.py. Fetched on demand.

import encodeQR from "qr";

export { address, prepare } from "./address.js";
export * from "./cipher.js";
export { connect } from "./socket.js";

export const qrCode = (text) => encodeQR(text, "raw", { ecc: "low", border: 4 });
