// Takes the place of PyScript's IndexedDB map, which stops the start where IndexedDB is denied.
// PyScript keeps only its package cache there, and this site installs no packages.

export default class MemoryMap extends Map {
  constructor() {
    super();
  }

  async sync() {}

  async close() {}
}
