// Lets a test outrun the app's pauses, and tell when it has come to rest. The app is unchanged.
window.hurry = { speed: 1, pending: 0, skew: 0 };

const realSetTimeout = window.setTimeout;
window.setTimeout = (callback, delay, ...ticket) => {
  if (!ticket.length) return realSetTimeout(callback, delay); // not one of the app's
  hurry.pending += 1;
  return realSetTimeout(() => {
    hurry.pending -= 1;
    callback(...ticket);
  }, delay / hurry.speed);
};

// A test adds to the skew before each tap that is not meant as half of a double tap.
const realTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
Object.defineProperty(Event.prototype, "timeStamp", {
  get() {
    return realTimeStamp.call(this) + hurry.skew;
  },
});

hurry.rest = async () => {
  if (!hurry.fetchData) {
    hurry.fetchData = shell.fetchData;
    shell.fetchData = (name) => {
      hurry.pending += 1;
      return hurry.fetchData(name).finally(() => realSetTimeout(() => (hurry.pending -= 1), 50));
    };
  }
  while (hurry.pending) await new Promise((resolve) => realSetTimeout(resolve, 4));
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
  hurry.skew += 1000;
  return spot;
};
