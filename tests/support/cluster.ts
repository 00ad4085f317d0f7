import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { vi } from "vitest";
import { runOnServer } from "./database.ts";
import { freePort } from "./network.ts";
import { scratchFolder } from "./scratch.ts";

const DEBIAN_SERVERS = "/usr/lib/postgresql";
const FOLDERS = [
  ...(process.env.PATH ?? "").split(delimiter),
  "/usr/sbin",
  ...(existsSync(DEBIAN_SERVERS) ? readdirSync(DEBIAN_SERVERS).map((major) => join(DEBIAN_SERVERS, major, "bin")) : []),
];
const find = (program: string) => FOLDERS.map((folder) => join(folder, program)).find(existsSync) ?? "";

export const HAS_POSTGRES = find("initdb") !== "";
export const HAS_PGBOUNCER = find("pgbouncer") !== "";

/** psql, pg_dump or pg_restore. */
export const runClient = (program: string, args: string[], env = {}) =>
  execFileSync(find(program), args, { env: { ...process.env, ...env } });

/** Neither PostgreSQL nor PgBouncer will run as root. */
function workplace() {
  const { path, remove } = scratchFolder();
  if (process.getuid?.() !== 0) return { options: { cwd: path }, remove };
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  const [uid, gid] = [idOf("-u"), idOf("-g")];
  chownSync(path, uid, gid);
  return { options: { cwd: path, uid, gid }, remove };
}

/** A PostgreSQL of the test's own, to crash and restart, or whose roles it may change. */
export async function startCluster() {
  const { options, remove } = workplace();
  const port = await freePort();
  async function run(program: string, ...args: string[]) {
    const child = spawn(find(program), ["-D", "data", ...args], { ...options, stdio: ["ignore", "ignore", "inherit"] });
    const [code] = await once(child, "exit");
    if (code !== 0) throw new Error(`${program} ${args[0]} ended with ${code}`);
  }
  const start = () => run("pg_ctl", "start", "-l", "log", "-o", `-p ${port} -k '' -h 127.0.0.1 -c fsync=off`);
  const stop = (mode: "fast" | "immediate") => run("pg_ctl", "stop", "-m", mode);

  await run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    port,
    urlFor: (user: string, database: string) => `postgres://${user}@127.0.0.1:${port}/${database}`,
    start,
    stop,
    remove() {
      spawnSync(find("pg_ctl"), ["stop", "-D", "data", "-m", "immediate"], options);
      remove();
    },
  };
}

/** PgBouncer in transaction mode, with two connections for all its clients to share. */
export async function startPgBouncer(target: string) {
  const { options, remove } = workplace();
  const port = await freePort();
  const { hostname, port: targetPort, username, pathname } = new URL(target);
  writeFileSync(
    join(options.cwd, "pgbouncer.ini"),
    [
      "[databases]",
      `atlas = host=${hostname} port=${targetPort} user=${username} dbname=${pathname.slice(1)}`,
      "[pgbouncer]",
      "listen_addr = 127.0.0.1",
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_type = any",
      "pool_mode = transaction",
      "default_pool_size = 2",
    ].join("\n"),
  );
  const child = spawn(find("pgbouncer"), ["pgbouncer.ini"], { ...options, stdio: "ignore" });
  const ended = once(child, "exit").then(remove);
  const url = `postgres://${username}@127.0.0.1:${port}/atlas`;
  await vi.waitFor(() => runOnServer("select 1", url), 30_000);
  function stop() {
    child.kill("SIGKILL");
    return ended;
  }
  return { url, stop };
}
