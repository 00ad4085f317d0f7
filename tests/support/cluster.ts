import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chownSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "./network.ts";
import { find, workplace } from "./server-programs.ts";

export const HAS_POSTGRES = find("initdb") !== "";

/** psql, pg_dump or pg_restore. */
export const runClient = (program: string, args: string[], env = {}) =>
  execFileSync(find(program), args, { env: { ...process.env, ...env } });

/** A PostgreSQL of the test's own, to crash and restart, or whose roles it may change. */
export async function startCluster(settings: Record<string, string> = {}) {
  const { options, remove } = workplace();
  const port = await freePort();
  async function run(program: string, ...args: string[]) {
    const child = spawn(find(program), ["-D", "data", ...args], { ...options, stdio: ["ignore", "ignore", "inherit"] });
    const [code] = await once(child, "exit");
    if (code !== 0) throw new Error(`${program} ${args[0]} ended with ${code}`);
  }
  const given = Object.entries({ fsync: "off", ...settings }).map(([name, value]) => `-c ${name}=${value}`);
  const start = () => run("pg_ctl", "start", "-l", "log", "-o", `-p ${port} -k '' -h 127.0.0.1 ${given.join(" ")}`);
  const stop = (mode: "fast" | "immediate") => run("pg_ctl", "stop", "-m", mode);

  await run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    port,
    urlFor: (user: string, database: string) => `postgres://${user}@127.0.0.1:${port}/${database}`,
    start,
    stop,
    /** Takes effect a moment later. */
    async serveTls(certificate: Buffer, key: Buffer) {
      for (const [name, content] of Object.entries({ "server.crt": certificate, "server.key": key })) {
        const path = join(options.cwd, "data", name);
        writeFileSync(path, content, { mode: 0o600 });
        if (options.uid !== undefined) chownSync(path, options.uid, options.gid);
      }
      appendFileSync(join(options.cwd, "data/postgresql.conf"), "ssl = on\n");
      await run("pg_ctl", "reload");
    },
    remove() {
      spawnSync(find("pg_ctl"), ["stop", "-D", "data", "-m", "immediate"], options);
      remove();
    },
  };
}
