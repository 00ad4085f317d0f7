// npm runs this after `npm ci` in a checkout, before `npm pack`, and in its own clone when it installs from git.
import { lstatSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;

/** Unless given --install-links, npm puts a link to its temporary clone where the package should go, and exits 0. */
function refuseALinkToTheClone() {
  const modules = join(env.npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const installed = join(modules, env.npm_package_name);
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== process.cwd()) return;
  // Left there, it would make the next attempt fail too.
  unlinkSync(installed);
  console.error("To install Atlas globally from git, run the same command with --install-links.");
  process.exit(1);
}

const isInNpmsClone = Boolean(env._PACOTE_NO_PREPARE_);
if (isInNpmsClone && env.npm_config_global_prefix) refuseALinkToTheClone();

// npm hands its flags down, and the tools that build Atlas must really be installed, and here.
for (const flag of ["global", "location", "dry_run"]) delete env[`npm_config_${flag}`];

await import("./ready.mjs");
