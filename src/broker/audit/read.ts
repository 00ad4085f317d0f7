import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import { findTool } from "../../answers/catalog/catalog.ts";
import type { AuditFilter, AuditLine, AuditPage } from "../../contracts/endpoints/audit.ts";
import type { Named } from "../../contracts/read.ts";
import { storageOf } from "../../schema/storage.ts";
import { findCategories } from "../names/categories.ts";
import { namesOf } from "../names/entities.ts";
import type { Firm } from "../session.ts";
import { maskParams } from "./mask.ts";
import { referencesInEntry, type Summarised, summarise } from "./summary.ts";

const PAGE_SIZE = 50;
const MOST_IDS = 50;

type Entry = Omit<AuditLine, "summary"> & Summarised & { record_types: string[] | null; message?: string | null };

/** Entries of one instant stay on one page. So a time can be the cursor, where a serial number would show its gaps. */
async function findEntries(
  firm: Firm,
  { user_id, action, from, to, before }: AuditFilter,
  size: number,
  more: Sql,
): Promise<{ entries: Entry[]; names: Named[] }> {
  const midnight = (day: Sql): Sql => sql`(${day})::timestamp at time zone (select time_zone from firms)`;
  const conditions = [
    user_id && sql`user_id = ${user_id}::text`,
    action && sql`action = ${action}`,
    from && sql`a.at >= ${midnight(sql`${from}::date`)}`,
    to && sql`a.at < ${midnight(sql`${to}::date + 1`)}`,
    before && sql`a.at < ${before}::text::timestamptz`,
  ].flatMap((condition) => condition || []);
  const entries = await firm.tx.rows<Entry>(sql`
    select to_char(a.at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"') as at, user_id,
      (select name from users where users.id = user_id) as user,
      action, outcome, tool, planner, turn_id, detail, matter_ids, client_ids, ${more}
    from audit_log a
    where id in (select id from audit_log a where ${join([sql`true`, ...conditions], " and ")}
                 order by a.at desc fetch first (${size}::integer) rows with ties)
    order by a.at desc, id`);
  return {
    entries,
    names: await namesOf(
      firm,
      entries.flatMap((entry) => referencesInEntry(firm, entry)),
    ),
  };
}

/** Of the ids that these entries hold, those that the caller's policies pass, as "table id". */
async function visibleAmong(firm: Firm, entries: Entry[]): Promise<Set<string>> {
  const selects = [...firm.schema.records, { name: "users" }].map((record) => {
    const { table, type } = storageOf(record);
    const ids = entries.flatMap(({ record_ids, record_types }) =>
      record_ids.filter((_, at) => record_types?.[at] === record.name),
    );
    return sql`select ${record.name}::text || ' ' || id as key from ${raw(table)} where id = any(${[...new Set(ids)]}::text[]) ${type ? sql`and type = ${type}::text` : empty}`;
  });
  return new Set((await firm.tx.rows<{ key: string }>(join(selects, " union all "))).map(({ key }) => key));
}

/** For an admin. The policy withholds entries about what is hidden from them, and this the rest that is. */
export async function readAuditPage(firm: Firm, filter: AuditFilter): Promise<AuditPage> {
  const first = raw(`[1:${MOST_IDS * 4}]`);
  const ids = sql`record_ids${first} as record_ids, record_types${first} as record_types`;
  const { entries, names } = await findEntries(firm, filter, PAGE_SIZE, ids);
  const visible = await visibleAmong(firm, entries);
  const categories = await findCategories(firm);
  const lines = entries.map((entry): AuditLine => {
    const { detail: _detail, matter_ids: _matters, client_ids: _clients, record_types, record_ids, ...line } = entry;
    return {
      ...line,
      tool: findTool(firm.catalog, line.tool ?? "")?.name ?? null,
      summary: summarise(firm, entry, names, (tool, params) =>
        maskParams(tool, params, { schema: firm.schema, names, categories }),
      ),
      record_ids: record_ids
        .filter((id, at) => !record_types || visible.has(`${record_types[at]} ${id}`))
        .slice(0, MOST_IDS),
    };
  });
  return { entries: lines, next: lines.length < PAGE_SIZE ? null : (lines.at(-1)?.at ?? null) };
}

/** For the operator, who holds the database anyway: every entry, whole. */
export async function readWholeLog(
  firm: Firm,
  filter: AuditFilter,
  size: number,
): Promise<(Entry & { summary: string })[]> {
  const { entries, names } = await findEntries(firm, filter, size, sql`record_ids, record_types, message`);
  return entries.map((entry) => ({ ...entry, summary: summarise(firm, entry, names, (_, params) => params) }));
}
