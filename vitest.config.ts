import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Each worker may hold an embedded PostgreSQL, a server process and a browser.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    setupFiles: ["tests/support/clean-environment.ts"],
  },
});
