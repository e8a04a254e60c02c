// Pyodide would fetch its two large files itself, late, and only log a failure. Inside the runtime
// bundle these functions take the place of the browser's, and answer from the loader's downloads.

export async function fetch(url) {
  const name = String(url).split("/").pop();
  const { wasm, stdlib } = await boot.files;
  if (name === "pyodide.asm.wasm") return wasm;
  if (name !== "python_stdlib.zip") throw new Error(`${name} is not part of this site`);
  return { ok: true, arrayBuffer: () => stdlib.buffer };
}

async function instantiate(compiled, imports) {
  try {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    boot.fail(error);
    throw error;
  }
}

export { instantiate as "WebAssembly.instantiateStreaming" };
