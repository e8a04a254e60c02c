// The screens that were rendered at build time, and the taps made on them before Python arrives.

import { parsed } from "./state.js";

const root = document.documentElement;
const settings = readSettings();
const pageTaps = [];
let lastTap = null;

function readSettings() {
  try {
    return JSON.parse(localStorage.getItem("second-helpings:settings")) ?? {};
  } catch {
    return {};
  }
}

function show(name) {
  const find = (page) => document.getElementById(`page:${page}`);
  const edition = typeof settings.edition === "string" ? settings.edition : "";
  const page = find(`${name}:${edition}`) ?? find(name);
  if (page) document.getElementById("app").replaceChildren(page.content.cloneNode(true));
  return Boolean(page);
}

function forgetLastTap() {
  lastTap?.removeAttribute("aria-busy");
  lastTap = null;
}

function onTap(event) {
  const target = event.target.closest("#app [data-msg], #app [data-page]");
  if (!target) return;
  event.preventDefault();
  forgetLastTap();
  if (target.dataset.page && show(target.dataset.page)) {
    if (target.dataset.msg) pageTaps.push(target.dataset.msg);
    scrollTo(0, 0);
  } else if (target.dataset.msg) {
    lastTap = target;
    target.setAttribute("aria-busy", "true");
  }
}

export function showPages() {
  if (["light", "dark"].includes(settings.theme)) root.dataset.theme = settings.theme;
  if (settings.edition) root.setAttribute("data-veiled", "");
  parsed.then(() => {
    if (settings.edition) show("home");
    root.removeAttribute("data-veiled");
  });
  document.addEventListener("click", onTap);
}

/** Hands over the messages tapped so far. Later taps are Python's to hear. */
export function takeTaps() {
  document.removeEventListener("click", onTap);
  const taps = pageTaps.splice(0).concat(lastTap?.dataset.msg ?? []);
  forgetLastTap();
  return taps;
}
