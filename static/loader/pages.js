// The screens that were rendered at build time, and the taps made on them before Python arrives.

import { wantSound } from "./sound.js";
import { parsed } from "./state.js";
import { setTheme } from "./theme.js";
import { keepAwake } from "./wake.js";

const root = document.documentElement;
const settings = stored("settings", JSON.parse) ?? {};
const edition = chosenEdition();
const invitation = /^#join=(.*)/.exec(location.hash)?.[1].slice(2, 66);
const returning = invitation?.length === 64 && stored("guest-link")?.includes(invitation);
const isGuest = invitation !== undefined || stored("bookmark")?.split(" ")[0] === "guest";
const pageTaps = [];
let lastTap = null;

function stored(key, read = String) {
  try {
    return read(localStorage.getItem(`second-helpings:${key}`));
  } catch {
    return null;
  }
}

/** As `chosen_edition` in game/ui/bulimia/settings.py will say, once Python has read the address. */
function chosenEdition() {
  if (settings.family === true || new URLSearchParams(location.search).has("family")) return "hot-air";
  return typeof settings.edition === "string" && settings.note_due !== true ? settings.edition : "";
}

/** The name of this device's owner. Before release 1.2.0 it was a setting. */
function ownName() {
  const { people, owner } = stored("people", JSON.parse) ?? {};
  return people?.find?.((person) => person?.id === owner)?.name ?? settings.own_name ?? "";
}

/** Says what the app will open on, if that is not Home: a link, a table or a result. */
function announce() {
  const bookmark = returning ? "guest" : stored("bookmark")?.split(" ")[0];
  const place = /^#replay/.test(location.hash) ? "link" : bookmark?.replace(/host|guest|join/, "table");
  if (/^#(daily|challenge|puzzles)/.test(location.hash)) root.dataset.opening = "solo";
  else if (["link", "table", "result"].includes(place)) root.dataset.opening = place;
}

function show(name) {
  const find = (page) => document.getElementById(`page:${page}`);
  const page = find(`${name}:${edition}`) ?? find(name);
  if (page) document.getElementById("app").replaceChildren(page.content.cloneNode(true));
  return Boolean(page);
}

const nameField = () => document.getElementById("own-name");

/** What has been typed on an invitation. */
export const takeName = () => nameField()?.value ?? "";

function forgetLastTap() {
  lastTap?.removeAttribute("aria-busy");
  lastTap = null;
}

function onTap(event) {
  if (isGuest) keepAwake(true);
  const target = event.target.closest("#app [data-msg], #app [data-page]");
  if (!target) return;
  event.preventDefault();
  forgetLastTap();
  if (target.dataset.page && show(target.dataset.page)) {
    if (target.dataset.msg) pageTaps.push(target.dataset.msg);
    scrollTo(0, 0);
  } else if (target.dataset.msg && !root.dataset.opening) {
    lastTap = target;
    target.setAttribute("aria-busy", "true");
  }
}

function onKey({ key, target }) {
  if (key === "Enter") document.querySelector(`#app [data-msg="${target.dataset.enter}"]`)?.click();
}

export function showPages() {
  setTheme(settings.theme);
  wantSound(settings.sound === true);
  const invited = invitation !== undefined && !returning;
  if (!invited) announce();
  if (edition || invited) root.setAttribute("data-veiled", "");
  parsed.then(() => {
    if (invited && show("join")) nameField().value = ownName();
    else if (edition) show("home");
    root.removeAttribute("data-veiled");
  });
  document.addEventListener("click", onTap);
  document.addEventListener("keydown", onKey);
}

/** Hands over the messages tapped so far. Later taps are Python's to hear. */
export function takeTaps() {
  document.removeEventListener("click", onTap);
  document.removeEventListener("keydown", onKey);
  const taps = pageTaps.splice(0).concat(lastTap?.dataset.msg ?? []);
  forgetLastTap();
  return taps;
}
