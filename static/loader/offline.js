// The page's side of the service worker: is everything cached, and is another release ready?

import { change, shell } from "./state.js";

let registration;
let applying = false;

export function keepOffline() {
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", refresh);
  refresh();
}

export function applyUpdate() {
  if (!registration?.waiting) return location.reload();
  applying = true;
  registration.waiting.postMessage("take over");
}

async function refresh() {
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    navigator.serviceWorker.oncontrollerchange = () => (applying ? location.reload() : review());
    registration.onupdatefound = watchInstall;
    watchInstall();
    review();
    if (registration.active) await registration.update();
  } catch {
    // No network, no HTTPS or no permission. Play goes on, and the next refresh tries again.
  }
}

function watchInstall() {
  registration.installing?.addEventListener("statechange", review);
}

async function review() {
  const { active, waiting } = registration;
  if (!active) return;
  const current = await ask(active);
  // No link opens an installed app on an iPhone, so there the worker is given the scanner to keep.
  if (shell.installed) await fetch(RELEASE.scanner).then((it) => it.blob()).catch(() => {});
  change({ offline: current.complete });
  const newest = waiting ? await ask(waiting) : current;
  change({ updateReady: newest.complete && newest.release !== RELEASE.id });
  // This page came from the network ahead of its own worker, so there is nothing to offer.
  if (waiting && newest.release === RELEASE.id) waiting.postMessage("take over");
}

/** Has a worker fetch whatever its cache lacks, and resolves to `{release, complete}`. */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ release: RELEASE.id }, [port2]);
  return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
}
