import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { packagePath } from "../../src/package-path.ts";

/** Builds an earlier commit's server once, with today's packages, and gives the folder that it is in. */
export async function buildRelease(commit: string): Promise<string> {
  const folder = packagePath("node_modules/.cache/atlas-releases", commit);
  const done = join(folder, ".built");
  if (existsSync(done)) return folder;

  console.error(`Building ${commit}`);
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, "source.tar");
  execFileSync("git", ["archive", "--output", archive, commit], { cwd: packagePath() });
  execFileSync("tar", ["-xf", archive], { cwd: folder });
  await build({
    absWorkingDir: folder,
    entryPoints: { atlas: "src/cli/main.ts" },
    outdir: "dist",
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  writeFileSync(done, "");
  return folder;
}
