import sql, { empty, raw, type Sql } from "sql-template-tag";
import { formatDay, formatMonth, formatValue } from "../../answers/format.ts";
import { MAX_GROUPS } from "../../contracts/limits.ts";
import type { Period, Query } from "../../contracts/query.ts";
import type { Group, Named, Read } from "../../contracts/read.ts";
import { plusDays, plusMonths, yearOf } from "../../language/calendar.ts";
import type { Field } from "../../schema/declaration.ts";
import { findMeasure } from "../../schema/measures.ts";
import { fieldOf } from "../../schema/schema.ts";
import { repeatedIn, selectNames, withDistinctLabels } from "../names/entities.ts";
import { selectFrom, within } from "./conditions.ts";
import { run, whole } from "./run.ts";
import type { Source } from "./source.ts";

const PERIOD_LABELS: Record<Period, (start: string) => string> = {
  day: formatDay,
  week: (start) => `${formatDay(start)} to ${formatDay(plusDays(start, 6))}`,
  month: formatMonth,
  quarter: (start) => `${formatMonth(start)} to ${formatMonth(plusMonths(start, 2))}`,
  year: (start) => start.slice(0, 4),
  financial_year: (start) => `FY ${yearOf(start)}-${String(yearOf(start) + 1).slice(2)}`,
};

function bucket(column: Sql, period: Period): Sql {
  if (period === "financial_year")
    return sql`(date_trunc('year', ${column} - interval '3 months') + interval '3 months')::date`;
  return sql`date_trunc(${raw(`'${period}'`)}, ${column}::timestamp)::date`;
}

type Grouped = Pick<Read, "count" | "totals" | "groups" | "group_count" | "group_average" | "blank_count">;

export async function readGroups(
  source: Source,
  query: Query,
  by: string,
  most = MAX_GROUPS,
): Promise<Grouped | undefined> {
  const field = fieldOf(source.record, by);
  const measure = query.measure ?? "count";
  const key = query.period ? bucket(source.column(by), query.period) : source.column(by);
  const isAScale = field.type === "date" || (field.type === "option" && field.bands);
  const isAverage = findMeasure(source.record, measure)?.isAverage;
  const order = raw(isAScale && !query.sort ? "key" : `figure ${query.sort?.direction ?? "desc"}`);
  // "No court" is a row of a breakdown, but never the busiest court.
  const isRanked = query.limit || query.having || query.average;
  const cut = query.limit ? sql`fetch first ${whole(query.limit)} rows with ties` : sql`, key limit ${whole(most)}`;
  const figures = sql`${key} as key, ${source.measure(measure)} as figure,
    (sum(count(*)) over ())::integer as count, sum(${source.measure(measure)}) over () as total,
    (sum(${source.blanks(measure)}) over ())::integer as blanks, count(*) - (${source.blanks(measure)}) as valued`;
  const named =
    field.type === "ref"
      ? sql`(select to_json(it) from (${selectNames(source.session.schema, field.entity, sql`kept.key`)}) it)`
      : sql`null`;
  const rows = await run<{
    key: string | null;
    figure: string;
    count: number;
    total: string;
    blanks: number;
    group_count: number;
    mean: string;
    named: Named | null;
  }>(
    source,
    query,
    sql`
    with grouped as (
      ${selectFrom(source, figures, query.filters)} group by 1
    ), kept as (
      select *, (count(*) over ())::integer as group_count, round(avg(figure) over (), 2) as mean from grouped
      where ${raw(isRanked ? "key is not null" : "true")} ${raw(isAverage ? "and valued > 0" : "")}
        ${query.having ? sql`and ${within(sql`figure`, query.having)}` : empty}
      order by ${order} ${cut}
    )
    select key::text, figure::text, count, total::text, blanks, group_count, mean::text, ${named} as named from kept
    order by kept.${order}, kept.key limit ${whole(most)}`,
  );
  const [first] = rows;
  if (!first) return undefined;
  const totals = measure === "count" || isAverage ? {} : { [measure]: first.total };
  return {
    count: first.count,
    totals,
    ...(first.blanks > 0 && { blank_count: first.blanks }),
    group_count: first.group_count,
    ...(query.average && { group_average: first.mean }),
    groups: labelled(field, query.period, rows),
  };
}

function labelled(
  field: Field,
  period: Period | undefined,
  rows: (Omit<Group, "label"> & { named: Named | null })[],
): Group[] {
  const names = withDistinctLabels(rows.flatMap(({ named }) => named ?? []));
  const byId = new Map(names.map((named) => [named.id, named]));
  const shared = repeatedIn(names.map(({ name }) => name));
  const labelOf = (key: string): string => {
    const named = byId.get(key);
    if (named) return shared.has(named.name) ? named.label : named.name;
    return period ? PERIOD_LABELS[period](key) : formatValue(field, field.type === "flag" ? key === "true" : key);
  };
  return rows.map(({ key, figure }) => ({ key, label: key === null ? "None recorded" : labelOf(key), figure }));
}
