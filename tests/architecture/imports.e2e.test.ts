import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { scratchFolder } from "../support/scratch.ts";
import { EDGES, LAYERS } from "./source.ts";

const FOLDERS = [...LAYERS, ...EDGES];
const DATA = ["store", "broker", "access", "files"];
const DRIVERS = ["pg", "@electric-sql/pglite", "sql-template-tag"];
const WITHOUT_DATABASE = ["contracts", "schema", "language", "answers", "brain", "web"];

function isBarred(from: string, to: string) {
  if (WITHOUT_DATABASE.includes(from) && [...DATA, ...DRIVERS].includes(to)) return true;
  if (from === "web") return ["server", "cli", "assemble.ts"].includes(to);
  return LAYERS.includes(from) && (to === "assemble.ts" || FOLDERS.indexOf(to) > FOLDERS.indexOf(from));
}

function moduleOf(to: string, up: string) {
  if (DRIVERS.includes(to)) return to;
  return FOLDERS.includes(to) ? `${up}${to}/thing.ts` : up + to;
}

test("of all the imports from one folder to another, the linter rejects just those that are barred", () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  copyFileSync(packagePath("biome.json"), join(path, "biome.json"));
  const imports = FOLDERS.flatMap((from) =>
    [...FOLDERS, ...DRIVERS, "assemble.ts"].flatMap((to) => {
      const name = `to-${to.replace(/\W/g, "")}.ts`;
      return [
        { from, to, file: `src/${from}/${name}`, module: moduleOf(to, "../") },
        { from, to, file: `src/${from}/deep/er/${name}`, module: moduleOf(to, "../../../") },
      ];
    }),
  );
  for (const { file, module } of imports) {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    writeFileSync(join(path, file), `import { thing } from "${module}";\n\nexport const used = thing;\n`);
  }

  const biome = packagePath("node_modules/@biomejs/biome/bin/biome");
  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [biome, "lint", ...flags, "src"], { cwd: path, encoding: "utf8" });
  const rejected = [...stdout.matchAll(/^::error title=\S+noRestrictedImports,file=[^,]*?(src\/[^,]+)/gm)];
  const barred = imports.filter(({ from, to }) => isBarred(from, to));
  expect(rejected.map(([, file]) => file).sort()).toEqual(barred.map(({ file }) => file).sort());
});
