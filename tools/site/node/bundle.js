// node bundle.js PART OUT RELEASE [WITHOUT]: bundles one of the PARTS of static/.
// RELEASE is JSON, and WITHOUT names a patch to leave out.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { unlink } from "./unlink.js";

const [part, outdir, RELEASE, without] = process.argv.slice(2);
const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));

/** A patch that answers some of PyScript's imports with a file in static/runtime, or with nothing. */
const replace = (name, filter, file) => ({
  name,
  setup(bundler) {
    const path = resolve("static/runtime", file ?? "");
    bundler.onResolve({ filter }, () => (file ? { path } : { path: "-", namespace: "empty" }));
    bundler.onLoad({ filter: /^/, namespace: "empty" }, () => ({ contents: "export default {}" }));
  },
});

const PATCHES = [
  replace("plugins", /^\.\/plugins(\/\w+)?\.js$|\/(toml|zip|pyodide_graph)\.js$/),
  replace("indexeddb", /idb-map(\/sync)?$/, "memory-map.js"),
  replace("pyscript_package", /^\.\/stdlib\.js$/, "pyscript-package.js"),
  {
    name: "c_extensions",
    setup(bundler) {
      bundler.onLoad({ filter: /pyodide\.asm\.mjs$/ }, async () => {
        const { js, wasm } = await unlink();
        writeFileSync(`${outdir}/python.wasm`, wasm);
        return { contents: js };
      });
    },
  },
];

if (without === "c_extensions") {
  cpSync("node_modules/pyodide/pyodide.asm.wasm", `${outdir}/python.wasm`);
}

function emptyLock() {
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  return JSON.stringify({ info, packages: {} });
}

const PARTS = {
  runtime: () => ({
    entryPoints: { runtime: "static/runtime/index.js" },
    format: "esm",
    inject: without === "downloads" ? [] : ["static/runtime/downloads.js"],
    define: { PYODIDE_LOCK: emptyLock() },
    external: ["node:*", "ws"],
    plugins: PATCHES.filter(({ name }) => name !== without),
    logLevel: "error",
    // The plugins load as files of their own, and name packages that PyScript does not install.
    ...(without === "plugins" && {
      splitting: true,
      external: ["node:*", "ws", "codemirror", "@codemirror/*", "@zip.js/*", "string-width"],
    }),
  }),
  styles: () => ({
    entryPoints: { app: "static/css/app.css" },
    loader: { ".woff2": "file", ".svg": "dataurl" },
  }),
  // Old syntax, so that an old browser gets as far as being told so.
  loader: () => ({
    entryPoints: [
      { in: "static/loader/index.js", out: "loader" },
      { in: "static/loader.css", out: "loader" },
    ],
    define: { RELEASE },
    target: "es2017",
  }),
  phones: () => ({ entryPoints: { phones: "static/phones/index.js" }, globalName: "phones" }),
  scanner: () => ({ entryPoints: { scanner: "static/scanner/index.js" }, globalName: "qrScanner" }),
  dev: () => ({ entryPoints: { loader: "static/loader/dev.js" }, minify: false }),
  worker: () => ({
    entryPoints: { worker: "static/sw.js" },
    define: { RELEASE, "process.env.NODE_ENV": '"production"' },
  }),
};

const { metafile } = await build({
  metafile: true,
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none", // licenses.txt has them in full
  target: browserslist.map((browser) => browser.replace(" ", "").toLowerCase()),
  outdir,
  ...PARTS[part](),
});

// The packages that ended up in the bundle, one a line, for licenses.txt.
const packages = Object.values(metafile.outputs)
  .flatMap(({ inputs }) => Object.entries(inputs).filter(([, { bytesInOutput }]) => bytesInOutput))
  .flatMap(([path]) => path.match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? []);
writeFileSync(`${outdir}/packages`, packages.join("\n"));
