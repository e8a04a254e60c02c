// PyScript and Pyodide as one module. PyScript imports it again as its `interpreter`.
// `window.boot` holds the downloads that static/loader/start.js began.

import { hooks, whenDefined } from "@pyscript/core";
import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

export { version } from "pyodide";
export { whenDefined };

const GAME = "/lib/game.zip";
const OWN_PHONES = "/lib/own-phones.zip";

/** Adds the packages for own phones, which a game on one phone never downloads. */
function mountOwnPhones({ FS, runPython }, archive) {
  FS.writeFile(OWN_PHONES, archive);
  runPython(`
import game.ui
game.__path__.append("${OWN_PHONES}/game")
game.ui.__path__.append("${OWN_PHONES}/game/ui")`);
}

export async function loadPyodide(options) {
  try {
    const { game } = await boot.files;
    const pyodide = await load({
      ...options,
      createPyodideModule,
      lockFileContents: PYODIDE_LOCK,
      env: { PYTHONPATH: GAME },
      fsInit(fs) {
        fs.mkdirTree("/lib");
        fs.writeFile(GAME, game, { canOwn: true });
      },
    });
    boot.mountOwnPhones = (archive) => mountOwnPhones(pyodide, archive);
    return pyodide;
  } catch (error) {
    boot.fail(error);
    throw error;
  }
}

// PyScript's only use of `eval` is to prepare this hook, for workers that this site never starts.
hooks.worker.onBeforeRunAsync.clear();

const entry = document.querySelector("script[type=py]");

hooks.main.onReady.add(({ io }, script) => {
  // PyScript runs any Python added to the page, which no content security policy can forbid.
  if (script !== entry) throw new Error("Only the page's own Python may run");
  const { stderr } = io;
  io.stderr = (problem) => {
    if (problem instanceof Error) boot.fail(problem);
    stderr(problem);
  };
});
