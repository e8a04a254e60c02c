// Pyodide is built to load C extensions, so at every start it registers 8,500 exported symbols and
// wraps all of OpenGL for them. This site loads none. Here that bookkeeping is removed, and with it
// the JavaScript that nothing else calls. The interpreter's code and data are not touched.

import { readFileSync } from "node:fs";
import { transform } from "esbuild";
import { keepExports } from "./wasm-exports.js";

const read = (name, encoding) => readFileSync(`node_modules/pyodide/${name}`, encoding);
const wordsIn = (text) => new Set(text.match(/[\w$]+/g));

const WRAPPER = /^async function _createPyodideModule\(moduleArg={}\){(.*)return moduleRtn}export default \w+;\s*$/s;
const IMPORTS = /var wasmImports={([^}]*)};/;
const EXPORT_VARIABLES = /var ((?:\w+,){1000,}\w+);(?=function assignWasmExports)/;
const EXPORT = /\b(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;?/g;
const REEXPORT = /Module\["(_\w+|[A-Z]+|Browser|JSEvents|\w*(?:[wW]eb[gG][lL]|Callback)\w*)"\]=\1;/g;
const SIGNATURE = /\b(\w+)\.sig="\w+";/g;

/** Like `replace`, but fails the build if a new Pyodide no longer has what is looked for. */
function edit(source, pattern, replacement) {
  if (source.search(pattern) < 0) throw new Error(`pyodide.asm.mjs no longer matches ${pattern}`);
  return source.replace(pattern, replacement);
}

/** The new pyodide.asm.mjs and pyodide.asm.wasm. */
export async function unlink() {
  const wasm = read("pyodide.asm.wasm");
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const imported = new Set(imports.filter((name) => !name.startsWith("emscripten_gl")));
  const isImported = (entry) => imported.has(entry.split(":")[0]);

  let js = edit(read("pyodide.asm.mjs", "utf8"), WRAPPER, "$1result=moduleRtn");
  js = edit(js, /updateGOT\(origExports\);/, "");
  js = edit(js, /updateTableMap\(0,wasmTable.length\)/, "");
  js = edit(js, /!value&&!entry.required/, '!value&&(!entry.required||/^emscripten_gl/.test(symName))');
  js = edit(js, /\beval\(/g, "(0,eval)("); // A direct eval would keep every name alive.
  js = edit(js, IMPORTS, (_, all) => `var wasmImports={${all.split(",").filter(isImported)}};`);

  const loader = read("pyodide.mjs", "utf8");
  const properties = wordsIn((js + loader).match(/\.\w+/g).join());
  js = edit(js, REEXPORT, (statement, name) => (properties.has(name) ? statement : ""));
  js = edit(js, SIGNATURE, (statement, name) => (imported.has(name.slice(1)) ? statement : ""));
  js = await shake(js, loader);

  const used = wordsIn(js + loader);
  return {
    js: `export default async function (moduleArg) { var result; ${js}; return result }`,
    wasm: keepExports(wasm, (name) => used.has(name) || imported.has(name)),
  };
}

/** Drops the variables for exports that nothing reads, then every function that nothing calls. */
async function shake(js, loader) {
  const read = wordsIn(js.replace(EXPORT, "").replace(EXPORT_VARIABLES, "") + loader);
  js = edit(js, EXPORT, (statement, name) => (read.has(name) ? statement : ""));
  return (await transform(js, { format: "esm", treeShaking: true })).code;
}
