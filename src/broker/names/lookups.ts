import sql, { join } from "sql-template-tag";
import type { Named } from "../../contracts/read.ts";
import { KEEP_PLAN } from "../../store/database.ts";
import type { Firm } from "../session.ts";
import { selectNames } from "./entities.ts";

interface Lookup {
  source: string;
  query: string;
  /** The type under which to name the record, should it find just one. */
  nameAs?: string;
}

interface Found {
  /** Visible records, counted no further than two. */
  count: number;
  only?: Named;
}

/** What a text-search query found in a table. Undefined if it was not run. */
export type Lookups = (source: string, query: string) => Found | undefined;

const keyOf = (source: string, query: string): string => `${source} ${query}`;

/** Runs them all in one statement, and each that repeats just once. */
export async function lookUp({ tx, schema }: Firm, asked: Lookup[]): Promise<Lookups> {
  const distinct = new Map<string, Lookup>();
  for (const one of asked) {
    const key = keyOf(one.source, one.query);
    if (!distinct.get(key)?.nameAs) distinct.set(key, one);
  }
  if (distinct.size === 0) return () => undefined;

  const lookups = [...distinct.values()];
  const names = [...new Set(lookups.flatMap(({ nameAs }) => nameAs ?? []))].map((type) => {
    const places = lookups.flatMap(({ nameAs }, index) => (nameAs === type ? index + 1 : []));
    return sql`when count = 1 and probe = any(${places}::integer[])
      then (select to_json(named) from (${selectNames(schema, type, sql`found.id`)}) named)`;
  });
  const rows = await tx.rows<{ probe: number; count: number; named: Named | null }>(
    sql`
    select probe, count, ${names.length ? sql`case ${join(names, " ")} end` : sql`null`} as named from (
      select probe, count(*)::integer, min(id) as id from search_ids(
        ${lookups.map(({ source }) => source)}::text[], ${lookups.map(({ query }) => query)}::text[]::tsquery[], 2)
      group by probe) found`,
    KEEP_PLAN,
  );
  const found = new Map<string, Found>();
  const keys = [...distinct.keys()];
  for (const key of keys) found.set(key, { count: 0 });
  for (const { probe, count, named } of rows) found.set(keys[probe - 1] ?? "", { count, only: named ?? undefined });
  return (source, query) => found.get(keyOf(source, query));
}
