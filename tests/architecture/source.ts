import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { transformSync } from "esbuild";
import { packagePath } from "../../src/package-path.ts";

/** Paths under src/. */
export const SOURCE_FILES = readdirSync(packagePath("src"), { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file));

/** What runs of a text: no comments and no types. */
export const compile = (text: string, loader = "ts") =>
  transformSync(text, { loader, minifyWhitespace: true, legalComments: "none", charset: "utf8" }).code;

const compiled = new Map();

export function codeOf(file: string): string {
  if (!compiled.has(file))
    compiled.set(file, compile(readFileSync(packagePath("src", file), "utf8"), extname(file).slice(1)));
  return compiled.get(file);
}

/** Each imports only from those before it. */
export const LAYERS = "contracts schema language answers store broker access files practice brain".split(" ");
export const EDGES = ["server", "library", "web", "cli"];
