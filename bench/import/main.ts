import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import pg from "pg";
import { parsedBy } from "../../src/cli/command.ts";
import { DatabaseUrl, wholeNumber } from "../../src/settings.ts";
import { TABLES, writeFirm } from "./files.ts";
import type { Measurement } from "./measure.ts";
import { NAMESAKES, writeNamesakes } from "./namesakes.ts";

const flags = new Command("bench:import")
  .description("Times an import against COPY of the same rows, and against an import a tenth the size")
  .requiredOption(
    "--database <url>",
    "a PostgreSQL server on which to create and drop databases",
    parsedBy(DatabaseUrl),
  )
  .option("--matters <count>", "the firm's size", parsedBy(wholeNumber(100, 10_000_000)), 100_000)
  .parse()
  .opts<{ database: string; matters: number }>();

async function query(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Loads the folder into a new database in each of `ways`, one after the other, and checks that every row arrived. */
async function measure(ways: string[], folder: string, rows: number): Promise<Measurement[]> {
  const name = `atlas_bench_import_${process.pid}`;
  const url = Object.assign(new URL(flags.database), { pathname: name }).href;
  await query(flags.database, `create database ${name} encoding 'UTF8' template template0`);
  try {
    const script = [...process.execArgv, join(import.meta.dirname, "measure.ts")];
    const results = ways.map((way) =>
      JSON.parse(execFileSync(process.execPath, [...script, way, url, folder], { encoding: "utf8" })),
    );
    const [stored] = await query(
      url,
      `select ${TABLES.map((table) => `(select count(*) from ${table})`).join(" + ")} as rows`,
    );
    if (Number(stored?.rows) !== rows) throw new Error(`${rows} rows were written, but ${stored?.rows} arrived`);
    return results;
  } finally {
    await query(flags.database, `drop database ${name} with (force)`);
  }
}

const scratch = mkdtempSync(join(tmpdir(), "atlas-bench-"));
try {
  const [small, large] = [join(scratch, "small"), join(scratch, "large")];
  const [fewRows, rows] = [writeFirm(small, Math.round(flags.matters / 10)), writeFirm(large, flags.matters)];
  // The small import is short enough to be thrown by a passing load, so it runs around the others and its median counts.
  const tenths = await measure(["import"], small, fewRows);
  const [copy] = await measure(["copy"], large, rows);
  tenths.push(...(await measure(["import"], small, fewRows)));
  const [full, again] = await measure(["import", "import"], large, rows);
  tenths.push(...(await measure(["import"], small, fewRows)));
  const [, tenth] = tenths.sort((a, b) => a.seconds - b.seconds);
  // These are as short, so they take turns and the quicker run of each counts.
  const namesakes = { one: [] as Measurement[], many: [] as Measurement[] };
  for (const names of ["one", "many", "one", "many"] as const) {
    const folder = join(scratch, names);
    namesakes[names].push(...(await measure(["import"], folder, writeNamesakes(folder, names))));
  }
  const [oneName, manyNames] = [namesakes.one, namesakes.many].map(
    (runs) => runs.sort((a, b) => a.seconds - b.seconds)[0],
  );
  if (!oneName || !manyNames || !tenth || !copy || !full || !again) throw new Error("A measurement is missing");

  const [server] = await query(
    flags.database,
    "select current_setting('server_version') as version, current_setting('fsync') as fsync",
  );
  console.log(
    `${flags.matters} matters, ${rows} rows; PostgreSQL ${server?.version}, fsync ${server?.fsync}; Node ${process.version}`,
  );
  console.log(`${cpus().length} × ${cpus()[0]?.model}; load average ${loadavg()[1]?.toFixed(1)}\n`);
  for (const [name, { seconds, peakMiB }] of Object.entries({
    "a tenth": tenth,
    COPY: copy,
    import: full,
    "import again": again,
    "one name": oneName,
    [`${NAMESAKES} names`]: manyNames,
  }))
    console.log(`${name.padEnd(14)}${seconds.toFixed(1).padStart(7)} s${peakMiB.toFixed(0).padStart(7)} MiB`);

  const targets: [name: string, measured: number, most: number][] = [
    ["peak MiB", Math.max(full.peakMiB, again.peakMiB), 1024],
    ["import ÷ COPY", full.seconds / copy.seconds, 5],
    ["import ÷ a tenth", full.seconds / tenth.seconds, 12],
    ["one name ÷ many", oneName.seconds / manyNames.seconds, 1.5],
  ];
  console.log();
  for (const [name, measured, most] of targets)
    console.log(
      `${name.padEnd(18)}${measured.toFixed(1).padStart(7)}, at most ${most}: ${measured <= most ? "met" : "MISSED"}`,
    );
  if (targets.some(([, measured, most]) => measured > most)) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
