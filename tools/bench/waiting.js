// Times a tap until its content has been painted, and knows when the app has nothing left to do.

const realSetTimeout = setTimeout;
const pause = (milliseconds) => new Promise((resolve) => realSetTimeout(resolve, milliseconds));
let lastSlice = 0;
let skew = 1e9;
let hurried = false;

// See game/browser/timers.py. A slice of a job has no delay.
window.setTimeout = (callback, delay, ...rest) => {
  if (rest[1] === "app" && !delay) lastSlice = performance.now();
  return realSetTimeout(callback, hurried ? Math.min(delay, 20) : delay, ...rest);
};

window.waiting = {
  async rest() {
    for (let seen; seen !== lastSlice; await pause(150)) seen = lastSlice;
  },

  /** Taps the first control whose message starts like this. It is never half of a double tap. */
  tap(message) {
    const click = new MouseEvent("click", { bubbles: true });
    Object.defineProperty(click, "timeStamp", { value: (skew += 2000) });
    const control = document.querySelector(`button[data-msg^="${message}"]:not([inert] *)`);
    if (!control) throw new Error(`No control for "${message}" in ${app.innerText}`);
    control.dispatchEvent(click);
  },

  /** Plays on, with short pauses, until a control whose message starts like this can be used. */
  async playUntil(message) {
    hurried = true;
    while (!usable(message).length) {
      const control = player.choose();
      if (control) this.tap(control.dataset.msg);
      await pause(0);
    }
    hurried = false;
  },

  /** Stamps the time before an action, and once the page has painted these words. */
  async time(action, words) {
    console.timeStamp();
    action();
    await new Promise((resolve, reject) => {
      const check = () => app.textContent.includes(words) && (observer.disconnect(), resolve());
      const observer = new MutationObserver(check);
      observer.observe(app, { subtree: true, childList: true, characterData: true });
      realSetTimeout(() => reject(new Error(`"${words}" never came: ${app.innerText}`)), 60000);
      check();
    });
    const { port1, port2 } = new MessageChannel();
    requestAnimationFrame(() => port2.postMessage(null));
    await new Promise((resolve) => (port1.onmessage = resolve));
    console.timeStamp();
  },
};
