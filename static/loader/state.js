// `window.shell`, which Python reads. It hears of each change through a "shellchange" event.

export const shell = {
  relays: document.querySelector("meta[name=relays]").content.trim(),
  day: new Date().getDate(),
  offline: false,
  updateReady: false,
  canInstall: false,
  installed: navigator.standalone === true || matchMedia("(display-mode: standalone)").matches,
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  ios:
    /iPhone|iPad|iPod/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1),
};

export function change(flags) {
  if (Object.keys(flags).every((name) => shell[name] === flags[name])) return;
  Object.assign(shell, flags);
  document.documentElement.toggleAttribute("data-offline", shell.offline);
  dispatchEvent(new Event("shellchange"));
}

export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
