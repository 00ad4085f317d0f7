import sql, { join, raw } from "sql-template-tag";
import { PAGE_SIZE } from "../../contracts/limits.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Part, Read } from "../../contracts/read.ts";
import { measuredField, measuresOf } from "../../schema/measures.ts";
import { answerColumns, columnsFor, detailsOf } from "../../schema/query.ts";
import { fieldOf, isOwn, linksOf } from "../../schema/schema.ts";
import { mayRead } from "../../schema/shown.ts";
import type { Session } from "../session.ts";
import { selectFrom } from "./conditions.ts";
import { readGroups } from "./groups.ts";
import { type Page, readCounted, readRows } from "./rows.ts";
import { run } from "./run.ts";
import { type Source, sourceOf } from "./source.ts";
import { withUnrecorded } from "./unrecorded.ts";

/** What became of a call's names: each is now the id of a visible record, or fits none. */
export type Naming = Pick<Read, "names" | "unmatched">;

/** Runs a query whose names are resolved. It has no condition for who is asking: the policies see to that. */
export function read(session: Session, query: Query, naming: Naming, page?: Page): Promise<Read> {
  const source = sourceOf(session, query.record);
  return readColumns(source, query, naming, (page ? columnsFor : answerColumns)(source.record, query), page);
}

const MOST_DETAILED = 3;

/**
 * The same for an answer, which unlike a page could be taken to say "none". One that finds only a few records is told
 * all about them, in case it meant a fact that it did not name.
 */
export async function readAnswer(session: Session, query: Query, naming: Naming): Promise<Read> {
  const source = sourceOf(session, query.record);
  const { record } = source;
  const details = query.measure && !query.limit ? undefined : detailsOf(record, query, session.authority.permissions);
  const namesAFew = query.filters.some(
    ({ field, values, not }) => field === `${record.entity}_id` && !not && values && values.length <= MOST_DETAILED,
  );
  const columns = (namesAFew && details) || answerColumns(record, query);
  const found = await withUnrecorded(session, await readColumns(source, query, naming, columns));
  const { rows } = found;
  if (found.count === 0 && !found.unrecorded) return withWider(source, found, naming);
  if (!details || rows.length === 0 || rows.length > MOST_DETAILED) return found;
  if (namesAFew) return { ...found, details };

  const again = { record: query.record, filters: [{ field: "id", values: rows.map(({ id }) => id) }] };
  const full = await readRows(source, again, details, { offset: 0, size: MOST_DETAILED });
  return { ...found, details, rows: rows.map((row) => ({ ...row, ...full.find(({ id }) => id === row.id) })) };
}

/** People seldom recall a title's very words. A matter has few tasks, so those that it does have are shown instead. */
async function withWider(source: Source, found: Read, naming: Naming): Promise<Read> {
  const { record } = source;
  const { filters, groupBy, share, compare } = found.query;
  const isWords = ({ field, not }: Filter): boolean =>
    field === record.searchField && record.key.includes(field) && !not;
  const isWithinOne = filters.some(
    ({ field, values, not }) => field === linksOf(source.session.schema, record)[0] && values?.length === 1 && !not,
  );
  if (!record.naming || !isWithinOne || !filters.some(isWords) || groupBy || share || compare) return found;
  if (naming.unmatched.length > 0 || record.entity) return found;
  const query = { record: record.name, filters: filters.filter((filter) => !isWords(filter)) };
  const wider = await readColumns(source, query, naming, answerColumns(record, query));
  return wider.count > 0 ? { ...found, wider } : found;
}

/** Its statements are asked for together, and so share a round trip. */
async function readColumns(
  source: Source,
  query: Query,
  naming: Naming,
  columns: string[],
  page?: Page,
): Promise<Read> {
  const measures = measuresFor(source, query);
  const [also, found] = await Promise.all([alsoCount(source, query), find(source, query, measures, columns, page)]);
  return { query, today: source.session.authority.today, ...naming, ...unitsOf(source, measures), ...also, ...found };
}

async function find(
  source: Source,
  query: Query,
  measures: string[],
  columns: string[],
  page?: Page,
): Promise<Omit<Read, "query" | "today" | keyof Naming>> {
  if (query.groupBy) {
    const grouped = await readGroups(source, query, query.groupBy, page?.size);
    return { rows: [], ...(grouped ?? { ...(await totals(source, query, measures)), groups: [], group_count: 0 }) };
  }
  if (query.share || query.compare) {
    const [whole, its] = await Promise.all([totals(source, query, measures), parts(source, query)]);
    return { rows: [], ...whole, parts: its };
  }
  const { offset, size } = page ?? { offset: 0, size: PAGE_SIZE };
  if (offset === 0 && size > 0 && !query.limit && measures.length === 0)
    return { ...(await readCounted(source, query, columns, size)), totals: {} };
  const [rows, figures] = await Promise.all([
    readRows(source, query, columns, { offset, size }),
    totals(source, query, measures),
  ]);
  return { rows, ...figures };
}

/** Those that the caller may read. One of the firm's own is added up only if asked for or shown, and an average if asked for. */
function measuresFor({ record, session }: Source, { measure, share, show = [] }: Query): string[] {
  const isOffered = (name: string, field: string): boolean =>
    record.measures?.[name] !== undefined && (!isOwn(name) || show.includes(field));
  return Object.entries(measuresOf(record))
    .filter(([name, { field }]) => name === measure || name === share?.measure || isOffered(name, field))
    .filter(([, { field }]) => mayRead(fieldOf(record, field), session.authority.permissions))
    .map(([name]) => name);
}

function unitsOf({ record }: Source, measures: string[]): Pick<Read, "units"> {
  const units = measures.flatMap((name) => {
    const field = measuredField(record, name);
    const unit = field?.type === "number" ? field.unit : "rupees";
    return unit ? [[name, unit]] : [];
  });
  return units.length ? { units: Object.fromEntries(units) } : {};
}

async function totals(
  source: Source,
  query: Query,
  measures: string[],
): Promise<Pick<Read, "count" | "totals" | "blank_count">> {
  const figures = ["count", ...measures].map((name) => sql`${source.measure(name)}::text as ${raw(`"${name}"`)}`);
  const selected = join([...figures, sql`(${source.blanks(query.measure)})::text as blanks`]);
  const [{ count, blanks, ...sums } = {}] = await run<Record<string, string>>(
    source,
    query,
    selectFrom(source, selected, query.filters),
  );
  return { count: Number(count), totals: sums, ...(Number(blanks) > 0 && { blank_count: Number(blanks) }) };
}

async function parts(source: Source, { record, filters, measure: whole, share, compare = [] }: Query): Promise<Part[]> {
  const measure = share?.measure ?? whole ?? "count";
  return Promise.all(
    (share ? [share.filters] : compare).map(async (more) => {
      const part = { record, filters: [...filters, ...more], measure };
      const { totals: sums, ...counts } = await totals(source, part, measure === "count" ? [] : [measure]);
      return { ...counts, figure: sums[measure] ?? String(counts.count) };
    }),
  );
}

async function alsoCount(source: Source, query: Query): Promise<Pick<Read, "also_count">> {
  const { record, filters, limit, having, share, compare } = query;
  const also = source.record.alsoCounts;
  const named = filters.find(
    ({ field, values, not }) => field === also?.field && !not && values?.join() === also.value,
  );
  if (!also || !named || limit || having || share || compare) return {};
  const swapped = filters.map((filter) => (filter === named ? { field: also.field, values: [also.other] } : filter));
  return { also_count: (await totals(source, { record, filters: swapped }, [])).count };
}
