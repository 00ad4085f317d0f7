// What one person's heavy work on the embedded store costs the rest, and what its thread and its flushing cost a turn.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs, promisify } from "node:util";
import sql from "sql-template-tag";
import { brokerFromSettings } from "../../src/assemble.ts";
import { packagePath } from "../../src/package-path.ts";
import { readSettings, Settings } from "../../src/settings.ts";
import { backUp } from "../../src/store/backups/back-up.ts";
import { Database } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { writeFirm } from "../import/files.ts";
import { generateFirm, NOW } from "../turns/firm.ts";
import { QUESTIONS } from "../turns/questions.ts";
import { startServer } from "../turns/server.ts";
import { tokenFor, userAt } from "../turns/site.ts";
import { medians, percentile, timed } from "../turns/timing.ts";

const GOAL_MS = 100;
const { values } = parseArgs({ options: { matters: { type: "string", default: "20000" } } });
const matters = Number(values.matters);
const folder = mkdtempSync(join(tmpdir(), "atlas-bench-"));
const directory = join(folder, "store");
const row = (...cells: (string | number)[]): void =>
  console.log(
    `| ${cells.map((cell) => (typeof cell === "number" ? cell.toFixed(cell < 10 ? 2 : 0) : cell)).join(" | ")} |`,
  );

type Clock = (work: () => unknown) => Promise<number>;

/** Of all this process's threads. Unlike the wall's time, it hardly grows on a busy machine. */
const cpuTimed: Clock = async (work) => {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
};

/** The time that a process's first thread has spent on a core, where Linux says. */
function ownThreadMs(pid?: number): number {
  const path = `/proc/${pid}/task/${pid}/schedstat`;
  return existsSync(path) ? Number.parseInt(readFileSync(path, "utf8"), 10) / 1e6 : Number.NaN;
}

/** A statement alone, a transaction that writes a row, without its flush and with it, and a whole turn. */
function smallJobs(db: Database, clock: Clock): (() => Promise<number>)[] {
  const write = (flushes: string) => () =>
    clock(() =>
      db.asOwner((tx) => tx.script(`set local synchronous_commit = ${flushes}; update firms set name = name`)),
    );
  const statement = () => db.asOwner((tx) => tx.script("select").then(() => clock(() => tx.rows(sql`select 1`))));
  const broker = brokerFromSettings(db, readSettings(Settings, { ATLAS_NOW: NOW }), {});
  const turn = () => clock(() => broker.takeTurn(userAt(0), { message: QUESTIONS[0]?.message ?? "" }));
  return [statement, write("off"), write("on"), turn];
}

async function fill(): Promise<{ token: string; adminToken: string }> {
  const db = await openDatabase({ directory });
  await generateFirm(db, matters);
  // The upload goes to a second firm, so that all its rows are new.
  await db.asOwner((tx) =>
    tx.script(`
      insert into firms (id, slug, name) overriding system value values (2, 'second', 'Second');
      insert into users (firm_id, id, name, email, role) values (2, 'admin', 'Admin', 'admin@bench.example', 'admin')`),
  );
  const tokens = {
    token: await tokenFor(db, userAt(0)),
    adminToken: await tokenFor(db, { firmId: 2, userId: "admin" }),
  };
  await db.close();
  return tokens;
}

/** The daily backup runs in the server's own thread, as this one does in the benchmark's. */
async function measureInProcess(): Promise<number[]> {
  const db = await openDatabase({ directory }, { querySeconds: 15 });
  cpSync(join(directory, "pgdata"), join(folder, "copy", "pgdata"), { recursive: true });
  const copy = await openDatabase({ directory: join(folder, "copy") });
  const jobs = [timed, cpuTimed].flatMap((clock) => [...smallJobs(copy, clock), ...smallJobs(db, clock)]);
  const times = await medians(jobs, 15).finally(() => copy.close());
  row("the store, in ms", "a statement", "a write, not flushed", "a write, flushed", "a turn");
  row("---", "---", "---", "---", "---");
  for (const clock of ["wall", "CPU"])
    for (const where of ["in the caller's thread", "in its own"]) row(`${where}, ${clock}`, ...times.splice(0, 4));

  const hasty = new Database(db.driver, { querySeconds: 0.05 });
  await hasty.asUser(userAt(0), (tx) => tx.script("select pg_sleep(60)")).catch(() => {});
  const restartMs = await timed(() => db.asOwner((tx) => tx.script("select")));
  console.log(`\nAfter a statement is stopped, the store is back in ${(restartMs / 1000).toFixed(1)} s.`);

  const daily = () => backUp(db, directory, join(folder, "daily.tar.gz"));
  return probeDuring(daily, () => sleep(1), process.pid).finally(() => db.close());
}

/** The job's seconds, the probe's p99 and longest wait, and the most CPU that the process's thread used over one probe. */
async function probeDuring(job: () => unknown, probe: () => unknown, pid?: number): Promise<number[]> {
  let isOver = false;
  const taking = timed(job).finally(() => {
    isOver = true;
  });
  const [waits, busy]: [number[], number[]] = [[], []];
  while (!isOver) {
    const before = ownThreadMs(pid);
    waits.push(await timed(probe));
    await sleep(5);
    busy.push(ownThreadMs(pid) - before);
  }
  if (percentile(waits, 1) > GOAL_MS) process.exitCode = 1;
  return [(await taking) / 1000, percentile(waits, 0.99), percentile(waits, 1), percentile(busy, 1)];
}

function uploadOf(files: string): Buffer {
  writeFirm(files, matters);
  const names = readdirSync(files).filter((name) => /users|clients|matters/.test(name));
  const encoded = names.map((name) => ({ name, base64: readFileSync(join(files, name), "base64") }));
  return Buffer.from(JSON.stringify({ files: encoded }));
}

try {
  const { token, adminToken } = await fill();
  const daily = await measureInProcess();
  const upload = uploadOf(join(folder, "files"));
  const server = await startServer(["--data", directory]);
  async function call(path: string, bearer = "", body?: Buffer): Promise<void> {
    const init = { headers: { authorization: `Bearer ${bearer}` }, ...(body && { method: "POST", body }) };
    const response = await fetch(server.url + path, init as RequestInit);
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    await response.arrayBuffer();
  }
  const backup = [packagePath("dist/atlas.js"), "backup", join(folder, "by-hand.tar.gz"), "--data", directory];
  const jobs = {
    nothing: () => sleep(3000),
    "a workbook of every matter": () => call("/v1/downloads/matters/xlsx", token),
    "an upload of as many": () => call("/v1/imports", adminToken, upload),
    "`atlas backup`": () => promisify(execFile)(process.execPath, backup),
  };

  await call("/healthz");
  console.log();
  row(`/healthz at ${matters} matters, during`, "which takes, s", "p99, ms", "longest, ms", "thread's longest CPU, ms");
  row("---", "---", "---", "---", "---");
  for (const [name, job] of Object.entries(jobs))
    row(name, ...(await probeDuring(job, () => call("/healthz"), server.pid)));
  row("the daily backup (a timer in its thread)", ...daily);
  console.log(`\nThe backup is ${(statSync(join(folder, "daily.tar.gz")).size / 2 ** 20).toFixed(1)} MiB.`);
  await server.stop();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
