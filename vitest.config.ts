import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { NODE_FLAGS } from "./tests/support/node-flags.ts";
import { LongestFirst } from "./tests/support/order.ts";

export default defineConfig({
  plugins: [
    {
      // Vite would turn the parser's 5 MB of weights into source, with a source map.
      name: "weights-from-disk",
      enforce: "pre",
      resolveId: (name) => (name.endsWith("/practice/weights.json") ? "\0weights" : undefined),
      load: (id) =>
        id === "\0weights"
          ? `import { readFileSync } from "node:fs";
             import { packagePath } from "/src/package-path.ts";
             export default JSON.parse(readFileSync(packagePath("src/practice/weights.json"), "utf8"));`
          : undefined,
    },
  ],
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // One more than the cores, since a test often waits. Each may hold a PGlite, a server process and a browser.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    experimental: { fsModuleCache: true },
    // A worker loads and compiles the source once for all its files, so a test must undo what it changes in the process.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    execArgv: NODE_FLAGS,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    globalSetup: "tests/support/shared-server.ts",
    setupFiles: ["tests/support/clean-environment.ts"],
  },
});
