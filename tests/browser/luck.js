// Seeds the browser's randomness, and with it Python's: the dice, the deck, the bots and the keys.
// A cookie counts the loads, so that a reload or a second tab does not meet the same luck again.
(seed) => {
  if (location.protocol !== "http:") return; // a blank page
  const loads = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  document.cookie = `loads=${loads}; path=/`;

  let state = Math.imul(seed * 1000 + loads, 0x85ebca6b);
  const splitMix32 = () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return twice ^ (twice >>> 15);
  };
  Crypto.prototype.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(splitMix32));
    return array;
  };
}
