#!/usr/bin/env node
import { reportFailure } from "./exit.ts";
import { createProgram } from "./program.ts";

// The reader of a pipe, such as `head`, may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error, process.argv.includes("--json"));
}
