import type { Read, Reference, Row } from "../contracts/read.ts";
import { fieldOf, recordNamed } from "../schema/registry.ts";
import { type Block, text } from "./blocks.ts";
import {
  capitalise,
  formatCell,
  formatCount,
  formatFigure,
  formatRupees,
  formatValue,
  joinWith,
  quote,
} from "./format.ts";
import { describeBounds, describeRecords } from "./reading.ts";
import { figureLabel, groupTable, rowTable } from "./tables.ts";

/** One read, in words. Every figure, name and date comes from it. */
export function wordRead(read: Read): Block[] {
  const { query, count, rows, groups } = read;
  const missing = read.unmatched.map(wordUnmatched);
  if (count === 0 && missing.length) return [text(missing.join(" "))];
  const say = (...sentences: string[]): Block =>
    text([...missing, ...sentences, alsoSentence(read)].filter(Boolean).join(" "));

  if (groups?.length) return [say(groupSentence(read)), groupTable(read)];
  if (groups && query.having) return [say(`${groupHeading(read)}: none.`)];
  const [first] = rows;
  // The totals are over all matching records, so they do not answer for the first few.
  if (first && query.limit && query.sort && count > 1) return [say(rankSentence(read, first)), rowTable(read)];
  if (query.measure && query.measure !== "count") return [say(sumSentence(read), totalsSentence(read))];
  if (count === 0 || query.measure === "count") return [say(countSentence(read), totalsSentence(read))];
  if (first && count === 1 && query.show?.length) return [say(fieldSentence(read, first)), rowTable(read)];
  if (first && query.limit && query.sort) return [say(rankSentence(read, first)), rowTable(read)];
  const more = count > rows.length ? `Here are the first ${rows.length}.` : "";
  return [say(countSentence(read), totalsSentence(read), more), rowTable(read)];
}

export function wordUnmatched({ entity_type, text: name }: Reference): string {
  return `I found no ${entity_type === "user" ? "colleague" : entity_type} matching ${quote(name)}.`;
}

const counted = ({ query, names, count }: Read): string =>
  `${count ? formatCount(count) : "no"} ${describeRecords(query, names, count)}`;

function countSentence(read: Read): string {
  const { query, names, count } = read;
  const owner = query.filters.find(({ field, values, not }) => field === "client_id" && values?.length === 1 && !not);
  const client = names.find(({ entity_type, id }) => entity_type === "client" && id === owner?.values?.[0]);
  if (!client || query.record === "clients") return `There ${count === 1 ? "is" : "are"} ${counted(read)}.`;
  return `${client.name} has ${counted({ ...read, query: { ...query, filters: query.filters.filter((one) => one !== owner) } })}.`;
}

function sumSentence(read: Read): string {
  const { record, measure = "" } = read.query;
  const sum = `${figureLabel(record, measure)}: ${formatRupees(read.totals[measure] ?? "0")}`;
  return read.count ? `${sum}, on ${counted(read)}.` : `${sum}. ${countSentence(read)}`;
}

/** The sums that were not asked for, so that "amount" is never mistaken for "balance". */
function totalsSentence({ query, totals, count }: Read): string {
  const others = Object.entries(totals).filter(([measure]) => measure !== query.measure && measure !== "average");
  const sums = others.map(
    ([measure, sum]) => `${formatRupees(sum)} ${figureLabel(query.record, measure).toLowerCase()}`,
  );
  return count && sums.length ? `On ${count === 1 ? "it" : "these"}: ${joinWith("and", sums)}.` : "";
}

function alsoSentence({ query, also_count: more }: Read): string {
  const record = recordNamed(query.record);
  if (!more || !record.alsoCounts) return "";
  const state = formatValue(fieldOf(record, record.alsoCounts.field), record.alsoCounts.other);
  return `${formatCount(more)} more ${more === 1 ? "is" : "are"} ${state}.`;
}

function groupHeading({ query, names }: Read): string {
  const by =
    query.period?.replace("_", " ") ?? fieldOf(recordNamed(query.record), query.groupBy ?? "").label.toLowerCase();
  const sum = query.measure && query.measure !== "count" ? `${figureLabel(query.record, query.measure)} on ` : "";
  const threshold = query.having
    ? `, with ${describeBounds(query.having, (bound) => formatFigure(query.measure, bound))}`
    : "";
  return capitalise(`${sum}${describeRecords(query, names)}, by ${by}${threshold}`);
}

function groupSentence(read: Read): string {
  const { query, groups = [], group_count: all = 0 } = read;
  const end = query.sort?.direction === "asc" ? "lowest" : "highest";
  if (query.limit === 1) {
    const figure = formatFigure(query.measure, groups[0]?.figure ?? "0");
    const leaders = joinWith(
      "and",
      groups.map(({ label }) => label),
    );
    return `${groupHeading(read)}: the ${end}${query.sort?.direction === "asc" ? ", of those with any," : ""} ${groups.length === 1 ? "is" : "are"} ${leaders}, with ${figure}${groups.length > 1 ? " each" : ""}.`;
  }
  if (groups.length < all)
    return `${groupHeading(read)}: the ${query.sort ? end : "first"} ${groups.length} of ${formatCount(all)}.`;
  if (query.having) return `${groupHeading(read)}: ${all} found.`;
  return `${groupHeading(read)}: ${formatFigure(query.measure, read.totals[query.measure ?? ""] ?? String(read.count))} in all.`;
}

function shownFields({ query }: Read, row: Row): string {
  const record = recordNamed(query.record);
  const line = (name: string): string =>
    `${capitalise(fieldOf(record, name).label)}: ${formatCell(record, row, name) || "none recorded"}.`;
  return (query.show ?? []).map(line).join(" ");
}

function fieldSentence(read: Read, row: Row): string {
  const { query, names } = read;
  const record = recordNamed(query.record);
  const itself = names.find(({ entity_type, id }) => entity_type === record.entity && id === row.id);
  return `${itself && query.filters.length === 1 ? `${itself.label}.` : countSentence(read)} ${shownFields(read, row)}`;
}

function rankSentence(read: Read, first: Row): string {
  const { query, rows, count } = read;
  const record = recordNamed(query.record);
  const name = query.sort?.field ?? "";
  const field = fieldOf(record, name);
  const [low, high] = field.type === "date" ? ["earliest", "latest"] : ["lowest", "highest"];
  const end = query.sort?.direction === "asc" ? low : high;
  const others = query.show?.filter((one) => one !== name);
  const shown = rows.length === 1 ? shownFields({ ...read, query: { ...query, show: others } }, first) : "";
  if (query.limit !== 1 && rows.length === count) return countSentence(read);
  if (query.limit !== 1)
    return `${countSentence(read)} Here are the ${rows.length} ${end} by ${field.label.toLowerCase()}.`;
  const value = formatCell(record, first, name);
  const stands = field.type === "date" ? `${field.reads} on ${value}`.trim() : `at ${value}`;
  return `${countSentence(read)} ${count === 1 ? "It" : `The ${end}`} ${field.reads && field.reads !== "due" && field.type === "date" ? "was" : "is"} ${stands}. ${shown}`.trim();
}
