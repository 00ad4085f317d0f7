import { expect } from "vitest";
import { kindOf } from "./kinds.ts";

const kind = () => kindOf(expect.getState().testPath ?? "");

/** A run of pure tests starts no database server. */
export function assertMayOpenDatabase() {
  if (kind() === "pure") throw new Error("This test opens a database, so its file's name must end in .db.test.ts.");
}

/** The other kinds run without a build, so there the program would be missing or stale. */
export function assertEndToEnd() {
  if (kind() === "e2e") return;
  throw new Error("This test starts the built program or a browser, so its file's name must end in .e2e.test.ts.");
}
