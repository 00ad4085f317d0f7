import { isEnglish } from "../../language/english.ts";
import type { Sense } from "../../language/lexicon.ts";
import { overlaps } from "../../language/tokens.ts";
import { findMeasure } from "../../schema/measures.ts";
import { isOfAnotherTrade, lineOf } from "../../schema/schema.ts";
import { expectedSigns, ideasOf, shortfallOf } from "./expected.ts";
import { placeOf } from "./narrowing.ts";
import type { ReadClause } from "./parse.ts";
import { excludes, unspentDenials } from "./polarity.ts";
import { type Part, shapeOf } from "./reading.ts";
import { EMAIL, isOrdinary, kindOf, type Unit } from "./units.ts";
import { passedOver, spansOf, strangers } from "./unread.ts";
import type { Weights } from "./weights.ts";

// Each choice sees only its own words. These see a whole reading: above all, what it leaves unexplained.

export type Signs = Record<string, number>;

const OF_THE_SCHEMA = /^(option|field|part|kindred|verb|sum|opposite|record):(own)?/;

/** For a kind of word, whether a part is what it usually calls for. */
const CALLS_FOR: Record<string, [cues: string, isMet: (part: Part) => boolean]> = {
  ahead: ["upcoming", ({ field, value }) => field === "when" || (typeof value === "object" && "gte" in (value ?? {}))],
  rank: ["most least largest smallest top oldest latest first sort", ({ field }) => field === "sort"],
  turn: ["next last", ({ field }) => field === "sort" || field === "when"],
  groups: ["wise breakdown monthly weekly daily yearly quarterly by", ({ field }) => field === "group_by"],
  me: ["me", ({ value }) => value === "me"],
  pointer: ["this here those that pronoun", ({ source }) => source === "page" || source === "earlier"],
  choice: ["versus or", ({ field }) => field === "mode" || field === "any"],
  sum: ["sum", ({ field }) => field === "measure"],
};

/** Whether a reading has what a word of the schema means. */
function hasSense(sense: Sense, { request: { record }, parts, clause }: ReadClause): boolean {
  const summed = record && findMeasure(record, shapeOf(parts, "measure") as string)?.field;
  const fields = [
    ...parts.map(({ field, role, value }) => (role === "shape" ? String(value).replace("-", "") : field)),
    summed,
  ];
  if (sense.kind === "field") return fields.includes(sense.field);
  if (sense.kind === "option")
    return parts.some(({ value }) => value === sense.option) || record?.assumes?.filter.values?.[0] === sense.option;
  if (sense.kind === "measure") return sense.record === record?.name || fields.includes(sense.record);
  if (sense.kind !== "record") return sense.kind === "filler";
  const line = record ? lineOf(clause.vocabulary.schema, record) : [];
  const isNamed = parts.some(({ field }) => sense.record.startsWith(field.replace(/_id$/, "")));
  return line.some(({ name }) => name === sense.record) || isNamed;
}

function unexplained(read: ReadClause): Unit[] {
  const { clause } = read;
  const spans = spansOf(read);
  return clause.units.filter(
    (unit) =>
      !spans.some((span) => overlaps(span, unit)) &&
      !clause.sensesOf(unit).some((sense) => sense.kind !== "filler" && hasSense(sense, read)),
  );
}

function sortOf({ request: { act, isChange, takes } }: ReadClause): string {
  if (isChange) return "change";
  return takes ? "question" : ["refuse", "ask_notes", "conflicts"].includes(act) ? act : "other";
}

/** A word that could be a condition tells against a reading by where it stands, and by how seldom it goes with it. */
function looseSign(
  { from, kinds: [kind = ""], words }: Unit,
  read: ReadClause,
  ideas: string[],
  weights: Weights,
): string[] {
  if (!isOrdinary(kind) && !OF_THE_SCHEMA.test(kind)) return [];
  const shortfall = shortfallOf(words.at(-1) ?? "", ideas, weights.file.expected);
  const fit = shortfall === undefined ? "new" : Math.min(Math.round(shortfall), 3);
  return [
    `loose ${placeOf(from, read)} ${fit}`,
    `loose ${isOrdinary(kind) ? isEnglish(read.clause.tokens[from]?.key ?? "") : "label"} ${fit}`,
  ];
}

function clauseSigns(read: ReadClause, weights: Weights): string[] {
  const { clause, parts, request, follows } = read;
  const sort = sortOf(read);
  const left = unexplained(read).filter((unit) => !clause.isAside(unit));
  const kinds = left.flatMap((unit) => unit.kinds);
  const unmet = Object.entries(CALLS_FOR).filter(
    ([, [cues, isMet]]) => cues.split(" ").some((cue) => kinds.includes(`cue:${cue}`)) && !parts.some(isMet),
  );
  const labels = left.flatMap(({ kinds: [kind = ""] }) => OF_THE_SCHEMA.exec(kind)?.[0] ?? []);
  const ideas = ideasOf(read);
  const unsaid = parts.filter(({ role, span, source }) => role !== "shape" && !span && !source);
  const texts = parts
    .filter(({ source }) => source === "text")
    .map(({ role, field }) => `text ${field.endsWith("_id") ? "name" : role}`);
  const values = new Set(
    passedOver(read).map((anchor) =>
      clause.isAside(anchor)
        ? "an aside"
        : (/client|matter|user|party|unknown|date|money|plain/.exec(kindOf(anchor))?.[0] ?? "value"),
    ),
  );
  const has = (role: Part["role"]): boolean => parts.some((part) => part.role === role);
  const signs = [
    ...[...values].map((kind) => `passes over ${kind}`),
    ...strangers(read, weights)
      .filter((token) => left.some((unit) => clause.tokens[unit.from] === token))
      .map(({ key }) => `stranger ${isEnglish(key)}`),
    ...left.flatMap((unit) => looseSign(unit, read, ideas, weights)),
    ...unspentDenials(read).flatMap(({ by, kind }) => ["unspent denial", `unspent ${kind} ${placeOf(by.from, read)}`]),
    ...(parts.some(excludes) && clause.denials.length === 0 ? ["excludes with no denial"] : []),
    ...(parts.filter(excludes).length < clause.denials.length ? ["more denials than exclusions"] : []),
    ...(left.some(({ kinds }) => kinds[0] === EMAIL) ? ["passes over an email"] : []),
    ...unmet.map(([name]) => `unmet ${name}`),
    ...labels.map((kind) => `unused ${kind}`),
    ...unsaid.map(({ role }) => `unsaid ${role}`),
    ...texts,
    ...(clause.anchors.some(
      (anchor) =>
        anchor.kind === "name" &&
        anchor.match === "unknown" &&
        parts.some(({ span, source }) => source === "anchor" && span?.from === anchor.from && span.to === anchor.to),
    )
      ? ["unknown name"]
      : []),
    ...(isOfAnotherTrade(clause.vocabulary.schema) ? ["in another trade"] : []),
    ...(follows ? [`follows ${parts.some(({ source }) => source === "earlier")}`] : []),
    ...(request.takes && !has("where") && !has("related") ? ["no condition"] : []),
    ...(request.fields && !has("set") ? ["no value"] : []),
    ...(request.isChange && !parts.some(({ field }) => field.endsWith("_id")) ? ["of nothing"] : []),
  ];
  return [`is ${request.act}`, ...signs.map((sign) => `${sort} ${sign}`)];
}

const MOST_OF_A_SIGN = 3;

export const signsOfChance = (chance: number): Signs => ({
  chance: Math.log(chance),
  sureness: -Math.log(1.01 - Math.min(chance, 1)),
});

export function signsOf(read: ReadClause[], weights: Weights): Signs {
  const signs: Signs = {
    any: 1,
    clauses: read.length - 1,
    parts: read.reduce((sum, { parts }) => sum + parts.length, 0) / 3,
    length: Math.log(read.reduce((sum, { clause }) => sum + clause.tokens.length, 1)),
  };
  for (const sign of read.flatMap((one) => clauseSigns(one, weights)))
    signs[sign] = Math.min((signs[sign] ?? 0) + 1, MOST_OF_A_SIGN);
  for (const one of read) {
    for (const idea of ideasOf(one)) signs[`says ${idea}`] = 0.5;
    for (const [name, size] of expectedSigns(one, weights.file.expected))
      for (const sign of [name, `${sortOf(one)} ${name}`]) signs[sign] = (signs[sign] ?? 0) + size;
  }
  return signs;
}
