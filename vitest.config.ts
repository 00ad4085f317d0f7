import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { WASM_FLAGS } from "./tests/support/wasm-flags.ts";

const NO_DATABASE = fileURLToPath(new URL("tests/support/no-database.ts", import.meta.url));
const globalSetup = "tests/support/shared-server.ts";

export default defineConfig({
  test: {
    // Each worker may hold a PGlite, a server process and a browser.
    maxWorkers: Math.min(availableParallelism(), 6),
    experimental: { fsModuleCache: true },
    // A worker loads the source once for all its files, so a test must undo what it changes in the process.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    execArgv: WASM_FLAGS,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    setupFiles: ["tests/support/clean-environment.ts"],
    projects: [
      {
        extends: true,
        test: {
          name: "pure",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: ["**/*.{db,e2e}.test.*", "**/node_modules/**"],
          alias: [{ find: /^(pg|@electric-sql\/pglite)$/, replacement: NO_DATABASE }],
        },
      },
      { extends: true, test: { name: "database", include: ["tests/**/*.db.test.{ts,tsx}"], globalSetup } },
      { extends: true, test: { name: "end-to-end", include: ["tests/**/*.e2e.test.{ts,tsx}"], globalSetup } },
    ],
  },
});
