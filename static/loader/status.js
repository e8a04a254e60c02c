// The loading bar, and the reason when a start fails. The words are in index.html.

import { parsed } from "./state.js";

const PATIENCE_MS = 30_000;
const root = document.documentElement;
let settled = false;
let watchdog;

/** A failure whose `reason` is the `data-reason` of a paragraph in index.html. */
export class StartError extends Error {
  constructor(reason, detail = "") {
    super(detail);
    this.reason = reason;
  }
}

export function showProgress(fraction) {
  if (settled) return;
  root.dataset.loader = "loading";
  document.querySelector("#loader progress")?.setAttribute("value", fraction);
  // Silence is reported but is not final: the start goes on if it can.
  clearTimeout(watchdog);
  watchdog = setTimeout(() => (root.dataset.loader = fraction < 1 ? "stalled" : "crash"), PATIENCE_MS);
}

export function fail(error) {
  if (settled) return;
  settle();
  root.dataset.loader = error.reason ?? "crash";
  const lastLine = String(error.message ?? error).trim().split("\n").pop();
  parsed.then(() => (document.querySelector("#loader pre").textContent = lastLine.slice(0, 200)));
}

export function finish() {
  settle();
  root.removeAttribute("data-loader");
  root.setAttribute("data-ready", "");
}

export function onRetry(retry) {
  document.addEventListener("click", (event) => {
    if (!event.target.closest("#loader a")) return;
    event.preventDefault();
    retry();
  });
}

function settle() {
  settled = true;
  clearTimeout(watchdog);
}
