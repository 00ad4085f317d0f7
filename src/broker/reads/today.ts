import sql, { raw } from "sql-template-tag";
import { same } from "../../answers/guards/json.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import { conditionsIn } from "../../schema/query.ts";
import type { Session } from "../session.ts";
import { selectFrom } from "./conditions.ts";
import { sourceOf } from "./source.ts";

/**
 * "Next" and "last" cut at midnight, but a record of today may be over already. Where one is, this gives the query that
 * passes over it or picks it. The answer is worded from that query, so it says as much.
 */
export async function asOfNow(session: Session, query: Query): Promise<Query> {
  const { today } = session.authority;
  const source = sourceOf(session, query.record);
  const { dateField, overWith } = source.record;
  if (!dateField || !overWith || conditionsIn(query).some(({ field }) => field === overWith)) return query;
  const cut = query.filters.find(({ field, not }) => field === dateField && !not);
  const { field, direction } = query.sort ?? source.record.sort;
  const isNext = same(cut?.range, { gte: today });
  const isLast = same(cut?.range, { lt: today }) && query.limit === 1 && field === dateField && direction === "desc";
  if (!isNext && !isLast) return query;

  const overToday: Filter[] = [
    ...query.filters.filter((filter) => filter !== cut),
    { field: dateField, range: { gte: today, lte: today } },
    { field: overWith },
  ];
  const found = await session.tx.rows(selectFrom(source, raw("1"), overToday, sql`limit 1`));
  if (found.length === 0) return query;
  return { ...query, filters: isLast ? overToday : [...query.filters, { field: overWith, not: true }] };
}
