import { readdirSync } from "node:fs";
import { build, transformSync } from "esbuild";
import { packagePath } from "../../src/package-path.ts";

/** Paths under src/. */
export const SOURCE_FILES = readdirSync(packagePath("src"), { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file));

const BARE = { minifyWhitespace: true, legalComments: "none", charset: "utf8", tsconfigRaw: {} } as const;

/** What runs of a text: no comments and no types. */
export const compile = (text: string) => transformSync(text, { ...BARE, loader: "ts" }).code;

const { outputFiles } = await build({
  ...BARE,
  entryPoints: SOURCE_FILES.map((file) => ({ in: packagePath("src", file), out: file })),
  outdir: packagePath("src"),
  write: false,
});
const compiled = new Map(outputFiles.map(({ path, text }) => [path, text]));

export const codeOf = (file: string): string => compiled.get(packagePath("src", `${file}.js`));

/** Each imports only from those before it. */
export const LAYERS = "contracts schema language answers store broker access files practice brain".split(" ");
export const EDGES = ["server", "library", "web", "cli"];
