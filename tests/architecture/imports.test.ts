import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Lints one import, under the project's own configuration, in a folder of its own. */
function lint(file, module) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  copyFileSync(packagePath("biome.json"), join(path, "biome.json"));
  mkdirSync(dirname(join(path, file)), { recursive: true });
  writeFileSync(join(path, file), `import { thing } from "${module}";\n\nexport const used = thing;\n`);
  const biome = packagePath("node_modules/@biomejs/biome/bin/biome");
  const { status, stderr } = spawnSync(process.execPath, [biome, "lint", "--vcs-enabled=false", file], { cwd: path });
  return { status, report: String(stderr) };
}

test.each([
  ["src/brain/new.ts", "../db/database.ts"],
  ["src/brain/new.ts", "../broker/broker.ts"],
  ["src/brain/grammar/new.ts", "../../db/embedded/pglite.ts"],
  ["src/brain/model/new.ts", "pg"],
  ["src/guards/new.ts", "../records/matters/table.ts"],
  ["src/web/new.ts", "../server/app.ts"],
  ["src/broker/new.ts", "../brain/brain.ts"],
])("the linter rejects %s importing %s", (file, module) => {
  expect(lint(file, module)).toEqual({ status: 1, report: expect.stringContaining("noRestrictedImports") });
});

test("the linter lets the brain import the contracts", () => {
  expect(lint("src/brain/new.ts", "../contracts/turn.ts").status).toBe(0);
});
