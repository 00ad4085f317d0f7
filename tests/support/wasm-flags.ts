/** By default V8 spends seconds of each short-lived process optimising parts of PGlite that it will not run again. */
export const WASM_FLAGS = ["--wasm-tiering-budget=200000000"];
