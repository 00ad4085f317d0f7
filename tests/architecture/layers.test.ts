import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";

const [turn, folders] = readFileSync(packagePath("docs/architecture.md"), "utf8").split("## Folders");

/** Each folder's row in the page's table. */
const ROWS = new Map(
  [...folders.matchAll(/^\|[^|]*\|([^|]*)\|/gm)].flatMap(([, cell], row) =>
    [...cell.matchAll(/`(\w+)\/`/g)].map(([, folder]) => [folder, row] as const),
  ),
);
const rowOf = (path: string) => ROWS.get(path.split(sep)[0]);

test("every file that the walk through a turn names is there", () => {
  const named = [...turn.matchAll(/`([\w/-]+\.ts)`/g)].map(([, path]) => path);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((path) => !existsSync(packagePath("src", path)))).toEqual([]);
});

test("the table lists every folder", () => {
  const present = readdirSync(packagePath("src"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect([...ROWS.keys()].sort()).toEqual(present.map(({ name }) => name).sort());
});

test("no folder imports from a row below its own", () => {
  const files = readdirSync(packagePath("src"), { recursive: true, encoding: "utf8" });
  const downward = files
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      [...readFileSync(packagePath("src", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
        .filter(([, module]) => rowOf(join(dirname(file), module)) > rowOf(file))
        .map(([, module]) => `${file} imports ${module}`),
    );
  expect(downward).toEqual([]);
});
