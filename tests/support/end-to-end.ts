import { expect } from "vitest";

/** The other kinds run without a build, so there the program would be missing or stale. */
export function assertEndToEnd() {
  if (/\.e2e\.test\.tsx?$/.test(expect.getState().testPath ?? "")) return;
  throw new Error("This test starts the built program or a browser, so its file's name must end in .e2e.test.ts.");
}
