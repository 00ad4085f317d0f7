import { execFileSync } from "node:child_process";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratchFolder } from "./scratch.ts";

const DEBIAN_SERVERS = "/usr/lib/postgresql";
const FOLDERS = [
  ...(process.env.PATH ?? "").split(delimiter),
  "/usr/sbin",
  ...(existsSync(DEBIAN_SERVERS) ? readdirSync(DEBIAN_SERVERS).map((major) => join(DEBIAN_SERVERS, major, "bin")) : []),
];
export const find = (program: string) => FOLDERS.map((folder) => join(folder, program)).find(existsSync) ?? "";

/** Neither PostgreSQL nor PgBouncer will run as root. */
export function workplace() {
  const { path, remove } = scratchFolder();
  if (process.getuid?.() !== 0) return { options: { cwd: path }, remove };
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  const [uid, gid] = [idOf("-u"), idOf("-g")];
  chownSync(path, uid, gid);
  return { options: { cwd: path, uid, gid }, remove };
}
