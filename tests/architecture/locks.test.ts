import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { LOCKS } from "../../src/store/locks.ts";

test("every advisory lock takes its number from one list, where no two are the same", () => {
  const calls = readdirSync(packagePath("src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) => readFileSync(packagePath("src", name), "utf8").match(/pg_\w*advisory\w*\(.*/g) ?? []);
  expect(new Set(calls.map((call) => /^\w+\(\$\{LOCKS\.(\w+)/.exec(call)?.[1] ?? call))).toEqual(
    new Set(Object.keys(LOCKS)),
  );
  expect(new Set(Object.values(LOCKS)).size).toBe(Object.keys(LOCKS).length);
});
