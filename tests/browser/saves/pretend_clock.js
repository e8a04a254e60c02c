// Gives the app a time that passes only when a test says so. It goes on top of hurry.js.
{
  const NOON = new Date(2026, 2, 9, 12).getTime();
  const A_READING_MS = 1; // so a slice of a job always holds the same number of steps
  const timers = [];
  let [now, readings] = [0, 0];

  Date.now = () => NOON + now;
  performance.now = () => (readings += A_READING_MS);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now + hurry.skew });
  hurry.setTimer = (delay, ring) => {
    timers.push({ due: now + delay, ring });
    timers.sort((one, other) => one.due - other.due);
  };

  // What the browser does in its own time is waited for, so that it always comes at the same point.
  const event = (name) => new Promise((resolve) => addEventListener(name, resolve, { once: true }));
  for (const name of ["back", "forward"]) {
    const travel = history[name].bind(history);
    history[name] = () => (hurry.waitFor(event("popstate")), travel());
  }
  const writeText = navigator.clipboard.writeText.bind(navigator.clipboard);
  navigator.clipboard.writeText = (text) => hurry.waitFor(writeText(text));
  HTMLInputElement.prototype.click = function () {
    const chosen = new DataTransfer();
    chosen.items.add(new File([window.fileToPick], "games.json"));
    this.files = chosen.files;
    hurry.waitFor(event("painted"));
    queueMicrotask(() => this.dispatchEvent(new Event("change")));
  };
  const realFetch = fetch;
  window.fetch = (address, options) => {
    if (String(address).endsWith(".txt")) hurry.waitFor(event("painted"));
    return realFetch(address, options);
  };
  hurry.withShell(() => {
    const { afterPaint, morph } = shell;
    shell.afterPaint = (then) => void hurry.waitFor(new Promise(afterPaint).then(() => then()));
    shell.morph = (html) => (morph(html), dispatchEvent(new Event("painted")));
  });

  window.clock = {
    /** Rings the next timer, and returns whether there was one. */
    async next(until = Infinity) {
      await hurry.rest();
      if (!(timers[0]?.due <= until)) return false;
      const { due, ring } = timers.shift();
      now = due;
      ring();
      await hurry.rest();
      return true;
    },

    async pass(milliseconds) {
      const until = now + milliseconds;
      while (await clock.next(until));
      now = until;
    },
  };
}
