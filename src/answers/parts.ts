import type { Part, Read } from "../contracts/read.ts";
import { findMeasure } from "../schema/measures.ts";
import { recordNamed, type Schema } from "../schema/schema.ts";
import { type Block, text } from "./blocks.ts";
import { byFigure, minus, percentOf } from "./figures.ts";
import { capitalise, formatCount, formatFigureInFull, joinWith } from "./format.ts";
import { describeFigure, describeRecords } from "./reading.ts";

export function blankSentence({ blank_count: blank }: Pick<Read, "blank_count">): string {
  if (!blank) return "";
  return `${formatCount(blank)} of them ${blank === 1 ? "has" : "have"} no value recorded, and ${blank === 1 ? "is" : "are"} left out.`;
}

/** The part, the whole, and the one as a percentage of the other. */
export function wordShare(schema: Schema, read: Read, part: Part): Block[] {
  const { query, names, totals, count } = read;
  const record = recordNamed(schema, query.record);
  const { filters = [], measure = query.measure } = query.share ?? {};
  const whole = totals[query.measure ?? ""] ?? String(count);
  const some = describeFigure(schema, { ...query, filters: [...query.filters, ...filters], measure }, names);
  const percent = percentOf(part.figure, whole);
  const sentences = [
    `${capitalise(some)}: ${formatFigureInFull(record, measure, part.figure)}.`,
    `${capitalise(describeFigure(schema, query, names))} in all: ${formatFigureInFull(record, query.measure, whole)}.`,
    blankSentence(read),
    percent ? `The share is ${percent}.` : "There is no share to work out.",
  ];
  return [text(sentences.filter(Boolean).join(" "))];
}

/** Each side's figure, then which is the highest, and by how much. */
export function wordComparison(schema: Schema, { query, names }: Read, parts: Part[]): Block[] {
  const record = recordNamed(schema, query.record);
  const measure = findMeasure(record, query.measure);
  const inFull = (figure: string): string => formatFigureInFull(record, query.measure, figure);
  const sides = parts.map((part, at) => ({
    ...part,
    label: describeRecords(schema, { record: record.name, filters: query.compare?.[at] ?? [] }, names),
    // The average of nothing is not zero.
    hasFigure: !measure?.isAverage || part.count > (part.blank_count ?? 0),
  }));
  const items = sides.map(({ label, figure, hasFigure, count, blank_count }) => {
    const behind = measure ? ` (${formatCount(count)} ${count === 1 ? record.singular : record.plural})` : "";
    return `${capitalise(label)}: ${hasFigure ? inFull(figure) : "no value"}${behind}. ${blankSentence({ blank_count })}`;
  });

  function verdict(): string {
    const ranked = sides.filter(({ hasFigure }) => hasFigure).sort((one, other) => byFigure(other.figure, one.figure));
    const [first] = ranked;
    if (!first || ranked.length < 2) return "There are not two figures to compare.";
    const leaders = ranked.filter(({ figure }) => byFigure(figure, first.figure) === 0);
    const next = ranked[leaders.length];
    if (!next) return "The figures are the same.";
    const [high, over] = ranked.length > 2 ? ["highest", " over the next"] : ["higher", ""];
    const labels = leaders.map(({ label }) => label);
    return `The figure is ${high} for ${joinWith("and", labels)}, by ${inFull(minus(first.figure, next.figure))}${over}.`;
  }

  return [
    text(`${capitalise(describeFigure(schema, query, names))}, compared:`),
    { type: "list", items },
    text(verdict()),
  ];
}
