import { isEnglish } from "../../language/english.ts";
import type { Anchor } from "../../language/tagging/anchor.ts";
import { isSaidOfAValue } from "../../language/tagging/category-values.ts";
import {
  covers,
  followsABreak,
  isWithin,
  overlaps,
  runsOf,
  type Span,
  type Token,
  typedText,
} from "../../language/tokens.ts";
import type { ReadClause } from "./parse.ts";
import { isOrdinary, isSure, type Unit, wordOf } from "./units.ts";
import type { Weights } from "./weights.ts";

// The words of a message that a reading makes nothing of.

const NARROWS = new Set(
  "with without where whose in under for against of from by at on which that wala is are was were if unless except".split(
    " ",
  ),
);

export const spansOf = ({ parts }: ReadClause): Span[] => parts.flatMap(({ span }) => span ?? []);

export const sureAnchors = ({ clause }: ReadClause): Anchor[] =>
  clause.once(sureAnchors, () =>
    clause.anchors.filter((anchor) => isSure(anchor, clause.tokens, clause.vocabulary.lexicon)),
  );

/** The names, dates and values that no part came from. */
export function passedOver(read: ReadClause): Anchor[] {
  const spans = spansOf(read);
  return sureAnchors(read).filter((anchor) => !spans.some((span) => overlaps(span, anchor)));
}

/** The names that no part came from, as typed. */
export const otherNames = (read: ReadClause): string[] =>
  passedOver(read).flatMap((anchor) => (anchor.kind === "name" ? read.clause.textOf(anchor) : []));

const isAcronym = ({ text }: Token): boolean => /^[A-Z]{3,5}$/.test(text);

/** The words that no part came from, and that Atlas has no meaning for. */
export function strangers(read: ReadClause, { words }: Weights): Token[] {
  const { clause } = read;
  const known = [...spansOf(read), ...clause.phrases, ...sureAnchors(read)];
  // Lessons have "GST" only as a heading of some firm's own, and "lose" only where some firm records a result.
  const isTaught = (token: Token): boolean =>
    words.has(wordOf(token)) && !(isAcronym(token) && !isEnglish(token.key)) && !isSaidOfAValue(token.key);
  const isKnown = (token: Token): boolean => isTaught(token) || clause.vocabulary.lexicon.knows(token.key);
  return clause.tokens.filter((token, at) => !isKnown(token) && !known.some((span) => covers(span, at)));
}

/** Whether a word stands where a condition would: before the records, or in a phrase that follows them. */
export function mayNarrow(at: number, { clause }: ReadClause): boolean {
  const isUnbroken = (from: number, to: number): boolean =>
    !clause.tokens.slice(from + 1, to + 1).some((token) => followsABreak(token) || token.gap.includes(". "));
  const comesBefore = ({ from }: Span): boolean =>
    from - at <= 2 && isUnbroken(at, from) && !NARROWS.has(clause.wordAt(at + 1));
  const comesAfter = ({ to }: Span): boolean =>
    isUnbroken(to - 1, at) && clause.tokens.slice(to, at).some(({ plain }) => NARROWS.has(plain));
  const records = clause.units.filter(({ kinds }) => kinds.some(isOfARecord));
  const isSummed = clause.unitAt(at - 1)?.kinds.includes("cue:total") && records.some(({ from }) => from > at);
  return (
    !clause.isAside({ from: at, to: at + 1 }) &&
    (isSummed || records.some((unit) => (unit.from > at ? comesBefore(unit) : comesAfter(unit))))
  );
}

/** A change keeps its other words or shows its card, and other requests take no conditions. */
export const takesConditions = ({ request }: ReadClause): boolean => request.takes !== undefined && !request.isChange;

const RESTRICTS = new Set(
  "where whose which that with without except unless only if under during not jisme".split(" "),
);

const OPENS_ANOTHER = new Set(["for", "assigned"]);

/** The phrases after the records that open as a condition does, and that gave none: "…, where nobody turned up". */
export function idleRestrictions(read: ReadClause, weights: Weights): Span[] {
  const { clause, parts } = read;
  const { tokens, units } = clause;
  const records = units.find(({ kinds, from }) => kinds.some(isOfARecord) || tokens[from]?.key === "ones");
  const [spans, unknown] = [spansOf(read), strangers(read, weights)];
  // What was read from no particular words may have been read from these.
  const hasUnplaced = parts.some(
    ({ role, field, value, span, source }) => !span && !source && role !== "show" && !(field === "measure" && value),
  );
  const isLoose = ({ from, kinds: [kind = ""] }: Unit): boolean =>
    unknown.includes(tokens[from] as Token) || (!hasUnplaced && isOrdinary(kind));
  const ends = (token: Token): boolean => followsABreak(token) || /[.?!)]/.test(token.gap);
  const phrases = tokens.flatMap(({ key }, from) => {
    if (!records || from < records.to || !RESTRICTS.has(key)) return [];
    if (tokens.slice(records.to, from + 1).some(({ gap }) => /[?!]|\.\s/.test(gap))) return [];
    const end = tokens.findIndex((token, at) => at > from && ends(token));
    const to = end < 0 ? tokens.length : end;
    // It may run on into another condition: "that took too long for Acme".
    const next = tokens.findIndex(({ key }, at) => at > from + 2 && at < to && OPENS_ANOTHER.has(key));
    return next < 0
      ? { from, to }
      : [
          { from, to },
          { from, to: next },
        ];
  });
  return phrases.filter(
    (phrase) =>
      !clause.isAside(phrase) &&
      !spans.some((span) => overlaps(span, phrase)) &&
      units.some((unit) => isWithin(unit, phrase) && isLoose(unit)),
  );
}

const LONGEST_TAIL = 3;

/** Whether a word follows the records in the same breath, or in a few words tacked on: "…, worth pursuing". */
function trailsTheRecords({ clause }: ReadClause, at: number): boolean {
  const { tokens, units } = clause;
  const records = units.findLast(
    ({ to, kinds }) => to <= at && (kinds.some(isOfARecord) || kinds.includes("cue:those")),
  );
  if (!records || clause.isAside({ from: at, to: at + 1 })) return false;
  const breaks = tokens.flatMap((token, place) =>
    place >= records.to && place <= at && followsABreak(token) ? place : [],
  );
  const isTackedOn = (place: number): boolean =>
    /^\s*[,(]\s*$/.test(tokens[place]?.gap ?? "") &&
    (tokens.length - place <= LONGEST_TAIL || records.kinds.includes("cue:those"));
  return (
    breaks.every(isTackedOn) &&
    !tokens
      .slice(records.to, at + 1)
      .some(({ gap }, more) => /\.\s/.test(gap) && (tokens[records.to + more - 1]?.key.length ?? 0) > 3)
  );
}

/** A name that follows the records, or says which field: "before Justice Rao", "Aadhaar number". */
function isAConditionOf(read: ReadClause, anchor: Anchor): boolean {
  const { clause } = read;
  const isWord = clause.phrases.some((phrase) => isWithin(anchor, phrase));
  if (anchor.kind !== "name" || isWord || clause.isAside(anchor)) return false;
  const next = clause.tokens[anchor.to]?.gap === " " ? clause.unitAt(anchor.to) : undefined;
  return next?.kinds[0]?.startsWith("field:") || trailsTheRecords(read, anchor.from);
}

/** "Of those" narrows the last answer, so if nothing narrows it here, the ordinary words after it were meant to. */
function idleNarrowing({ clause, parts, follows }: ReadClause): Span[] {
  const those = clause.units.find(({ kinds }) => kinds.includes("cue:those"));
  const addsNothing = parts.every(({ source, field }) => source === "earlier" || field === "measure");
  if (!follows || !those || !addsNothing) return [];
  return clause.units.filter(({ from, kinds: [kind = ""] }) => from >= those.to && isOrdinary(kind));
}

const isOfARecord = (kind: string): boolean => kind.startsWith("record:");

/** The words that could narrow a question, as typed. There is no answer while there are any. */
export const unreadWords = (read: ReadClause[], weights: Weights): string[] =>
  read.filter(takesConditions).flatMap((one) => {
    const [unknown, idle] = [strangers(one, weights), idleRestrictions(one, weights)];
    const spans = [...idle, ...idleNarrowing(one), ...passedOver(one).filter((anchor) => isAConditionOf(one, anchor))];
    // Hindi ends on its verbs.
    const narrows = (at: number): boolean =>
      mayNarrow(at, one) || (isEnglish(one.clause.tokens[at]?.key ?? "") && trailsTheRecords(one, at));
    return runsOf(
      one.clause.tokens,
      (token, at) => (unknown.includes(token) && narrows(at)) || spans.some((span) => covers(span, at)),
    ).map(typedText);
  });

/** An unknown word beside a request that names no record: "anything on my grocery list?" is about something else. */
export const strayWords = (read: ReadClause[], weights: Weights): string[] =>
  read
    .filter(({ request: { act } }) => ["attention", "agenda", "search"].includes(act))
    .flatMap((one) => {
      const { tokens } = one.clause;
      return strangers(one, weights).flatMap((token) => {
        const from = tokens.indexOf(token);
        return isEnglish(token.key) && !one.clause.isAside({ from, to: from + 1 }) ? token.text : [];
      });
    });

/** The names, dates and unknown words that a question or a change passes over, as typed. An outcome keeps them all. */
export const setAside = (read: ReadClause[], weights: Weights): string[] =>
  read
    .filter((one) => takesConditions(one) || (one.request.isChange && one.request.act !== "outcome"))
    .flatMap((one) => {
      // "Received" is a word of the question, though some firm has it as a value too.
      const isWord = (span: Span): boolean => one.clause.phrases.some((phrase) => isWithin(span, phrase));
      const [unknown, spans] = [strangers(one, weights), passedOver(one).filter((anchor) => !isWord(anchor))];
      return runsOf(
        one.clause.tokens,
        (token, at) => unknown.includes(token) || spans.some((span) => covers(span, at)),
      ).map(typedText);
    });
