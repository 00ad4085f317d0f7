import sql, { join } from "sql-template-tag";
import type { Read, Unrecorded } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { findMeasure } from "../../schema/measures.ts";
import { reachOf } from "../../schema/query.ts";
import { fieldOf, findRecord, originOf, recordNamed } from "../../schema/schema.ts";
import { KEEP_PLAN } from "../../store/database.ts";
import type { Session } from "../session.ts";
import { selectFrom } from "./conditions.ts";
import { sourceOf } from "./source.ts";

/** Things that the caller may see no value of. It is borne out if that is so of them all. */
type Doubt = Unrecorded[];

const either = (ways: Doubt[][]): Doubt[] => (ways.every((doubts) => doubts.length) ? [ways.flat(2)] : []);

/**
 * The record types and fields that a read rests on, and in which the caller can see no value at all. A firm that keeps
 * no judges has not got "0 matters" before one. Most reads show a value themselves, and cost nothing here.
 */
async function findUnrecorded(session: Session, read: Read): Promise<Unrecorded[]> {
  if (read.unmatched.length) return [];
  const { schema } = session;
  const { query, count } = read;
  const subject = recordNamed(schema, query.record);
  const inDoubt = (record: RecordType, name: string): Doubt[] => {
    if (findRecord(schema, name)) return [[{ record: name }]];
    const origin = originOf(schema, record, name);
    const { stored, required, default: usual, type, restsOn } = fieldOf(origin.record, origin.name);
    // A flag or a sum that is worked out has a value even where there is nothing to work it out from.
    const hasOneAnyway = restsOn && (type === "flag" || type === "money");
    if (record === subject && !hasOneAnyway && showsAValue(read, subject, name)) return [];
    if (restsOn) return restsOn.flatMap((needed) => either([needed].flat().map((one) => inDoubt(origin.record, one))));
    const mayBeEmpty = stored ? !required && usual === undefined : type === "money" && record === subject;
    return mayBeEmpty ? [[{ record: origin.record.name, field: origin.name }]] : [];
  };

  const reached = reachOf(schema, query);
  const tables = reached.flatMap(({ record }) => (record !== subject || count === 0 ? { record: record.name } : []));
  const deciding = reached.flatMap(({ record, fields }) => fields.flatMap((name) => inDoubt(record, name)));
  const shown = (query.show ?? []).map((name) => inDoubt(subject, name));
  const empty = await emptyAmong(session, [...tables, ...deciding.flat(), ...shown.flat(2)]);
  const borneOut = (doubts: Doubt[]): Unrecorded[] =>
    doubts.filter((doubt) => doubt.every((one) => empty.includes(one))).flat();

  const emptyTables = tables.filter((table) => empty.includes(table));
  if (emptyTables.length) return emptyTables;
  // One empty field among several that were asked for is said to be so in the answer.
  const showsNothing = shown.every((doubts) => borneOut(doubts).length > 0);
  return borneOut([...deciding, ...(showsNothing ? shown.flat() : [])]);
}

export async function withUnrecorded(session: Session, read: Read): Promise<Read> {
  const unrecorded = await findUnrecorded(session, read);
  return unrecorded.length ? { ...read, unrecorded } : read;
}

function showsAValue({ query, count, rows, groups = [], totals }: Read, record: RecordType, name: string): boolean {
  return (
    (count > 0 && query.filters.some(({ field, not }) => field === name && !not)) ||
    rows.some((row) => (row[name] ?? null) !== null) ||
    (query.groupBy === name && groups.some(({ key }) => key !== null)) ||
    Object.entries(totals).some(([measure, sum]) => findMeasure(record, measure)?.field === name && Number(sum) !== 0)
  );
}

async function emptyAmong(session: Session, doubts: Unrecorded[]): Promise<Unrecorded[]> {
  if (doubts.length === 0) return [];
  const tests = doubts.map(({ record, field }) => {
    const source = sourceOf(session, record);
    const rows = selectFrom(source, sql`${field ? source.column(field) : source.id} as value`, []);
    return sql`exists (select from (${rows}) held where value is not null)`;
  });
  const [found] = await session.tx.rows<{ held: boolean[] }>(sql`select array[${join(tests)}] as held`, KEEP_PLAN);
  return doubts.filter((_, index) => !found?.held[index]);
}
