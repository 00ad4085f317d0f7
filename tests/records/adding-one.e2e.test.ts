import { execFile } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { createTestStore, type TestStore } from "../support/database.ts";
import { NOW, USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";

const page = readFileSync(packagePath("docs/record-types.md"), "utf8");
const [migration, record, table, lines] = [...page.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);

/** m-1 and m-2 are Acme's. The partner may not see m-7. */
const ROWS = `insert into expenses values
  (1, 'e-1', 'm-1', '2026-07-01', 'Travel', 12000), (1, 'e-2', 'm-2', '2026-06-10', 'Printing', 500),
  (1, 'e-3', 'm-5', '2025-11-03', 'Travel', 3000), (1, 'e-4', 'm-7', '2026-07-02', 'Travel', 90000);`;

const copy = scratchFolder();
const inCopy = (path: string) => join(copy.path, path);
let store: TestStore;

beforeAll(async () => {
  for (const path of ["src", "migrations", "package.json"])
    cpSync(packagePath(path), inCopy(path), { recursive: true });
  symlinkSync(packagePath("node_modules"), inCopy("node_modules"));
  writeFileSync(inCopy("migrations/999_expenses.sql"), migration + ROWS);
  mkdirSync(inCopy("src/records/expenses"));
  writeFileSync(inCopy("src/records/expenses/record.ts"), record);
  writeFileSync(inCopy("src/records/expenses/table.ts"), table);
  for (const [, file, line] of lines.matchAll(/^\/\/ (.+)\n(.+\n)/gm)) appendFileSync(inCopy(file), line);
  await build({
    entryPoints: { atlas: inCopy("src/cli/main.ts") },
    outdir: inCopy("dist"),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  store = await createTestStore({ fixture: true });
});

afterAll(async () => {
  await store?.remove();
  copy.remove();
});

async function ask({ email }, question: string) {
  const args = [inCopy("dist/atlas.js"), "ask", "--json", "--as", email, ...store.flags, question];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { ...process.env, ATLAS_NOW: NOW } });
  return JSON.parse(stdout);
}

test.each([
  ["how much have we spent by client this year?", { groups: [{ label: "Acme Corp", figure: "12500.00" }] }],
  ["how much did we spend on travel", { totals: { spent: "15000.00" } }],
  ["expenses over 10,000", { rows: [{ id: "e-1" }] }],
  ["matters with no expenses", { count: 7 }],
])("the page's example answers: %s", async (question, result) => {
  expect((await ask(USERS.partner, question)).tool_results).toMatchObject([{ result }]);
});

test("it refuses someone without the permission", async () => {
  expect(await ask(USERS.associate, "matters with no expenses")).toMatchObject({
    kind: "refuse",
    next_message_md: expect.stringContaining("Your role does not allow that"),
  });
});
