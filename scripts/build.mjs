// Bundles the command line into dist/, then runs each script in scripts/build/, which adds its own part.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { FOR_NODE } from "./bundling.mjs";

process.chdir(join(import.meta.dirname, ".."));
rmSync("dist", { recursive: true, force: true });

const threads = JSON.parse(readFileSync("src/threads.json", "utf8"));
await build({
  entryPoints: { atlas: "src/cli/main.ts", "read-papers": "src/files/papers/read/main.ts", ...threads },
  outdir: "dist",
  // Flat, because `packagePath` counts on every chunk being one folder below the package's root.
  chunkNames: "[name]-[hash]",
  ...FOR_NODE,
  splitting: true,
  platform: "node",
  target: "node20.19",
  packages: "external",
});

const parts = existsSync("scripts/build") ? readdirSync("scripts/build").filter((name) => name.endsWith(".mjs")) : [];
for (const part of parts.sort()) await import(`./build/${part}`);

// Written last, so that an interrupted build counts as stale.
writeFileSync("dist/.built", "");
