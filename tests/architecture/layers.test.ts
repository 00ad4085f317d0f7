import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { codeOf, EDGES, LAYERS, SOURCE_FILES } from "./source.ts";

test("every folder has its place in the order, which the page on the architecture gives", () => {
  const present = readdirSync(packagePath("src"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(present.map(({ name }) => name).sort()).toEqual([...LAYERS, ...EDGES].sort());
  const rows = readFileSync(packagePath("docs/architecture.md"), "utf8").matchAll(/^\| `(\w+)\/` \|/gm);
  expect([...rows].map(([, folder]) => folder)).toEqual([...LAYERS, ...EDGES]);
});

/** The files and packages that running this one may load. */
function loadedBy(entry: string) {
  const loaded = new Set([entry]);
  for (const file of loaded) {
    if (!SOURCE_FILES.includes(file)) continue;
    for (const [, module] of codeOf(file).matchAll(/\b(?:from|import\(?)"([^"]+)"/g))
      loaded.add(module.startsWith(".") ? posix.join(posix.dirname(file), module) : module);
  }
  return [...loaded];
}

const opensDatabase = (module: string) => /^(pg$|@electric-sql\/|store\/(open|postgres|embedded))/.test(module);

test.each(["brain/main.ts", "web/main.tsx", "web/embed/main.ts", "library/index.ts", "library/client.ts"])(
  "nothing that %s loads opens a database",
  (entry) => {
    expect(loadedBy(entry)).toContain("contracts/errors.ts");
    expect(loadedBy(entry).filter(opensDatabase)).toEqual([]);
  },
);

test("the same search finds both drivers behind the command line", () => {
  expect(loadedBy("cli/main.ts").filter(opensDatabase)).toEqual(expect.arrayContaining(["pg", "@electric-sql/pglite"]));
});
