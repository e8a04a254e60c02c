// Rewrites the export section of a WebAssembly binary. Every other section is copied as it is.

const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

export function keepExports(wasm, isKept) {
  let at = HEADER_BYTES;

  function readNumber() {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = wasm[at] & 0x80;
      value |= (wasm[at++] & 0x7f) << shift;
    }
    return value;
  }

  while (wasm[at++] !== EXPORT_SECTION) {
    const size = readNumber();
    at += size;
  }
  const before = wasm.subarray(0, at);
  readNumber(); // The section's old size.

  const kept = [];
  for (let left = readNumber(); left > 0; left--) {
    const start = at;
    const length = readNumber();
    const name = wasm.toString("utf8", at, at + length);
    at += length + 1; // The name, and the kind of export.
    readNumber(); // Its index.
    if (isKept(name)) kept.push(wasm.subarray(start, at));
  }

  const section = Buffer.concat([writeNumber(kept.length), ...kept]);
  const result = Buffer.concat([before, writeNumber(section.length), section, wasm.subarray(at)]);
  new WebAssembly.Module(result); // Throws unless it is still valid.
  return result;
}

/** Unsigned LEB128. */
function writeNumber(value) {
  if (value < 0x80) return Buffer.of(value);
  return Buffer.concat([Buffer.of((value & 0x7f) | 0x80), writeNumber(value >> 7)]);
}
