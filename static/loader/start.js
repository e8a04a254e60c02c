// Downloads everything Python needs at once, then hands it to static/runtime.

import { download, downloadBytes } from "./download.js";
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

  const files = {
    wasm: compile(download(wasm, onBytes)),
    stdlib: downloadBytes(stdlib, onBytes),
    game: downloadBytes(game, onBytes),
  };
  const running = new Promise((_, fail) => {
    window.boot = { ...files, fail };
    addEventListener("error", (event) => fail(explain(event)), true);
    addEventListener("unhandledrejection", (event) => fail(event.reason));
  });
  const script = addModule(runtime.url).then(() => onBytes(runtime.size));
  await Promise.all([...Object.values(files), script, running]);
}

function checkBrowser() {
  if (typeof WebAssembly !== "object") throw new StartError("wasm");
  // Most old browsers lack one of these, and are told before they download anything.
  if (!WebAssembly.Tag || !window.DecompressionStream) throw new StartError("old");
}

async function compile({ response, done }) {
  // Streaming lets the browser compile while it downloads, and keep the machine code for next time.
  const compiled = response.then(async (answer) =>
    answer.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(answer)
      : WebAssembly.compile(await answer.arrayBuffer()),
  );
  await Promise.all([done, compiled.catch(() => {})]);
  return compiled.catch((error) => {
    // The file is whole, so it is the browser that lacks something.
    throw error instanceof WebAssembly.CompileError ? new StartError("old", error.message) : error;
  });
}

async function addModule(url) {
  const add = (tag, attributes) =>
    document.head.appendChild(Object.assign(document.createElement(tag), attributes));
  add("link", { rel: "modulepreload", href: url });
  await parsed; // PyScript looks for its <script type="py"> as soon as it runs.
  await new Promise((onload) => add("script", { type: "module", src: url, onload }));
}

function explain({ target, error, message }) {
  const url = target.src ?? target.href;
  if (url) return new StartError("download", url.split("/").pop());
  return new StartError(error instanceof SyntaxError ? "old" : "crash", message);
}
