// Knows what a player would tap next, and how to play without waiting.

const NEXT = ["will", "bank", "roll", "done", "give", "show_hand", "skip", "reveal", "deal"];
const usable = (message) => [
  ...document.querySelectorAll(`button[data-msg^="${message}"]:not([inert] *)`),
];

window.player = {
  moves: 0,

  isOver: () => usable("rematch").length > 0,

  /** The control to tap, or nothing while the app is busy. */
  choose() {
    for (const message of NEXT) {
      const controls = usable(message);
      if (!controls.length || (message === "bank" && this.moves % 3)) continue;
      this.moves += 1;
      return controls[0];
    }
  },

  /** From now on the app's pauses take no time, and no tap is taken for half of a double tap. */
  hurry() {
    const { port1, port2 } = new MessageChannel();
    const due = [];
    port1.onmessage = () => due.shift()();
    this.soon = (callback, _delay, ...rest) => {
      due.push(() => callback(...rest));
      port2.postMessage(null);
    };
    window.setTimeout = this.soon;
    let time = 1e9;
    this.tap = (control) => {
      const click = new MouseEvent("click", { bubbles: true });
      control.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: (time += 1000) }));
    };
  },

  /** After `hurry`, plays the game on the table to its result. */
  async playOut() {
    while (!this.isOver()) {
      const control = this.choose();
      if (control) this.tap(control);
      await new Promise(this.soon);
    }
  },
};
