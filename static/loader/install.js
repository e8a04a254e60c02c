// The browser's offer to install the app, kept until the player asks for it.

import { change } from "./state.js";

let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  change({ canInstall: true });
});

addEventListener("appinstalled", () => change({ canInstall: false, installed: true }));

export function install() {
  offer?.prompt();
  offer = null; // An offer can be used once.
  change({ canInstall: false });
}
