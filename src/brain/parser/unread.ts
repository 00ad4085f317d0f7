import { isEnglish } from "../../language/english.ts";
import type { Anchor } from "../../language/tagging/anchor.ts";
import { isSaidOfAValue } from "../../language/tagging/category-values.ts";
import { covers, isWithin, overlaps, runsOf, type Span, type Token, typedText } from "../../language/tokens.ts";
import { isHindi } from "../../language/vocabulary.ts";
import { isOfAnotherTrade } from "../../schema/schema.ts";
import { ideasOf, shortfallOf } from "./expected.ts";
import { mayNarrow, type Place, placeOf } from "./narrowing.ts";
import type { ReadClause } from "./parse.ts";
import { unspentDenials } from "./polarity.ts";
import { isOrdinary, isSure, wordOf } from "./units.ts";
import type { Weights } from "./weights.ts";

// The words of a message that a reading makes nothing of.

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
    !isOfAnotherTrade(clause.vocabulary.schema) &&
    words.has(wordOf(token)) &&
    !(isAcronym(token) && !isEnglish(token.key)) &&
    !isSaidOfAValue(token.key);
  const isKnown = (token: Token): boolean => isTaught(token) || clause.vocabulary.lexicon.knows(token.key);
  return clause.tokens.filter((token, at) => !isKnown(token) && !known.some((span) => covers(span, at)));
}

/** A change keeps its other words or shows its card, and other requests take no conditions. */
export const takesConditions = ({ request }: ReadClause): boolean => request.takes !== undefined && !request.isChange;

/** A name that follows the records, or says which field: "before Justice Rao", "Aadhaar number". */
function isAConditionOf(read: ReadClause, anchor: Anchor): boolean {
  const { clause } = read;
  const isWord = clause.phrases.some((phrase) => isWithin(anchor, phrase));
  if (clause.isAside(anchor)) return false;
  if (anchor.kind === "category" && !isWord && placeOf(anchor.from, read) === "before") return true;
  // Only lessons could show that a time or a figure is a mere remark.
  if (anchor.kind !== "name") return isOfAnotherTrade(clause.vocabulary.schema);
  if (isWord || clause.isRemark(anchor)) return false;
  // Of one record, a name is a guess at the fact that is asked for. Otherwise, a record's number is always meant.
  const isOfOne = read.parts.some(({ field, mode }) => !mode && field === `${read.request.record?.entity}_id`);
  if (isOfOne && clause.says("claim")) return false;
  if (anchor.match === "number" && !read.parts.some(({ field, span }) => span && field.endsWith("_id"))) return true;
  const next = clause.tokens[anchor.to]?.gap === " " ? clause.unitAt(anchor.to) : undefined;
  return (
    next?.kinds[0]?.startsWith("field:") || ["restricting", "joined", "trailing"].includes(placeOf(anchor.from, read))
  );
}

/** How far a known word's lessons may fall short of a reading, in each place, before the word counts as passed over. */
const MOST_SHORTFALL: Partial<Record<Place, number>> = {
  restricting: 1,
  before: 2,
  joined: 3,
  trailing: 3,
  following: 3,
};

/** The words that could narrow a question, as typed. There is no answer while there are any. */
export const unreadWords = (read: ReadClause[], weights: Weights): string[] =>
  read.filter(takesConditions).flatMap((one) => {
    const { clause } = one;
    const [unknown, spans, ideas] = [strangers(one, weights), spansOf(one), ideasOf(one)];
    // Hindi ends on its verbs, which few lists have.
    const hasHindi = clause.tokens.some(({ key }) => isHindi(key));
    const names = passedOver(one).filter((anchor) => isAConditionOf(one, anchor));
    // "…that I have not prepared for".
    const denied = (clause.says("claim") ? [] : unspentDenials(one))
      .filter(
        ({ by, scope }) =>
          mayNarrow(by.from, one) &&
          !spans.some(({ from, to }) => to > by.from && !scope.some((unit) => unit.from === from)),
      )
      .flatMap(({ by, scope }) => [by, ...scope]);
    function isUnread(token: Token, at: number): boolean {
      if ([...names, ...denied].some((span) => covers(span, at))) return true;
      // What the asker believes the count to be is no condition.
      if (clause.says("claim") && clause.unitAt(at)?.kinds.includes("?<plain>")) return false;
      const isOrdinaryWord = isOrdinary(clause.unitAt(at)?.kinds[0] ?? "") && !spans.some((span) => covers(span, at));
      if (!isOrdinaryWord && !unknown.includes(token)) return false;
      const most = MOST_SHORTFALL[placeOf(at, one)];
      if (most === undefined || !(isEnglish(token.key) || !hasHindi || mayNarrow(at, one))) return false;
      // Lessons may have it only as a value, as they have "tax" only where some firm has tax matters.
      const shortfall = shortfallOf(wordOf(token), ideas, weights.file.expected) ?? (mayNarrow(at, one) ? Infinity : 0);
      return unknown.includes(token) || shortfall > most;
    }
    return runsOf(clause.tokens, isUnread).map(typedText);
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
