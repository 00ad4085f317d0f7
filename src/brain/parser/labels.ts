import type { Sense } from "../../language/lexicon.ts";
import type { Phrase } from "../../language/tagging/phrases.ts";
import { isWithin, lengthOf, type Span } from "../../language/tokens.ts";
import { findRecord } from "../../schema/schema.ts";
import type { Evidence } from "./choice.ts";
import type { Clause } from "./clause.ts";

/** Where a clause has the schema's words for something, and how surely. */
export interface Label {
  span?: Span;
  /** How it matched, alone. */
  match: string[];
  /** That, with what stands around it. */
  evidence: Evidence;
}

/** The asker, as a value and as a topic. */
export const ME = "me";

const UNSAID: Label = { match: ["unsaid"], evidence: ["unsaid"] };
/** The words of one name stand no further apart: "vakalatnama is not yet filed". */
const WIDEST = 5;

/** What a sense is a word for: "matters", "matters.court", "tasks.status=open", "invoices:billed". */
function topicsOf(sense: Sense, { vocabulary }: Clause): string[] {
  if (sense.kind === "cue") return sense.cue === ME ? [ME] : [];
  if (sense.kind === "record") return [sense.record];
  if (sense.kind === "field") return [`${sense.record}.${sense.field}`];
  if (sense.kind === "option") return [`${sense.record}.${sense.field}=${sense.option}`];
  if (sense.kind !== "measure") return [];
  const summed = findRecord(vocabulary.schema, sense.record)?.measures?.[sense.measure]?.field;
  return [`${sense.record}:${sense.measure}`, `${sense.record}.${summed}`];
}

interface Found {
  phrase: Phrase;
  by: string;
}

function foundIn(clause: Clause): Map<string, Found[]> {
  const found = new Map<string, Found[]>();
  for (const phrase of clause.phrases)
    for (const sense of phrase.senses)
      for (const topic of topicsOf(sense, clause))
        found.set(topic, [...(found.get(topic) ?? []), { phrase, by: "by" in sense ? sense.by : sense.kind }]);
  return found;
}

export const timesMeIsSaid = (clause: Clause): number =>
  clause.once(ME, () =>
    Math.max(
      1,
      clause.phrasesMeaning((sense) => sense.kind === "cue" && sense.cue === ME).filter((one) => lengthOf(one) === 1)
        .length,
    ),
  );

export function labelOf(clause: Clause, topic: string): Label {
  const all = clause.once(foundIn, () => foundIn(clause));
  const found = all.get(topic);
  return found ? clause.once(found, () => describe(clause, found, all)) : UNSAID;
}

function describe(clause: Clause, found: Found[], all: Map<string, Found[]>): Label {
  const isFree = (phrase: Span): boolean => lengthOf(clause.unitAt(phrase.from) ?? phrase) <= lengthOf(phrase);
  const worth = ({ phrase, by }: Found): number =>
    lengthOf(phrase) + (isFree(phrase) ? 10 : 0) + (by === "kindred" ? -0.5 : by === "part" ? 0 : 0.5);
  const best = found.reduce((one, other) => (worth(other) > worth(one) ? other : one));
  const span = spanOf(best, found);
  const size = sizeOf(span, found);
  const rivals = [...all.values()].filter(
    (others) => others !== found && others.some(({ phrase }) => isWithin(phrase, span)),
  );
  const most = Math.max(
    0,
    ...rivals.map((others) =>
      sizeOf(spanOf(others.find(({ phrase }) => isWithin(phrase, span)) ?? best, others), others),
    ),
  );
  const standing = rivals.length === 0 ? "alone" : most > size ? "outdone" : most === size ? "tied" : "best";
  const holder = clause.unitAt(best.phrase.from)?.kinds[0] ?? "";
  const place = isFree(best.phrase)
    ? holder.startsWith("<")
      ? "also a value"
      : "free"
    : holder.startsWith("<")
      ? "in a value"
      : "in a phrase";
  const match = [
    `by ${best.by} ${place}`,
    `by ${best.by} ${standing}`,
    `size ${Math.min(size, 3)} ${place} ${standing}`,
  ];
  const inside = clause.tokens.slice(span.from, span.to).map((_, at) => `is ${clause.wordAt(span.from + at)}`);
  const says = (best.by === "opposite") === (clause.denialOf(best.phrase) !== undefined) ? "says yes" : "says no";
  return { span, match, evidence: [...match, says, ...inside, ...clause.around(span)] };
}

/** One word of a longer name takes in its other words nearby. */
function spanOf({ phrase, by }: Found, found: Found[]): Span {
  const near = found.map((other) => other.phrase).filter(({ from }) => Math.abs(from - phrase.from) < WIDEST);
  if (by !== "part") return { from: phrase.from, to: phrase.to };
  return { from: Math.min(...near.map(({ from }) => from)), to: Math.max(...near.map(({ to }) => to)) };
}

/** How many of a span's words are this topic's. */
function sizeOf(span: Span, found: Found[]): number {
  const inside = found.filter(({ phrase }) => isWithin(phrase, span));
  return new Set(inside.flatMap(({ phrase: { from, to } }) => Array.from({ length: to - from }, (_, at) => from + at)))
    .size;
}

/** Where a label stands, seen from a value that it may be the label of. */
export function seenFrom({ span, match }: Label, value: Span): string[] {
  if (!span) return match;
  const gap = span.to <= value.from ? value.from - span.to : span.from - value.to;
  const side = span.to <= value.from ? "left" : gap >= 0 ? "right" : "over";
  const place = `label ${side} ${gap < 3 ? Math.max(gap, 0) : gap < 6 ? "near" : "far"}`;
  return [place, `${place} ${match[0]}`, ...match];
}
