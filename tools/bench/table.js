// For the pages at a table of phones: a stopwatch that they share, and taps that are not timed.

const clock = () => performance.timeOrigin + performance.now();

function afterPaint(then) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => then(clock());
  requestAnimationFrame(() => port2.postMessage(null));
}

window.table = {
  tapped: 0,
  skew: 0,

  /** From now on, notes when the next change to the page has been painted. */
  watch() {
    this.shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => (observer.disconnect(), afterPaint(resolve)));
      observer.observe(app, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  },

  /** The first button on offer with this message, or with this name and any arguments. */
  find: (message) =>
    document.querySelector(`button:is([data-msg="${message}"], [data-msg^="${message} "]):not([inert] *)`),

  /** Taps whichever of these are on offer, in order. */
  tap(messages) {
    for (const message of messages) {
      const click = new MouseEvent("click", { bubbles: true });
      this.skew += 2000;
      this.find(message)?.dispatchEvent(click);
    }
  },
};

// No tap is to be taken for half of a double tap.
const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
Object.defineProperty(Event.prototype, "timeStamp", {
  get() {
    return timeStamp.call(this) + table.skew;
  },
});
addEventListener("click", (event) => (table.tapped = performance.timeOrigin + timeStamp.call(event)), true);
