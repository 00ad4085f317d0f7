/** V8 would spend most of a short-lived process's time optimising parts of PGlite that it will not run again. */
export const WASM_FLAGS = ["--liftoff-only"];
