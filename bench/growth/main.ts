import { cpus } from "node:os";
import { Command } from "commander";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { parsedBy } from "../../src/cli/command.ts";
import { createLog } from "../../src/log.ts";
import { listen } from "../../src/server/listen.ts";
import { createServices } from "../../src/server/services.ts";
import { DatabaseUrl, readSettings, Settings } from "../../src/settings.ts";
import { openDatabase } from "../../src/store/open.ts";
import { FIRM_ID, NOW } from "../turns/firm.ts";
import { databaseWithFirm, describeServer, startPostgres } from "../turns/postgres.ts";
import { furnish, JOBS, type Send } from "./jobs.ts";

const SIZES = [2000, 20_000];
const ENV = { ATLAS_NOW: NOW, ATLAS_PORT: "0", ATLAS_TURNS_PER_MINUTE: "1000000" };
/** A job that is slower than this is not repeated. */
const PATIENCE_MS = 3000;
const RUNS = 5;

const flags = new Command("bench:growth")
  .description("Measures how the cost of some jobs grows with the firm, and prints the table of docs/scaling.md")
  .option("--database <url>", "a PostgreSQL on which to keep atlas_bench_* (default: start one)", parsedBy(DatabaseUrl))
  .option("--only <words>", "just the jobs whose names hold these words", "")
  .parse()
  .opts<{ database?: string; only: string }>();

/** The quickest run, since whatever else the machine does only adds. */
async function measure(request: () => Promise<string>): Promise<string> {
  const times: number[] = [];
  let bytes = 0;
  while (times.length < RUNS && (times[0] ?? 0) < PATIENCE_MS) {
    const began = performance.now();
    bytes = Buffer.byteLength(await request());
    times.push(performance.now() - began);
  }
  return `${[Math.min(...times), bytes / 1000].map((figure) => Math.round(figure).toLocaleString("en")).join(" ms, ")} kB`;
}

/** A cell for each job, from a server in this process, as a partner who is behind ten walls. */
async function column(url: string, names: string[]): Promise<string[]> {
  const db = await openDatabase({ url });
  await furnish(db);
  const server = await listen(createServices(db, readSettings(Settings, ENV), ENV, createLog("error")));
  const { secret } = await issueCredential(db, "token", { firmId: FIRM_ID, userId: "u-0" });
  const send: Send = async (path, body) => {
    const response = await fetch(server.url + path, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${secret}` },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    return response.text();
  };
  try {
    const cells: string[] = [];
    for (const [name, job] of Object.entries(JOBS))
      if (names.includes(name)) cells.push(await measure(await job(send)));
    return cells;
  } finally {
    await server.close();
    await db.close();
  }
}

const names = Object.keys(JOBS).filter((name) => name.includes(flags.only));
const postgres = flags.database ? { url: flags.database, remove() {} } : await startPostgres();
try {
  const columns: string[][] = [];
  for (const matters of SIZES) columns.push(await column(await databaseWithFirm(postgres.url, matters), names));
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}; Node ${process.version}; ${await describeServer(postgres.url)}.\n`,
  );
  const header = ["job", ...SIZES.map((matters) => `${matters.toLocaleString("en")} matters`)];
  const rows = names.map((name, at) => [name, ...columns.map((cells) => cells[at])]);
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
} finally {
  postgres.remove();
}
