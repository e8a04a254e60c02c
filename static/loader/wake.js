// Keeps the display on. It is in the loader because WebKit grants a page's first wake lock only to
// a gesture, and a guest may make none after Python has arrived. A hidden page loses its lock.

import { shell } from "./state.js";

// Before iOS 18.4 an installed app has the function, but its lock does nothing.
const [, major, minor] = /(?:OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
const inVain = shell.ios && shell.installed && major * 100 + Number(minor) < 1804;
shell.canStayAwake = "wakeLock" in navigator && !inVain;

let wanted = false;
let lock = null;

export function keepAwake(awake) {
  wanted = awake;
  if (wanted) ask();
  else keep(null);
}

export function askAtGestures() {
  for (const type of ["click", "keydown"]) addEventListener(type, ask, true);
}

function ask() {
  if (wanted && (!lock || lock.released)) navigator.wakeLock?.request("screen").then(keep, () => {});
}

function keep(granted) {
  lock?.release();
  lock = granted;
  if (lock && !wanted) keep(null);
}
