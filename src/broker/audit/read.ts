import sql, { join, raw, type Sql } from "sql-template-tag";
import { findTool } from "../../answers/catalog/catalog.ts";
import type { AuditedRecord, AuditFilter, AuditLine, AuditPage } from "../../contracts/endpoints/audit.ts";
import type { Named, Reference } from "../../contracts/read.ts";
import { findEntity, findRecord } from "../../schema/schema.ts";
import { findCategories } from "../names/categories.ts";
import { entityTypeOf, namesOf, USER } from "../names/entities.ts";
import type { Firm, Session } from "../session.ts";
import { maskParams } from "./mask.ts";
import { findSubject, type Subject } from "./subject.ts";
import { referencesInEntry, type Summarised, subjectOf, summarise } from "./summary.ts";
import { intoVisits, wordVisit } from "./visits.ts";

const PAGE_SIZE = 50;
const MOST_IDS = 50;
/** About as many as one visit has. */
const ENTRIES_A_VISIT = 10;

type Entry = Omit<AuditLine, "summary" | "records" | "about" | "parts"> &
  Summarised & { record_types: string[] | null; message?: string | null };

/** Entries of one instant stay on one page. So a time can be the cursor, where a serial number would show its gaps. */
async function findVisits(
  { tx }: Firm,
  { user_id, action, from, to, before, visits }: AuditFilter,
  { subject, size, columns }: { subject?: Subject; size: number; columns: Sql },
): Promise<{ groups: Entry[][]; next: string | null }> {
  const midnight = (day: Sql): Sql => sql`(${day})::timestamp at time zone (select time_zone from firms)`;
  const folds = visits === "true";
  const conditions = [
    user_id && sql`user_id = ${user_id}::text`,
    // A question's entry has its words, and those of its calls what was read.
    action && (folds && action === "turn" ? sql`(action = 'turn' or turn_id is not null)` : sql`action = ${action}`),
    from && sql`a.at >= ${midnight(sql`${from}::date`)}`,
    to && sql`a.at < ${midnight(sql`${to}::date + 1`)}`,
    before && sql`a.at < ${before}::text::timestamptz`,
    subject?.concerns,
  ].flatMap((condition) => condition || []);
  const most = folds ? size * ENTRIES_A_VISIT : size;
  const entries = await tx.rows<Entry>(sql`
    with found as materialized (
      select id, turn_id, at from audit_log a where ${join([sql`true`, ...conditions], " and ")}
      order by a.at desc fetch first (${most}::integer) rows with ties)
    select to_char(a.at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"') as at, user_id,
      (select name from users where users.id = user_id) as user,
      action, outcome, tool, planner, turn_id, detail, matter_ids, client_ids, ${columns}
    from audit_log a
    where id in (select id from found union
                 select t.id from found f join audit_log t on (t.at, t.turn_id) = (f.at, f.turn_id)
                 where t.action = 'turn' and ${folds && !action}::boolean)
    order by a.at desc, id`);
  const groups = intoVisits(entries, size, folds);
  const kept = groups.flat().length;
  return { groups, next: kept < entries.length || kept >= most ? (entries[kept - 1]?.at ?? null) : null };
}

/** The records that an entry returned or wrote. Some old entries do not say of which type. */
function recordsIn({ schema }: Firm, { record_ids, record_types }: Entry): (Reference & { record: string })[] {
  return record_ids.flatMap((text, at) => {
    const name = record_types?.[at];
    if (name === USER.table) return { record: name, entity_type: "user", text };
    const record = findRecord(schema, name);
    return record ? { record: record.name, entity_type: entityTypeOf(record), text } : [];
  });
}

const personIn = ({ detail: { user_id } }: Entry): (Reference & { record: string })[] =>
  user_id ? [{ record: USER.table, entity_type: "user", text: user_id }] : [];

/** Gives the name of each of these records that the reader's policies pass. */
function namer(names: Named[]): (record: string, reference: Reference) => AuditedRecord[] {
  const known = new Map(names.map(({ entity_type, id, name }) => [`${entity_type} ${id}`, name]));
  return (record, { entity_type, text: id }) => {
    const name = known.get(`${entity_type} ${id}`);
    return name === undefined ? [] : [{ record, id, name }];
  };
}

function placeOf(firm: Firm, entry: Entry, named: ReturnType<typeof namer>): AuditedRecord | undefined {
  const place = subjectOf(entry);
  return place && named(findEntity(firm.schema, place.entity_type)?.name ?? "", place)[0];
}

const distinct = (records: AuditedRecord[]): AuditedRecord[] =>
  [...new Map(records.map((one) => [`${one.record} ${one.id}`, one])).values()].slice(0, MOST_IDS);

/** For an admin. The policy withholds entries about what is hidden from them, and this the rest that is. */
export async function readAuditPage(firm: Session, filter: AuditFilter): Promise<AuditPage> {
  const subject = await findSubject(firm, filter);
  const first = (column: string, name: string): Sql => sql`
    array(select ${raw(column)} from unnest(a.record_types, a.record_ids) r (type, id)
          where ${subject?.holds ?? sql`true`} limit ${MOST_IDS * 4}) as ${raw(name)}`;
  const columns = join([first("id", "record_ids"), first("type", "record_types")]);
  const { groups, next } = await findVisits(firm, filter, { subject, size: PAGE_SIZE, columns });
  const namesFor = (references: (entry: Entry) => Reference[]) => namesOf(firm, groups.flat().flatMap(references));
  const names = await namesFor((entry) => referencesInEntry(firm, entry));
  const named = namer([...names, ...(await namesFor((entry) => [...recordsIn(firm, entry), ...personIn(entry)]))]);
  const visible = { schema: firm.schema, names, categories: await findCategories(firm) };

  const entries = groups.flatMap((group): AuditLine | [] => {
    const [entry] = group;
    if (!entry) return [];
    const { at, user_id, user, action, outcome, tool, planner, turn_id, record_ids, record_types } = entry;
    const about = placeOf(firm, entry, named);
    const summaries = group.map((one) =>
      summarise(firm, one, names, (tool, params) => maskParams(tool, params, visible)),
    );
    const returned = distinct(group.flatMap((one) => recordsIn(firm, one)).flatMap((one) => named(one.record, one)));
    const untyped = record_ids.filter((_, place) => !record_types?.[place]);
    return {
      ...{ at, user_id, user, action, outcome, planner, turn_id, about },
      tool: findTool(firm.catalog, tool ?? "")?.name ?? null,
      ...wordVisit(group, summaries, about?.name),
      record_ids: [...returned.map(({ id }) => id), ...untyped].slice(0, MOST_IDS),
      records: distinct([...personIn(entry).flatMap((one) => named(one.record, one)), ...returned]),
    };
  });
  return { entries, next, subject: subject?.named };
}

/** For the operator, who holds the database anyway: every entry, whole. A visit has the ids of all its reads. */
export async function readWholeLog(
  firm: Firm,
  filter: AuditFilter,
  size: number,
): Promise<(Entry & { summary: string })[]> {
  const columns = sql`record_ids, record_types, message`;
  const { groups } = await findVisits(firm, filter, { subject: await findSubject(firm, filter), size, columns });
  const names = await namesOf(
    firm,
    groups.flat().flatMap((entry) => referencesInEntry(firm, entry)),
  );
  const named = namer(names);
  return groups.flatMap((group) => {
    const [entry, second] = group;
    if (!entry) return [];
    const summaries = group.map((one) => summarise(firm, one, names, (_, params) => params));
    const ids = second && { record_ids: [...new Set(group.flatMap((one) => one.record_ids))], record_types: null };
    return { ...entry, ...ids, ...wordVisit(group, summaries, placeOf(firm, entry, named)?.name) };
  });
}
