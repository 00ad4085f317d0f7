// Makes a fresh clone runnable: installs what is missing and builds what is stale. As the `prepare` script, npm also runs
// it after `npm ci`, before `npm pack`, and in its own clone when it installs from git.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: "inherit", ...options });
  if (status !== 0) process.exit(status ?? 1);
}

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const tree = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];

if (!existsSync("node_modules/esbuild")) {
  console.error("Installing dependencies…");
  // npm hands its flags down, as from `npm link` or `npm pack --dry-run`, but these must really be installed, and here.
  const flags = ["--include=dev", "--no-global", "--location=project", "--no-dry-run", "--no-audit", "--no-fund"];
  run("npm", ["ci", ...flags], { shell: process.platform === "win32" });
}

const builtAt = modifiedAt("dist/.built");
if ([...tree("src"), ...tree("scripts"), "package-lock.json"].some((path) => modifiedAt(path) > builtAt)) {
  console.error("Building Atlas…");
  run(process.execPath, ["scripts/build.mjs"]);
}
