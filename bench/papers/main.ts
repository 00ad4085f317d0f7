import { Command, Option } from "commander";
import { parsedBy } from "../../src/cli/command.ts";
import { DatabaseUrl, wholeNumber } from "../../src/settings.ts";
import type { Database } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { createDatabase } from "../../tests/support/server-databases.ts";
import { startPostgres } from "../turns/postgres.ts";
import { type Goal, goalTable } from "../turns/report.ts";
import { readingMemory } from "./memory.ts";
import { contractRecall, phrasesFound } from "./recall.ts";
import { searchGrowth } from "./scale.ts";

const PARTS = ["recall", "scale", "memory"] as const;
type Part = (typeof PARTS)[number];

const flags = new Command("bench:papers")
  .description("Measures how Atlas reads and searches papers, and prints the table of docs/papers.md")
  .option("--database <url>", "a PostgreSQL on which to make databases (default: start one)", parsedBy(DatabaseUrl))
  .option("--sets <folder>", "holds contracts.jsonl, orders.jsonl and their files")
  .option("--seconds <count>", "how long to time a search", parsedBy(wholeNumber(1, 3600)), 10)
  .option("--scans <count>", "how many pages of the paper book need OCR", parsedBy(wholeNumber(1, 500)), 10)
  .addOption(new Option("--parts <names...>", "what to measure").choices(PARTS).default(PARTS))
  .parse()
  .opts<{ database?: string; sets?: string; seconds: number; scans: number; parts: Part[] }>();

const postgres = flags.database ? { url: flags.database, remove() {} } : await startPostgres();
process.env.ATLAS_TEST_DATABASE_URL = postgres.url;
const toUndo: (() => unknown)[] = [postgres.remove];

async function emptyDatabase(): Promise<string> {
  const { url, remove } = await createDatabase();
  toUndo.unshift(remove);
  return url;
}

async function open(): Promise<Database> {
  const db = await openDatabase({ url: await emptyDatabase() });
  toUndo.unshift(() => db.close());
  return db;
}

const MEASURE: Record<Part, () => Promise<Goal[]>> = {
  async recall() {
    if (!flags.sets) {
      console.error("Passed over, for want of --sets");
      return [];
    }
    const db = await open();
    return [await contractRecall(db, flags.sets), await phrasesFound(db, flags.sets)];
  },
  scale: () => searchGrowth(open, [10_000, 100_000], flags.seconds),
  memory: async () => [await readingMemory(await emptyDatabase(), flags.scans)],
};

try {
  const goals: Goal[] = [];
  for (const part of flags.parts) {
    console.error(`Measuring ${part}`);
    goals.push(...(await MEASURE[part]()));
  }
  console.log(goalTable(goals));
  if (goals.some(([, , , isMet]) => !isMet)) process.exitCode = 1;
} finally {
  for (const undo of toUndo) await undo();
}
