/** V8 is tuned for one long-lived process with cores to spare. Here every core is busy, and much code runs only briefly. */
export const NODE_FLAGS = [
  // It would spend most of its time optimising parts of PGlite, and of Atlas, that will not run again.
  "--liftoff-only",
  "--interrupt-budget=400000",
  // It collects garbage less often, and on one thread.
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--initial-old-space-size=800",
  "--single-threaded-gc",
];
