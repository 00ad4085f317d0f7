import sql, { join, raw } from "sql-template-tag";
import { oncePer, type Schema } from "../../schema/schema.ts";
import { storageOf, storedFields } from "../../schema/storage.ts";
import { KEEP_PLAN, type Transaction } from "../../store/database.ts";
import type { Session } from "../session.ts";

interface Category {
  record: string;
  table: string;
  name: string;
  isOwn: boolean;
  needs: string[];
}

/** By table, a text that changes whenever what a user sees of it may have. migrations/270_write_marks.sql keeps them. */
export type Versions = Partial<Record<string, string>>;

const categoriesOf = oncePer(({ records }: Schema): Category[] =>
  records.flatMap((record) =>
    storedFields(record)
      .filter(({ field }) => field.type === "category")
      .map(({ name, field, isOwn }) => ({
        record: record.name,
        table: storageOf(record).table,
        name,
        isOwn,
        needs: [record.permission, field.permission].filter((one) => one !== undefined),
      })),
  ),
);

export async function readVersions(tx: Transaction): Promise<Versions> {
  const [row] = await tx.rows<{ versions: Versions | null }>(sql`select list_versions() as versions`, KEEP_PLAN);
  return row?.versions ?? {};
}

/**
 * The courts, cities and the like that occur in records the caller can see, by field. Given `versions` that were read
 * earlier in this transaction, it lists only those that may have changed since it last listed them for this caller.
 */
export async function findCategories(session: Session, versions: Versions = {}): Promise<Record<string, string[]>> {
  const { firmId, userId, permissions } = session.authority;
  // The policies would pass no value of the rest, but only after trying every record.
  const readable = categoriesOf(session.schema).filter(({ needs }) => needs.every((one) => permissions.includes(one)));
  const keyOf = ({ record, name }: Category): string => `${firmId} ${record} ${name} ${userId}`;
  const lists = new Map(readable.map((one) => [one, recall(keyOf(one), versions[one.table])]));
  const stale = readable.filter((one) => !lists.get(one));
  for (const [one, values] of await list(session.tx, stale)) {
    lists.set(one, values);
    keep(keyOf(one), versions[one.table], values);
  }

  const categories: Record<string, string[]> = {};
  for (const [{ name }, values] of lists) {
    const earlier = categories[name];
    if (values?.length) categories[name] = earlier ? [...new Set([...earlier, ...values])] : values;
  }
  return categories;
}

async function list(tx: Transaction, categories: Category[]): Promise<[Category, string[]][]> {
  if (categories.length === 0) return [];
  const builtIn = categories.filter(({ isOwn }) => !isOwn);
  const own = categories.filter(({ isOwn }) => isOwn);
  // `list_values`, in the migrations, makes a function for each built-in category.
  const selects = builtIn.map(({ record, name }) => raw(`select ${record}_${name}_values() as found`));
  if (own.length > 0)
    selects.push(sql`select "values" as found
      from own_values(${own.map(({ record }) => record)}::text[], ${own.map(({ name }) => name)}::text[])`);
  const rows = await tx.rows<{ found: string[] }>(join(selects, " union all "));
  return [...builtIn, ...own].map((one, place) => [one, rows[place]?.found ?? []]);
}

/** In characters, which take up to two bytes each. A value's other costs count as 24 more. */
const MOST_KEPT = 10_000_000;
const sizeOf = (values: string[]): number => values.reduce((sum, value) => sum + value.length + 24, 100);

/** The oldest first. A version is random, so no two databases or firms share one unless they hold the same. */
const kept = new Map<string, { version: string; values: string[] }>();
let size = 0;

function recall(key: string, version: string | undefined): string[] | undefined {
  const known = kept.get(key);
  return known && known.version === version ? known.values : undefined;
}

function forget(key: string): void {
  const known = kept.get(key);
  if (known) size -= sizeOf(known.values);
  kept.delete(key);
}

function keep(key: string, version: string | undefined, values: string[]): void {
  if (version === undefined) return;
  forget(key);
  // Later turns are handed the same list.
  kept.set(key, { version, values: Object.freeze(values) as string[] });
  size += sizeOf(values);
  for (const oldest of kept.keys()) {
    if (size <= MOST_KEPT) break;
    forget(oldest);
  }
}
