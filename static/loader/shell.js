// `window.shell`: the few services that Python cannot provide itself.

import { install } from "./install.js";
import { afterPaint, layOut, morph } from "./morph.js";
import { loadPhones, scan } from "./on-demand.js";
import { showPages, takeName, takeTaps } from "./pages.js";
import { startSound, startSoundAtGestures, wantSound } from "./sound.js";
import { change, shell } from "./state.js";
import { watchStorage } from "./storage.js";
import { setTheme } from "./theme.js";
import { askAtGestures, keepAwake } from "./wake.js";

/** Takes the services that differ between a release and `make dev`. */
export function openShell({ ready, fetchData, applyUpdate, fetchPhonesPython, phones, scanner }) {
  Object.assign(shell, { morph, layOut, afterPaint, setTheme, takeTaps, takeName, install, keepAwake });
  Object.assign(shell, { watchStorage, startSound, wantSound });
  shell.loadPhones = () => Promise.all([loadPhones(phones), fetchPhonesPython?.()]).then(([library]) => library);
  shell.scan = (videoId, seen) => scan(scanner, videoId, seen);
  window.shell = Object.assign(shell, { ready, fetchData, applyUpdate });
  // Without a listener, iOS shows no control as pressed.
  addEventListener("touchstart", () => {}, { passive: true });
  // So that a page left open is drawn again after midnight.
  setInterval(() => change({ day: new Date().getDate() }), 20_000);
  askAtGestures();
  startSoundAtGestures();
  showPages();
}
