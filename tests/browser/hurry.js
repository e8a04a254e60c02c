// Lets a test outrun the app's pauses, and tell when it has come to rest. The app is unchanged.
window.hurry = { speed: 1, skew: 0, pending: new Set() };

const realSetTimeout = window.setTimeout;

/** The app is not at rest until it has dealt with this promise. */
hurry.waitFor = (promise) => {
  const dealtWith = Promise.allSettled([promise]).then(() => new Promise((resolve) => realSetTimeout(resolve)));
  hurry.pending.add(dealtWith);
  dealtWith.then(() => hurry.pending.delete(dealtWith));
  return promise;
};

hurry.rest = async () => {
  while (hurry.pending.size) await Promise.all(hurry.pending);
};

hurry.setTimer = (delay, ring) => {
  hurry.waitFor(new Promise((resolve) => realSetTimeout(() => (resolve(), ring()), delay / hurry.speed)));
};
// See game/browser/timers.py.
window.setTimeout = (callback, delay, ...rest) =>
  rest[1] === "app" ? hurry.setTimer(delay, () => callback(...rest)) : realSetTimeout(callback, delay, ...rest);

// Python's event loop takes each turn by posting itself a message: on Safari, to the window.
const postToPort = MessagePort.prototype.postMessage;
for (const target of [MessagePort.prototype, window]) {
  const post = target.postMessage;
  target.postMessage = function (...message) {
    post.apply(this, message);
    const { port1, port2 } = new MessageChannel();
    hurry.waitFor(new Promise((delivered) => (port1.onmessage = delivered)).then(() => port1.close()));
    postToPort.call(port2, 0);
  };
}

/** The loader has made `shell` by then, and Python has yet to use it. */
hurry.withShell = (then) => {
  if (window.shell) then();
  else addEventListener("DOMContentLoaded", () => window.shell && then());
};

hurry.withShell(() => {
  const { fetchData } = shell;
  shell.fetchData = (name) => hurry.waitFor(fetchData(name));
});

// A test adds to the skew before each tap that is not meant as half of a double tap.
const realTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
Object.defineProperty(Event.prototype, "timeStamp", {
  get() {
    return (hurry.stoppedAt ?? realTimeStamp.call(this)) + hurry.skew;
  },
});

/** From now on, events are stamped with a time that moves only by these steps. */
hurry.beat = (milliseconds) => {
  hurry.stoppedAt ??= performance.now();
  hurry.skew += milliseconds;
};

/** Where to tap a control, once it is in view. Throws if something else would get the tap. */
hurry.aim = (message) => {
  const control = document.querySelector(`button[data-msg="${message}"]:not([inert] *)`);
  if (!control) throw new Error(`No control for "${message}"`);
  const finite = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
  document.getAnimations().filter(finite).forEach((animation) => animation.finish());
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  if (!control.contains(document.elementFromPoint(...spot))) throw new Error(`"${message}" is covered`);
  hurry.skew += 2000;
  return spot;
};
