import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { progressBar } from "../../src/cli/progress.ts";
import { openDatabase } from "../../src/store/open.ts";
import { runCommand } from "../support/command.ts";
import { openTestDatabase, useDatabase } from "../support/database.ts";
import { everything, useFolders } from "./support.ts";

const db = useDatabase({ fixture: false });
const folderOf = useFolders();

test("import names the problems, takes corrections, and export writes it all out", async () => {
  const file = join(folderOf({ "cases.csv": "Case No.,Brief from,NDOH,Shelf\nWP/1,Acme,05/08/2026,4\n" }), "cases.csv");
  const run = (...flags: string[]) => runCommand(["import", file, "--firm", "iyer", ...db().flags, ...flags]);
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('"Brief from"') });

  const flags = [
    "--map",
    "Brief from=client",
    "--map",
    "Shelf=ignore",
    "--date-order",
    "month-first",
    "--admin",
    "meera@iyer.example",
  ];
  const dry = await run(...flags, "--dry-run");
  expect(dry.stdout).toMatch(/unused: Shelf\n {2}dates read month first: NDOH[\s\S]*nothing was saved/);
  const real = await run(...flags, "--name", "Iyer & Nair", "--time-zone", "Asia/Dubai", "--json");
  expect(JSON.parse(real.stdout).changes.map(({ table, added }) => `${added} ${table}`)).toEqual([
    "1 users",
    "1 clients",
    "1 matters",
    "1 hearings",
  ]);

  const out = join(folderOf(), "out");
  expect((await runCommand(["export", out, "--firm", "iyer", ...db().flags])).code).toBe(0);
  expect(readFileSync(join(out, "hearings.csv"), "utf8")).toContain(",2026-05-08,");
  expect(JSON.parse(readFileSync(join(out, "firm.json"), "utf8"))).toEqual({
    name: "Iyer & Nair",
    time_zone: "Asia/Dubai",
  });
});

test("a backup of a store in use restores to the same data, and never over a store or from a damaged file", async () => {
  const live = await openTestDatabase({ kind: "embedded" });
  onTestFinished(() => live.close());
  const folder = folderOf();
  const [file, cut, directory] = ["backup.tar.gz", "cut.tar.gz", "restored"].map((name) => join(folder, name));
  expect(await runCommand(["backup", file, ...live.flags])).toMatchObject({ code: 0 });
  expect(await runCommand(["backup", file, ...live.flags])).toMatchObject({ code: 5 });
  expect(await runCommand(["restore", file, ...live.flags])).toMatchObject({ code: 5 });

  writeFileSync(cut, readFileSync(file).subarray(0, -5000));
  expect(await runCommand(["restore", cut, "--data", directory])).toMatchObject({ code: 2 });
  expect(existsSync(join(directory, "pgdata"))).toBe(false);

  expect(await runCommand(["restore", file, "--data", directory])).toMatchObject({ code: 0 });
  const restored = await openDatabase({ directory });
  onTestFinished(() => restored.close());
  for (const firmId of [1, 2]) expect(await everything(restored, firmId)).toEqual(await everything(live, firmId));
});

test("a progress bar appears only once the work has run for a second", () => {
  const written: string[] = [];
  let now = 0;
  const bar = progressBar({ isTTY: true, write: (text) => written.push(text) }, () => now);
  bar.update("Reading matters.csv", 0.1);
  now = 1000;
  bar.update("Saving matters", 0.5);
  bar.clear();
  expect(written).toEqual([`\r${"█".repeat(12)}${"░".repeat(12)}  50% Saving matters\x1b[K`, "\r\x1b[K"]);
});
