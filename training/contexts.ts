import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bareContext } from "../src/broker/context.ts";
import { findCategories } from "../src/broker/names/categories.ts";
import { findMentions } from "../src/broker/names/mentions.ts";
import { openSession } from "../src/broker/session.ts";
import type { Context } from "../src/contracts/context.ts";
import { importFirm } from "../src/files/import/import-firm.ts";
import { packagePath } from "../src/package-path.ts";
import { LAW_FILES } from "../src/practice/files/rules.ts";
import { LAW } from "../src/practice/practice.ts";
import type { Database } from "../src/store/database.ts";
import { openDatabase } from "../src/store/open.ts";
import { type Firm, messageOf } from "./lessons.ts";

// What the broker would tell the parser of each lesson's message. It takes a database, so it is kept between runs.

interface Told {
  /** By asker. */
  categories: Record<string, Context["categories"]>;
  own?: Context["own"];
  contexts: Omit<Context, "categories" | "own">[];
}

const CACHE = packagePath("node_modules/.cache/training");
const FINDS_NAMES = ["src/practice/probes.ts", "src/broker/names/mentions.ts", "src/broker/names/clues.ts"];

export function cacheFor({ slug, folder, lessons }: Firm): string {
  const hash = createHash("sha256").update(JSON.stringify(lessons.map((lesson) => [lesson.as, messageOf(lesson), lesson.page])));
  const files = [...FINDS_NAMES.map((path) => packagePath(path)), ...readdirSync(folder).map((name) => join(folder, name))];
  for (const file of files) hash.update(readFileSync(file));
  return join(CACHE, `${slug}-${hash.digest("hex").slice(0, 16)}.json`);
}

async function tell(db: Database, { slug, folder, now, lessons }: Firm): Promise<Told> {
  const { firmId } = await importFirm(db, LAW_FILES, { firm: slug, paths: [folder], now });
  const told: Told = { categories: {}, contexts: [] };
  for (const userId of new Set(lessons.map(({ as }) => as)))
    await db.asUser({ firmId, userId }, async (tx) => {
      const session = await openSession(tx, LAW, { firmId, userId }, now);
      told.categories[userId] = await findCategories(session);
      for (const [at, lesson] of lessons.entries()) {
        if (lesson.as !== userId) continue;
        const { own, categories: _, ...context } = await bareContext(session, messageOf(lesson), lesson.page);
        told.own = own;
        told.contexts[at] = { ...context, mentions: await findMentions(session, context.message) };
      }
    });
  return told;
}

/** For each firm, a context for each of its lessons, with no history. */
export async function contextsOf(firms: Firm[]): Promise<Context[][]> {
  const missing = firms.filter((firm) => !existsSync(cacheFor(firm)));
  if (missing.length > 0) {
    mkdirSync(CACHE, { recursive: true });
    const directory = mkdtempSync(join(tmpdir(), "atlas-training-"));
    const db = await openDatabase({ directory });
    try {
      for (const firm of missing) writeFileSync(cacheFor(firm), JSON.stringify(await tell(db, firm)));
    } finally {
      await db.close();
      rmSync(directory, { recursive: true });
    }
  }
  return firms.map((firm) => {
    const { categories, own, contexts }: Told = JSON.parse(readFileSync(cacheFor(firm), "utf8"));
    // A reading takes no account of permissions, so each lesson has the values that anyone sees.
    const lists = Object.values(categories).flatMap((its) => Object.entries(its));
    const valuesOf = (field: string): string[] => [...new Set(lists.flatMap(([name, values]) => (name === field ? values : [])))];
    const all = Object.fromEntries(lists.map(([field]) => [field, valuesOf(field)]));
    return contexts.map((context) => ({ ...context, own, categories: all }));
  });
}
