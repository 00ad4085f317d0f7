// npm runs this after `npm ci` in a checkout, before `npm pack`, and in its own clone when it installs from git.
//
// For a global install from git, npm prepares that clone with a second npm, which inherits --global and so installs the
// clone over the very folder that the first is filling. Hence "bundleDependencies": the first then puts nothing there
// until the second has finished.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;

/** The second npm leaves a link there. Atlas would be unpacked through it, into a clone that is then deleted. */
function replaceLinkToThisClone() {
  const modules = join(env.npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const installed = join(modules, env.npm_package_name);
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== process.cwd()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

const isSecondNpm = Boolean(env._PACOTE_NO_PREPARE_);
if (isSecondNpm && env.npm_config_global_prefix) replaceLinkToThisClone();

// npm hands its flags down, and the tools that build Atlas must really be installed, and here.
for (const flag of ["global", "location", "dry_run"]) delete env[`npm_config_${flag}`];

await import("./ready.mjs");
