import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { runOnServer } from "./database.ts";
import { freePort } from "./network.ts";
import { find, workplace } from "./server-programs.ts";

export const HAS_PGBOUNCER = find("pgbouncer") !== "";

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
