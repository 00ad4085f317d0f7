import sql, { join, raw } from "sql-template-tag";
import { PAGE_SIZE } from "../../contracts/limits.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Read } from "../../contracts/read.ts";
import type { Transaction } from "../../store/database.ts";
import type { Session } from "../session.ts";
import { selectFrom } from "./conditions.ts";
import { readGroups } from "./groups.ts";
import { type Page, readRows } from "./rows.ts";
import { type Source, sourceOf } from "./source.ts";

/** What became of a call's names: each is now the id of a visible record, or fits none. */
export type Naming = Pick<Read, "names" | "unmatched">;

/** Runs a query whose names are resolved. It has no condition for who is asking: the policies see to that. */
export async function read({ tx, authority }: Session, query: Query, naming: Naming, page?: Page): Promise<Read> {
  const source = sourceOf(query.record, authority);
  const about = { query, today: authority.today, names: naming.names, unmatched: naming.unmatched };
  const also = await alsoCount(tx, source, query);
  if (query.groupBy) {
    const grouped = await readGroups(tx, source, query, query.groupBy, page?.size);
    return {
      ...about,
      ...also,
      rows: [],
      ...(grouped ?? { ...(await totals(tx, source, query.filters)), groups: [], group_count: 0 }),
    };
  }
  const { offset, size } = page ?? { offset: 0, size: PAGE_SIZE };
  const rows = await readRows(tx, source, query, { offset, size });
  const isAll = offset === 0 && rows.length < size && !query.limit && !source.record.measures;
  return {
    ...about,
    ...also,
    rows,
    ...(isAll ? { count: rows.length, totals: {} } : await totals(tx, source, query.filters)),
  };
}

async function totals(tx: Transaction, source: Source, filters: Filter[]): Promise<Pick<Read, "count" | "totals">> {
  const figures = ["count", ...Object.keys(source.record.measures ?? {})].map(
    (name) => sql`coalesce(${source.measure(name)}, 0)::text as ${raw(`"${name}"`)}`,
  );
  const [{ count, ...sums } = {}] = await tx.rows<Record<string, string>>(selectFrom(source, join(figures), filters));
  return { count: Number(count), totals: sums };
}

async function alsoCount(
  tx: Transaction,
  source: Source,
  { filters, limit, having }: Query,
): Promise<Pick<Read, "also_count">> {
  const also = source.record.alsoCounts;
  const named = filters.find(
    ({ field, values, not }) => field === also?.field && !not && values?.join() === also.value,
  );
  if (!also || !named || limit || having) return {};
  const swapped = filters.map((filter) => (filter === named ? { field: also.field, values: [also.other] } : filter));
  return { also_count: (await totals(tx, source, swapped)).count };
}
