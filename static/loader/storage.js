// For game/browser/storage.py. The texts are compared here, because copying every save into Python
// at each return to the app would take far longer.

/** Returns a function that gives what has changed since its last call. A removed key has no text. */
export function watchStorage(prefix) {
  let before = new Map();
  return () => {
    const now = new Map();
    const changes = new Map();
    for (const key of Object.keys(localStorage)) {
      if (!key.startsWith(prefix)) continue;
      const text = localStorage.getItem(key) ?? undefined;
      now.set(key, text);
      if (text !== before.get(key)) changes.set(key, text);
    }
    for (const key of before.keys()) if (!now.has(key)) changes.set(key, undefined);
    before = now;
    return changes;
  };
}
