import type { Read, Reference, Row, Unrecorded } from "../contracts/read.ts";
import type { RecordType } from "../schema/declaration.ts";
import { measuredField } from "../schema/measures.ts";
import { fieldOf, isOwn, linksOf, recordNamed, type Schema } from "../schema/schema.ts";
import { type Block, text } from "./blocks.ts";
import { capitalise, formatCell, formatCount, formatFigure, formatValue, joinWith, quote } from "./format.ts";
import { describeBounds, describeRecords } from "./reading.ts";
import { figureLabel, groupTable, rowTable } from "./tables.ts";

/** A read, with the declarations that word it. */
interface Worded extends Read {
  schema: Schema;
  record: RecordType;
}

/** One read, in words. Every figure, name and date comes from it. */
export function wordRead(schema: Schema, result: Read): Block[] {
  const read = { ...result, schema, record: recordNamed(schema, result.query.record) };
  const { query, count, rows, groups } = read;
  const missing = read.unmatched.map(wordUnmatched);
  if (count === 0 && missing.length) return [text(missing.join(" "))];
  const say = (...sentences: string[]): Block =>
    text([...missing, ...sentences, blankSentence(read), alsoSentence(read)].filter(Boolean).join(" "));
  const withRows = (...sentences: string[]): Block[] => [say(...sentences), rowTable(schema, read)];

  if (groups?.length) return [say(groupSentence(read)), groupTable(schema, read)];
  if (groups && query.having) return [say(`${groupHeading(read)}: none.`)];
  const [first] = rows;
  // The totals are over all matching records, so they do not answer for the first few.
  if (first && query.limit && query.sort && count > 1) return withRows(rankSentence(read, first));
  if (query.measure && query.measure !== "count") return [say(sumSentence(read), totalsSentence(read))];
  if (count === 0 || query.measure === "count") return [say(countSentence(read), totalsSentence(read))];
  if (first && count === 1 && query.show?.length) return withRows(fieldSentence(read, first));
  if (first && query.limit && query.sort) return withRows(rankSentence(read, first));
  const more = count > rows.length ? `Here are the first ${rows.length}.` : "";
  return withRows(countSentence(read), totalsSentence(read), more);
}

export function wordUnmatched({ entity_type, text: name }: Reference): string {
  return `I found no ${entity_type === "user" ? "colleague" : entity_type} matching ${quote(name)}.`;
}

export function wordUnrecorded(schema: Schema, unrecorded: Unrecorded[]): string {
  const lacking = unrecorded.map(({ record: name, field }) => {
    const record = recordNamed(schema, name);
    return field
      ? `${quote(capitalise(fieldOf(record, field).label))} for any ${record.singular}`
      : `any ${record.plural}`;
  });
  return `The records that you can see do not hold ${joinWith("or", [...new Set(lacking)])}, so I cannot answer that.`;
}

const counted = ({ schema, query, names, count }: Worded): string =>
  `${count ? formatCount(count) : "no"} ${describeRecords(schema, query, names, count)}`;

/** "Acme Corp has 4 matters", where all of them belong to one record at the top of the line. */
function countSentence(read: Worded): string {
  const { schema, record, query, names, count } = read;
  const top = record.parent && linksOf(schema, record).at(-1);
  const link = query.filters.find(({ field, values, not }) => field === top && values?.length === 1 && !not);
  const owner = names.find(({ entity_type, id }) => `${entity_type}_id` === top && id === link?.values?.[0]);
  if (!owner) return `There ${count === 1 ? "is" : "are"} ${counted(read)}.`;
  return `${owner.name} has ${counted({ ...read, query: { ...query, filters: query.filters.filter((one) => one !== link) } })}.`;
}

function sumSentence(read: Worded): string {
  const { record, query, totals, count } = read;
  const { measure = "" } = query;
  const sum = `${figureLabel(record, measure)}: ${formatFigure(record, measure, totals[measure] ?? "0")}`;
  return count ? `${sum}, on ${counted(read)}.` : `${sum}. ${countSentence(read)}`;
}

/** The sums that were not asked for, so that "amount" is never mistaken for "balance". */
function totalsSentence({ record, query, totals, count }: Worded): string {
  const sums = Object.entries(record.measures ?? {}).flatMap(([measure, { label, isAverage, quiet }]) => {
    const sum = totals[measure];
    if (!sum || measure === query.measure || isAverage || isOwn(measure) || (quiet && Number(sum) === 0)) return [];
    return `${formatFigure(record, measure, sum)} ${label === label.toUpperCase() ? label : label.toLowerCase()}`;
  });
  return count && sums.length ? `On ${count === 1 ? "it" : "these"}: ${joinWith("and", sums)}.` : "";
}

function blankSentence({ blank_count: blank }: Read): string {
  if (!blank) return "";
  return `${formatCount(blank)} of them ${blank === 1 ? "has" : "have"} no value recorded, and ${blank === 1 ? "is" : "are"} left out.`;
}

function alsoSentence({ record, also_count: more }: Worded): string {
  if (!more || !record.alsoCounts) return "";
  const state = formatValue(fieldOf(record, record.alsoCounts.field), record.alsoCounts.other);
  return `${formatCount(more)} more ${more === 1 ? "is" : "are"} ${state}.`;
}

function groupHeading({ schema, record, query, names }: Worded): string {
  const { measure, period, groupBy = "", having } = query;
  const by = period?.replace("_", " ") ?? fieldOf(record, groupBy).label.toLowerCase();
  const sum = measure && measure !== "count" ? `${figureLabel(record, measure)} on ` : "";
  const threshold = having ? `, with ${describeBounds(having, (bound) => formatFigure(record, measure, bound))}` : "";
  return capitalise(`${sum}${describeRecords(schema, query, names)}, by ${by}${threshold}`);
}

function withUnit(record: RecordType, measure: string | undefined, figure: string): string {
  const field = measuredField(record, measure);
  return [formatFigure(record, measure, figure), field?.type === "number" && field.unit].filter(Boolean).join(" ");
}

function groupSentence(read: Worded): string {
  const { record, query, groups = [], group_count: all = 0 } = read;
  const end = query.sort?.direction === "asc" ? "lowest" : "highest";
  if (query.limit === 1) {
    const figure = withUnit(record, query.measure, groups[0]?.figure ?? "0");
    const leaders = joinWith(
      "and",
      groups.map(({ label }) => label),
    );
    return `${groupHeading(read)}: the ${end}${query.sort?.direction === "asc" ? ", of those with any," : ""} ${groups.length === 1 ? "is" : "are"} ${leaders}, with ${figure}${groups.length > 1 ? " each" : ""}.`;
  }
  if (groups.length < all)
    return `${groupHeading(read)}: the ${query.sort ? end : "first"} ${groups.length} of ${formatCount(all)}.`;
  if (query.having) return `${groupHeading(read)}: ${all} found.`;
  const total = read.totals[query.measure ?? ""];
  const isCounted = !query.measure || query.measure === "count";
  const inAll = total
    ? withUnit(record, query.measure, total)
    : `${formatCount(read.count)}${isCounted ? "" : ` ${record.plural}`}`;
  return `${groupHeading(read)}: ${inAll} in all.`;
}

function shownFields(record: RecordType, row: Row, names: string[] = []): string {
  const line = (name: string): string =>
    `${capitalise(fieldOf(record, name).label)}: ${formatCell(record, row, name) || "none recorded"}.`;
  return names.map(line).join(" ");
}

function fieldSentence(read: Worded, row: Row): string {
  const { record, query, names } = read;
  const itself = names.find(({ entity_type, id }) => entity_type === record.entity && id === row.id);
  return `${itself && query.filters.length === 1 ? `${itself.label}.` : countSentence(read)} ${shownFields(record, row, query.show)}`;
}

function rankSentence(read: Worded, first: Row): string {
  const { record, query, rows, count } = read;
  const name = query.sort?.field ?? "";
  const field = fieldOf(record, name);
  const [low, high] = field.type === "date" ? ["earliest", "latest"] : ["lowest", "highest"];
  const end = query.sort?.direction === "asc" ? low : high;
  const others = query.show?.filter((one) => one !== name);
  const shown = rows.length === 1 ? shownFields(record, first, others) : "";
  if (query.limit !== 1 && rows.length === count) return countSentence(read);
  if (query.limit !== 1)
    return `${countSentence(read)} Here are the ${rows.length} ${end} by ${field.label.toLowerCase()}.`;
  const value = formatCell(record, first, name);
  if (isOwn(name))
    return `${countSentence(read)} The ${end} ${field.label} is ${value || "not recorded"}. ${shown}`.trim();
  const stands = field.type === "date" ? `${field.reads} on ${value}`.trim() : `at ${value}`;
  return `${countSentence(read)} ${count === 1 ? "It" : `The ${end}`} ${field.reads && field.reads !== "due" && field.type === "date" ? "was" : "is"} ${stands}. ${shown}`.trim();
}
