// Takes the place of the code that writes out and compiles the `pyscript` package at every start.
// The package is in the standard library's archive instead, as bytecode.

export const stdlib = "";
export const optional = "";
