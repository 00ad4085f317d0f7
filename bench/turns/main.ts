import { cpus, loadavg, totalmem } from "node:os";
import { Command, Option } from "commander";
import { z } from "zod";
import { parsedBy } from "../../src/cli/command.ts";
import { DatabaseUrl, wholeNumber } from "../../src/settings.ts";
import { timeEmbedded } from "./embedded.ts";
import { runLoad } from "./load.ts";
import { timeParser } from "./parser.ts";
import { databaseWithFirm, describeServer, startPostgres } from "./postgres.ts";
import { type Profile, profileTurn } from "./profile.ts";
import { QUESTIONS } from "./questions.ts";
import * as report from "./report.ts";
import { openSite, type Site } from "./site.ts";
import { type TurnTimes, timeQuestion } from "./turns.ts";

const PARTS = ["turns", "parser", "profile", "load", "embedded"] as const;
type Part = (typeof PARTS)[number];

const Sizes = z.preprocess((list) => String(list).split(","), z.array(wholeNumber(500, 1_000_000)));
const Seconds = wholeNumber(1, 3600);

const flags = new Command("bench")
  .description("Measures Atlas against its goals for speed, and prints the tables of docs/performance.md")
  .option("--database <url>", "a PostgreSQL on which to keep atlas_bench_* (default: start one)", parsedBy(DatabaseUrl))
  .option("--matters <sizes>", "the firms on PostgreSQL, smallest first", parsedBy(Sizes), [10_000, 100_000])
  .option("--embedded-matters <sizes>", "the firms in an embedded store", parsedBy(Sizes), [1000, 10_000])
  .option("--seconds <count>", "how long to time each question", parsedBy(Seconds), 10)
  .option("--load-seconds <count>", "how long all the users ask at once", parsedBy(Seconds), 60)
  .addOption(new Option("--parts <names...>", "what to measure").choices(PARTS).default(PARTS))
  .parse()
  .opts<{
    database?: string;
    matters: number[];
    embeddedMatters: number[];
    seconds: number;
    loadSeconds: number;
    parts: Part[];
  }>();

const goals: report.Goal[] = [];
const tables: string[] = [];

const MEASURE: Record<Part, (sites: Site[], largest: Site) => Promise<void>> = {
  async turns(sites) {
    const times: TurnTimes[] = [];
    for (const question of QUESTIONS) times.push(...(await timeQuestion(sites, question, flags.seconds)));
    goals.push(...report.turnGoals(times));
    tables.push(report.turnTable(times));
  },
  async parser(_, largest) {
    goals.push(...report.parserGoals(await timeParser(largest, flags.seconds)));
  },
  async load(_, largest) {
    goals.push(...report.loadGoals(await runLoad(largest, flags.loadSeconds)));
  },
  async embedded() {
    const sample = await timeEmbedded(flags.seconds);
    const stores = [sample];
    for (const matters of flags.embeddedMatters) stores.push(await timeEmbedded(flags.seconds, matters));
    goals.push(...report.embeddedGoals(sample));
    tables.push(report.embeddedTable(stores));
  },
  async profile(_, largest) {
    const profiles: Profile[] = [];
    for (const { message } of QUESTIONS) profiles.push(await profileTurn(largest, message));
    tables.push(report.profileTable(largest.matters, profiles));
  },
};

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
const busy = `load average ${loadavg()[0]?.toFixed(1)} at the start`;
const postgres = flags.database ? { url: flags.database, remove() {} } : await startPostgres();
const sites: Site[] = [];
try {
  for (const matters of flags.matters)
    sites.push(await openSite(await databaseWithFirm(postgres.url, matters), matters));
  for (const part of flags.parts) {
    console.error(`Measuring ${part}`);
    await MEASURE[part](sites, sites.at(-1) as Site);
  }
  const method = `${machine}, ${busy}; Node ${process.version}; ${await describeServer(postgres.url)}.`;
  console.log([method, ...(goals.length ? [report.goalTable(goals)] : []), ...tables].join("\n\n"));
  if (goals.some(([, , , isMet]) => !isMet)) process.exitCode = 1;
} finally {
  for (const site of sites) await site.close();
  postgres.remove();
}
