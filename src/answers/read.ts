import type { Read, Reference, Row, Unrecorded } from "../contracts/read.ts";
import type { RecordType } from "../schema/declaration.ts";
import { findMeasure, measuredField } from "../schema/measures.ts";
import { fieldOf, isOwn, linksOf, recordNamed, type Schema } from "../schema/schema.ts";
import { type Block, text } from "./blocks.ts";
import { askedFacts, detailList, valueInFull } from "./details.ts";
import {
  capitalise,
  formatCount,
  formatFigureBeside,
  formatFigureInFull,
  formatValue,
  joinWith,
  nounFor,
  quote,
} from "./format.ts";
import { groupHeading, groupSentences } from "./groups.ts";
import { blankSentence, wordComparison, wordShare } from "./parts.ts";
import { describeRecords } from "./reading.ts";
import { figureLabel, groupTable, rowTable } from "./tables.ts";

/** A read, with the declarations that word it. */
interface Worded extends Read {
  schema: Schema;
  record: RecordType;
}

/** One read, in words. Every figure, name and date comes from it. */
export function wordRead(schema: Schema, result: Read): Block[] {
  const read = { ...result, schema, record: recordNamed(schema, result.query.record) };
  const { query, count, rows, groups, parts, details, unrecorded } = read;
  if (unrecorded) return [text(wordUnrecorded(schema, unrecorded))];
  const missing = read.unmatched.map(wordUnmatched);
  // A figure beside that of someone who was not found would compare it with nothing.
  if ((count === 0 || parts) && missing.length) return [text(missing.join(" "))];
  if (parts?.[0]) return query.share ? wordShare(schema, read, parts[0]) : wordComparison(schema, read, parts);

  const say = (...sentences: string[]): Block =>
    text([...missing, ...sentences, blankSentence(read), alsoSentence(read)].filter(Boolean).join(" "));
  if (groups?.length) return [say(groupSentences(schema, read)), groupTable(schema, read)];
  if (groups && query.having) return [say(`${groupHeading(schema, read)}: none.`)];

  const { wider } = read;
  if (wider)
    return [
      say(countSentence(read), `Without those words: ${counted({ ...read, ...wider })}.`, firstOnes(wider)),
      rowTable(schema, wider),
    ];

  const [first] = rows;
  const isFigure = query.measure !== undefined && !(query.limit && query.sort && count > 1);
  if (!first || isFigure) {
    const figure = findMeasure(read.record, query.measure) ? sumSentence(read) : countSentence(read);
    // A question may have been taken for a count when it wanted the records, and a few cost little to read.
    return [say(figure, totalsSentence(read)), ...(first && rows.length === count ? [rowTable(schema, read)] : [])];
  }

  const { sentences, said } = aboutRows(read, first);
  const asked = rows.length === 1 ? (query.show ?? []).filter((name) => !said.includes(name)) : [];
  return [
    say(...sentences, askedFacts(read.record, first, asked, read.today)),
    details ? detailList(read.record, read, rows.length === 1 ? [...said, ...asked] : []) : rowTable(schema, read),
  ];
}

/** What leads in to a list's records, and the fields whose value that says. */
function aboutRows(read: Worded, first: Row): { sentences: string[]; said: string[] } {
  const { record, query, count, names, details } = read;
  // The totals are over all matching records, so they do not answer for the first few.
  if (query.limit && query.sort)
    return {
      sentences: [countSentence(read), rankSentence(read, first)],
      said: query.limit === 1 ? [query.sort.field] : [],
    };
  const itself = names.find(({ entity_type, id }) => entity_type === record.entity && id === first.id);
  if (itself && count === 1 && query.show?.length && query.filters.length === 1)
    return {
      sentences: [`${record.naming?.by === "number" ? itself.name : itself.label}.`],
      said: record.key.filter((name) => !query.show?.includes(name)),
    };
  return {
    sentences: [countSentence(read), details && count === 1 ? "" : totalsSentence(read), firstOnes(read)],
    said: [],
  };
}

const firstOnes = ({ count, rows }: Read): string => (count > rows.length ? `Here are the first ${rows.length}.` : "");

export function wordUnmatched({ entity_type, text: name }: Reference): string {
  return `I found no ${nounFor(entity_type)} matching ${quote(name)}.`;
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
  const { isAverage } = findMeasure(record, measure) ?? {};
  const total = totals[measure] ?? "0";
  const label = figureLabel(record, measure);
  // The average of nothing is not zero.
  const average = count > (read.blank_count ?? 0) ? formatFigureInFull(record, measure, total) : "none";
  const sum = `${label}: ${isAverage ? average : formatFigureBeside(label, measuredField(record, measure), total)}`;
  return count ? `${sum}, on ${counted(read)}.` : `${sum}. ${countSentence(read)}`;
}

/** The sums that were not asked for, so that "amount" is never mistaken for "balance". */
function totalsSentence({ record, query, totals, count }: Worded): string {
  const sums = Object.entries(record.measures ?? {}).flatMap(([measure, { label, isAverage, quiet }]) => {
    const sum = totals[measure];
    if (!sum || measure === query.measure || isAverage || (quiet && Number(sum) === 0)) return [];
    return `${formatFigureBeside(label, measuredField(record, measure), sum)} ${isOwn(measure) || label === label.toUpperCase() ? label : label.toLowerCase()}`;
  });
  return count && sums.length ? `On ${count === 1 ? "it" : "these"}: ${joinWith("and", sums)}.` : "";
}

function alsoSentence({ record, also_count: more }: Worded): string {
  if (!more || !record.alsoCounts) return "";
  const state = formatValue(fieldOf(record, record.alsoCounts.field), record.alsoCounts.other);
  return `${formatCount(more)} more ${more === 1 ? "is" : "are"} ${state}.`;
}

function rankSentence({ record, query, rows, count, today }: Worded, first: Row): string {
  const name = query.sort?.field ?? "";
  const field = fieldOf(record, name);
  const label = isOwn(name) ? field.label : field.label.toLowerCase();
  const [low, high] = field.type === "date" ? ["earliest", "latest"] : ["lowest", "highest"];
  const end = query.sort?.direction === "asc" ? low : high;
  if (query.limit !== 1) return rows.length === count ? "" : `Here are the ${rows.length} ${end} by ${label}.`;
  const value = valueInFull(record, first, name, today);
  if (!value || isOwn(name) || field.type !== "date") return `The ${end} ${label} is ${value || "not recorded"}.`;
  const verb = String(first[name]) < today ? "was" : "is";
  return `${count === 1 ? "It" : `The ${end}`} ${[verb, field.reads].filter(Boolean).join(" ")} on ${value}.`;
}
