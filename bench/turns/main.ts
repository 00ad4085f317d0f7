import { cpus, loadavg, totalmem } from "node:os";
import { Command, Option } from "commander";
import { z } from "zod";
import { parsedBy } from "../../src/cli/command.ts";
import { DatabaseUrl, wholeNumber } from "../../src/settings.ts";
import { timeEmbedded } from "./embedded.ts";
import { runLoad } from "./load.ts";
import { timeParser } from "./parser.ts";
import { describeServer, startPostgres } from "./postgres.ts";
import { profileTurns } from "./profile.ts";
import { QUESTIONS } from "./questions.ts";
import { buildRelease } from "./release.ts";
import * as report from "./report.ts";
import { openSite, type Site } from "./site.ts";
import { type TurnTimes, timeQuestion, warmUp } from "./turns.ts";

const USUAL = ["turns", "profile", "parser", "load", "embedded"] as const;
const PARTS = [...USUAL, "memory"] as const;
type Part = (typeof PARTS)[number];

const Sizes = z.preprocess((list) => String(list).split(","), z.array(wholeNumber(500, 1_000_000)));
const Seconds = wholeNumber(1, 3600);

const flags = new Command("bench")
  .description("Measures Atlas against its goals for speed, and prints the tables of docs/performance.md")
  .addOption(new Option("--parts <names...>", "what to measure").choices(PARTS).default(USUAL))
  .option("--database <url>", "a PostgreSQL on which to keep atlas_bench_* (default: start one)", parsedBy(DatabaseUrl))
  .option("--matters <sizes>", "the firms on PostgreSQL, smallest first", parsedBy(Sizes), [10_000, 100_000])
  .option("--embedded-matters <sizes>", "the firms in an embedded store", parsedBy(Sizes), [10_000])
  .option("--seconds <count>", "how long to time each question", parsedBy(Seconds), 5)
  .option("--load-seconds <count>", "how long all the users ask at once, of each Atlas", parsedBy(Seconds), 25)
  .option("--memory-seconds <count>", "how long they ask while memory is watched", parsedBy(Seconds), 300)
  .option("--release <commit>", "the Atlas to compare with under load", "78c548f")
  .parse()
  .opts<{
    parts: Part[];
    database?: string;
    matters: [number, ...number[]];
    embeddedMatters: number[];
    seconds: number;
    loadSeconds: number;
    memorySeconds: number;
    release: string;
  }>();

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
const busy = `load average ${loadavg()[0]?.toFixed(1)} at the start`;
const postgres = flags.database ? { url: flags.database, remove() {} } : await startPostgres();

/** Only the firms that the chosen parts need are generated. */
const sites = new Map<string, Promise<Site>>();
function siteOf(matters: number, release?: string): Promise<Site> {
  const key = `${matters} ${release}`;
  const site = sites.get(key) ?? openSite(postgres.url, matters, release);
  sites.set(key, site);
  return site;
}
const smallest = () => siteOf(flags.matters[0]);
const largest = () => siteOf(Math.max(...flags.matters));

const goals: report.Goal[] = [];
const tables: string[] = [];

const MEASURE: Record<Part, () => Promise<void>> = {
  async turns() {
    const all = await Promise.all(flags.matters.map((matters) => siteOf(matters)));
    for (const site of all) await warmUp(site, flags.seconds);
    const times: TurnTimes[] = [];
    for (const question of QUESTIONS) times.push(...(await timeQuestion(all, question, flags.seconds)));
    goals.push(...report.turnGoals(times));
    tables.push(report.turnTable(times));
  },
  async profile() {
    const site = await largest();
    const profiles = await profileTurns(site, flags.seconds * 2);
    goals.push(...report.roundTripGoals(profiles));
    tables.push(report.profileTable(site.matters, profiles));
  },
  async parser() {
    goals.push(...report.parserGoals(await timeParser(await smallest(), flags.seconds * 2)));
  },
  async load() {
    const [today, released] = await Promise.all([
      smallest(),
      siteOf(flags.matters[0], await buildRelease(flags.release)),
    ]);
    goals.push(
      ...report.loadGoals(await runLoad(today, flags.loadSeconds), await runLoad(released, flags.loadSeconds)),
    );
  },
  async memory() {
    goals.push(...report.memoryGoals(await runLoad(await smallest(), flags.memorySeconds)));
  },
  async embedded() {
    const sample = await timeEmbedded(flags.seconds);
    const stores = [sample];
    for (const matters of flags.embeddedMatters) stores.push(await timeEmbedded(flags.seconds, matters));
    goals.push(...report.embeddedGoals(sample));
    tables.push(report.embeddedTable(stores));
  },
};

try {
  for (const part of flags.parts) {
    console.error(`Measuring ${part}, ${Math.round(process.uptime())} s in`);
    await MEASURE[part]();
  }
  const method = `${machine}, ${busy}; Node ${process.version}; ${await describeServer(postgres.url)}.`;
  console.log([method, report.goalTable(goals), ...tables].join("\n\n"));
  if (goals.some(([, , , isMet]) => !isMet)) process.exitCode = 1;
} finally {
  for (const site of await Promise.allSettled(sites.values()))
    if (site.status === "fulfilled") await site.value.close();
  postgres.remove();
}
