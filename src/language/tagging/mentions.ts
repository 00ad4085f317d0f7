import type { Mention } from "../../contracts/context.ts";
import { isFunctionWord, isTrade, isUnrecorded, isVocabulary } from "../lexicon.ts";
import type { SenseOf, Tag } from "../sense.ts";
import { followsABreak, isCapitalised, isVersus, type Token, typedText } from "../tokens.ts";
import { LEGAL_SUFFIXES } from "../words.ts";

const COSTS = { number: 0.9, whole: 0.9, part: 1.1, near: 1.7 };
/** "12" is more often a count than a matter. */
const BARE_NUMBER_COST = 1.5;

/** As typed, without quotation marks or a possessive. */
export const nameText = (tokens: Token[]): string => typedText(tokens).replace(/^['‘]|['’]s?$/gi, "");

const isDigits = ({ key }: Token): boolean => /^\d+$/.test(key);
const isCommon = (token: Token): boolean => isVocabulary(token.key) || isDigits(token);
const isOrdinary = (token: Token): boolean =>
  (isCommon(token) || token.isCorrected) && !LEGAL_SUFFIXES.has(token.key) && !isVersus(token);

/** The spans that name a record which the caller can see. */
export function tagMentions(tokens: Token[], mentions: Mention[]): Tag[] {
  const tags = new Map<string, Tag>();
  for (const mention of mentions) {
    const from = tokens.findIndex(({ start }) => start === mention.start);
    const to = tokens.findIndex(({ end }) => end === mention.end) + 1;
    const span = tokens.slice(from, to);
    const cost = from >= 0 && to > from ? costOf(mention, span) : undefined;
    if (cost === undefined) continue;
    const sense: SenseOf<"name"> = {
      kind: "name",
      entity: mention.entity_type,
      match: mention.match,
      text: nameText(span),
    };
    const known = tags.get(`${from} ${to}`) ?? { cost, senses: [] };
    tags.set(`${from} ${to}`, { from, to, cost: Math.min(cost, known.cost), senses: [...known.senses, sense] });
  }
  return [...tags.values()];
}

/** Undefined when the words are not to be taken for that name at all. */
function costOf(mention: Mention, span: Token[]): number | undefined {
  const { match, entity_type } = mention;
  if (match === "number") return span.length === 1 && span.every(isDigits) ? BARE_NUMBER_COST : COSTS.number;
  if (match === "whole") return COSTS.whole + (span.length === 1 && span.every(isOrdinary) ? 0.3 : 0);
  if (match === "near" && span.slice(1).some(followsABreak)) return undefined;
  if (span.every(isCommon)) return costOfCommonWords(mention, span);
  if (match === "near" && span.some(({ key }) => isUnrecorded(key) && !isTrade(key))) return undefined;
  // A title holds many ordinary words, and should not swallow those around a client's name.
  const isLooseTitle = entity_type === "matter" && !span.some(isVersus);
  return COSTS[match] + (isLooseTitle ? 0.05 + span.filter(isOrdinary).length * 1.05 : 0);
}

/** Ordinary words are a name only when they are all of it ("Open Skies"), or when nothing else reads. */
function costOfCommonWords({ match, entity_type }: Mention, span: Token[]): number | undefined {
  if (entity_type === "task") return span.length > 1 ? span.length + 0.5 : undefined;
  if (match !== "part") return undefined;
  const telling = span.filter(({ key }) => !isFunctionWord(key));
  if (entity_type === "client" && telling.length > 1) return 1.6;
  return telling.length === span.length && span.every(isCapitalised) ? span.length + 1.5 : undefined;
}
