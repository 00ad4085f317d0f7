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
import { type Firm, type Lesson, messageOf } from "./lessons.ts";

// What the broker would tell the parser of each lesson's message. It takes a database, so it is kept between runs.

interface Told {
  /** Every value that anyone sees, since a reading takes no account of permissions. */
  categories: Context["categories"];
  own?: Context["own"];
  /** By `keyOf`. */
  contexts: Record<string, Omit<Context, "categories" | "own">>;
}

const CACHE = packagePath("node_modules/.cache/training");
const FINDS_NAMES = [
  "src/practice/probes.ts",
  ...readdirSync(packagePath("src/broker/names")).map((name) => `src/broker/names/${name}`),
];

const keyOf = (lesson: Lesson): string => [lesson.as, lesson.page, messageOf(lesson)].join(" ");

export function cacheFor({ slug, folder }: Firm): string {
  const hash = createHash("sha256");
  const files = [
    ...FINDS_NAMES.map((path) => packagePath(path)),
    ...readdirSync(folder).map((name) => join(folder, name)),
  ];
  for (const file of files) hash.update(readFileSync(file));
  return join(CACHE, `${slug}-${hash.digest("hex").slice(0, 16)}.json`);
}

/** Adds the lessons that `told` lacks. */
async function tell(db: Database, { slug, folder, now }: Firm, lessons: Lesson[], told: Told): Promise<void> {
  const { firmId } = await importFirm(db, LAW_FILES, { firm: slug, paths: [folder], now });
  for (const userId of new Set(lessons.map(({ as }) => as)))
    await db.asUser({ firmId, userId }, async (tx) => {
      const session = await openSession(tx, LAW, { firmId, userId }, now);
      for (const [field, values] of Object.entries(await findCategories(session)))
        told.categories[field] = [...new Set([...(told.categories[field] ?? []), ...values])].sort();
      for (const lesson of lessons.filter(({ as }) => as === userId)) {
        const { own, categories: _, ...context } = await bareContext(session, messageOf(lesson), lesson.page);
        told.own = own;
        told.contexts[keyOf(lesson)] = { ...context, mentions: await findMentions(session, context.message) };
      }
    });
}

/** For each firm, a context for each of its lessons, with no history. */
export async function contextsOf(firms: Firm[]): Promise<Context[][]> {
  mkdirSync(CACHE, { recursive: true });
  const directory = mkdtempSync(join(tmpdir(), "atlas-training-"));
  let db: Database | undefined;
  const all: Context[][] = [];
  try {
    for (const firm of firms) {
      const file = cacheFor(firm);
      const told: Told = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : { categories: {}, contexts: {} };
      const missing = firm.lessons.filter((lesson) => !told.contexts[keyOf(lesson)]);
      if (missing.length > 0) {
        db ??= await openDatabase({ directory });
        await tell(db, firm, missing, told);
        writeFileSync(file, JSON.stringify(told));
      }
      const { own, categories, contexts } = told;
      all.push(firm.lessons.map((lesson) => ({ ...contexts[keyOf(lesson)], own, categories }) as Context));
    }
    return all;
  } finally {
    await db?.close();
    rmSync(directory, { recursive: true });
  }
}
