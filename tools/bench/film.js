// Records what the app draws and where it is tapped, and shows that again in a page with no Python.

window.film = {
  log: [],

  record() {
    let tap;
    const note = (entry) => this.log.push({ time: performance.now(), ...entry });
    addEventListener("pointerdown", () => (this.scrolled = scrollY), true);
    addEventListener("click", ({ clientX, clientY }) => {
      tap = [];
      note({ spot: [clientX, clientY], scrolled: this.scrolled, calls: tap });
    }, true);
    for (const name of ["morph", "layOut"]) {
      const draw = shell[name];
      shell[name] = (html) => {
        if (window.event?.type === "click") tap.push([name, html]);
        else note({ calls: [[name, html]] });
        draw(html);
      };
    }
  },

  load(log) {
    this.log = log;
    this.time = log[0].time;
    addEventListener("click", () => this.draw(this.log.shift()));
  },

  draw({ calls }) {
    const scene = () => document.querySelector("main").id;
    const before = scene();
    for (const [name, html] of calls) shell[name](html);
    if (scene() !== before) scrollTo(0, 0);
  },

  /** Draws, at the recorded pace, all that came before the next tap. Returns where that was. */
  async untilTap() {
    while (this.log.length) {
      const [{ time, spot, scrolled }] = this.log;
      await new Promise((resolve) => setTimeout(resolve, time - this.time));
      this.time = time;
      if (spot) {
        scrollTo(0, scrolled);
        await new Promise(shell.afterPaint);
        return spot;
      }
      this.draw(this.log.shift());
    }
  },
};
