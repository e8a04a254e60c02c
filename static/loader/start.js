// Downloads everything Python needs at once, then hands it to static/runtime.

import { brokenDownload, download, downloadBytes } from "./download.js";
import { parsed } from "./state.js";
import { StartError, showProgress } from "./status.js";

/** Rejects with the reason if Python cannot start. The app reports success with `shell.ready`. */
export async function startPython() {
  checkBrowser();
  const { runtime, wasm, stdlib, game } = RELEASE;
  const total = runtime.size + wasm.size + stdlib.size + game.size;
  let received = 0;
  const onBytes = (bytes) => showProgress((received += bytes) / total);
  onBytes(0);

  // The small archives are unpacked first, so that only the interpreter's last bytes are waited for.
  const archives = Promise.all([downloadBytes(stdlib, onBytes), downloadBytes(game, onBytes)]);
  const files = Promise.all([download(wasm, compile, onBytes, archives), archives, styled()]);
  const crash = new Promise((_, fail) => {
    // After a failed download Python is never started, and the reason comes from `files`.
    const arrived = new Promise((resolve) => files.then(resolve, fail));
    window.boot = { files: arrived.then(([wasm, [stdlib, game]]) => ({ wasm, stdlib, game })), fail };
    addEventListener("unhandledrejection", (event) => fail(event.reason));
    addEventListener("error", ({ error, message }) =>
      fail(new StartError(error instanceof SyntaxError ? "old" : "crash", message)),
    );
  });
  await Promise.all([crash, runModule(runtime.url).then(() => onBytes(runtime.size))]);
}

function checkBrowser() {
  if (typeof WebAssembly !== "object") throw new StartError("wasm");
  // The last thing we need that each engine gained: Safari's, Firefox's and Chrome's.
  const fit = navigator.userActivation && CSS.supports("selector(:has(a))") && CSS.supports("top: 1dvh");
  if (!fit) throw new StartError("old");
}

/** Compiles the interpreter as it arrives. */
function compile(response) {
  return WebAssembly.compileStreaming(response).catch((error) => {
    // This is reported only of a whole file, so it is the browser that lacks something.
    throw error instanceof WebAssembly.CompileError ? new StartError("old", error.message) : error;
  });
}

/** The page's stylesheet comes after this script, so it is heard of from the document. */
function styled() {
  return new Promise((resolve, reject) => {
    const check = ({ type, target }) => {
      if (target.rel !== "stylesheet") return;
      if (type === "load" && target.sheet?.cssRules.length) resolve();
      else reject(brokenDownload(target.getAttribute("href"), "no styles"));
    };
    document.addEventListener("load", check, true);
    document.addEventListener("error", check, true);
  });
}

async function runModule(url) {
  const add = (tag, attributes) =>
    document.head.appendChild(Object.assign(document.createElement(tag), attributes));
  add("link", { rel: "modulepreload", href: url });
  await parsed; // PyScript looks for its <script type="py"> as soon as it runs.
  await new Promise((onload, reject) => {
    const onerror = () => reject(brokenDownload(url, "no script"));
    add("script", { type: "module", src: url, onload, onerror });
  });
}
