// Stands in for what WebKit's sources and bug tracker say that an iPhone does.
window.iphone = { pictures: new Map(), pushedIdly: 0, locks: 0, shared: [], sheet: "share" };

// A gesture counts while its event is being handled. The real flag is no use under a test driver.
let gesture = false;
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => (gesture = true) && requestAnimationFrame(() => (gesture = false)), true);
}
Object.defineProperty(UserActivation.prototype, "isActive", { get: () => gesture });

// An entry is photographed as it is left, and a swipe towards it shows that picture.
let displayed = "";
(function watch() {
  displayed = document.getElementById("app")?.innerText ?? "";
  requestAnimationFrame(watch);
})();
navigation.addEventListener("currententrychange", ({ from, navigationType }) => {
  if (navigationType === "replace") return;
  iphone.pictures.set(from.key, displayed);
  iphone.pushedIdly += navigationType === "push" && !gesture;
});
iphone.swipeable = () =>
  navigation.entries().flatMap(({ key }) => (key === navigation.currentEntry.key ? [] : iphone.pictures.get(key) ?? []));

const refuse = (name) => Promise.reject(new DOMException("Refused", name));
async function request() {
  if (!gesture) return refuse("NotAllowedError");
  const lock = { released: false, release: async () => lock.released || ((lock.released = true), iphone.locks--) };
  iphone.locks++;
  iphone.dropLock = lock.release; // As hiding the page does.
  return lock;
}
Object.defineProperty(navigator, "wakeLock", { value: { request } });

navigator.share = async ({ url, files }) => {
  if (!gesture || iphone.sheet === "fail") return refuse("NotAllowedError");
  if (iphone.sheet === "cancel") return (iphone.cancelled = true) && refuse("AbortError");
  iphone.shared.push(url ?? [files[0].name, await files[0].text()]);
};

// Sound starts only at a gesture.
iphone.speakers = [];
window.AudioContext = class extends AudioContext {
  #allowed = gesture;
  constructor() {
    super();
    iphone.speakers.push(this);
  }
  get state() {
    return this.#allowed ? "running" : "suspended";
  }
  interrupt() {
    this.#allowed = false;
  }
  async resume() {
    this.#allowed ||= gesture;
  }
};
