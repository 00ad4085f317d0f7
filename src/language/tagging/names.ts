import type { Mention } from "../../contracts/context.ts";
import { isEnglish } from "../english.ts";
import { isFunctionWord, isTrade, isUnrecorded, isVocabulary } from "../lexicon.ts";
import type { SenseOf, Tag } from "../sense.ts";
import { followsABreak, isCapitalised, isPossessive, type Token, typedText } from "../tokens.ts";
import { LEGAL_SUFFIXES } from "../words.ts";

const COSTS = { number: 0.9, whole: 0.9, part: 1.1, near: 1.7 };
const UNKNOWN_COST = 1.9;
const LONGEST_UNKNOWN = 9;

const nameText = (tokens: Token[]): string => typedText(tokens).replace(/^['‘]|['’]s?$/gi, "");
const isOrdinary = ({ key, isCorrected }: Token): boolean => isVocabulary(key) || isCorrected || /^\d+$/.test(key);

/** Ordinary words are a name only when they are all of it ("Open Skies"), or when nothing else reads. */
function costOf({ match, entity_type }: Mention, tokens: Token[]): number | undefined {
  const ordinary = tokens.filter(
    (token) => isOrdinary(token) && !LEGAL_SUFFIXES.has(token.key) && token.key !== "v",
  ).length;
  if (match === "number") return tokens.length === 1 && /^\d+$/.test(tokens[0]?.key ?? "") ? 1.5 : COSTS.number;
  if (match === "whole") return COSTS.whole + (tokens.length === 1 && ordinary ? 0.3 : 0);
  if (tokens.every(({ key }) => isVocabulary(key) || /^\d+$/.test(key))) {
    if (entity_type === "task" && tokens.length > 1) return tokens.length + 0.5;
    if (entity_type === "client" && match === "part" && tokens.filter(({ key }) => !isFunctionWord(key)).length > 1)
      return 1.6;
    const isSetApart = match === "part" && tokens.every((token) => isCapitalised(token) && !isFunctionWord(token.key));
    return isSetApart && entity_type !== "task" ? tokens.length + 1.5 : undefined;
  }
  if (match === "near" && tokens.some(({ key }) => isUnrecorded(key) && !isTrade(key))) return undefined;
  // A title holds many ordinary words, and should not swallow those around a client's name.
  return (
    COSTS[match] + (entity_type === "matter" && !tokens.some(({ key }) => key === "v") ? 0.05 + ordinary * 1.05 : 0)
  );
}

export function tagMentions(tokens: Token[], mentions: Mention[]): Tag[] {
  const tags = new Map<string, Tag>();
  for (const mention of mentions) {
    const from = tokens.findIndex(({ start }) => start === mention.start);
    const to = tokens.findIndex(({ end }) => end === mention.end) + 1;
    const span = tokens.slice(from, to);
    const cost = from >= 0 && to > from ? costOf(mention, span) : undefined;
    if (cost === undefined || (mention.match === "near" && span.slice(1).some(followsABreak))) continue;
    const sense: SenseOf<"name"> = {
      kind: "name",
      entity: mention.entity_type,
      match: mention.match,
      text: nameText(span),
    };
    const known = tags.get(`${from} ${to}`);
    tags.set(`${from} ${to}`, {
      from,
      to,
      cost: Math.min(cost, known?.cost ?? cost),
      senses: [...(known?.senses ?? []), sense],
    });
  }
  return [...tags.values()];
}

const NUMBER =
  /^(?:[a-z]{1,8}\.?(?:[a-z]{1,4}\.){0,3} ?(?:\([a-z. ]+\) ?)?(?:no\.? ?)?)?[a-z\d]+(?:[/-][a-z\d]+){1,5}$/i;

function looksLikeANumber(span: Token[], next?: Token): boolean {
  const text = typedText(span);
  const isCut = /^[/-]$/.test(span[0]?.gap ?? "") || /^[/-]$/.test(next?.gap ?? "");
  const startsWithAWord =
    /^\S+ /.test(text) &&
    !/^[A-Z]{2}|^\S+[.(]/.test(text) &&
    (isVocabulary(span[0]?.key ?? "") || isEnglish(span[0]?.key ?? ""));
  return (
    !isCut &&
    !startsWithAWord &&
    NUMBER.test(text) &&
    /\d{2}/.test(text) &&
    /^[a-z]|[/-][a-z]/i.test(text) &&
    !/^(fy|q\d|sec|section|rs)\b/i.test(text)
  );
}

/** Whether the words themselves, wherever they stand, say that they are a name. */
export function looksLikeABusiness(span: Token[]): boolean {
  const last = span.at(-1)?.key ?? "";
  return span.length > 1 && (LEGAL_SUFFIXES.has(last) || isTrade(last));
}

function couldBeAName(span: Token[], shouts: boolean): boolean {
  const isNamelike = (token: Token): boolean => {
    if (LEGAL_SUFFIXES.has(token.key) || isTrade(token.key)) return true;
    if (isVocabulary(token.key) || isUnrecorded(token.key))
      return (
        looksLikeABusiness(span) && !shouts && isCapitalised(token) && !isFunctionWord(token.key) && token.start > 0
      );
    return /\p{L}/u.test(token.key) && !/\d/.test(token.key);
  };
  const links = (token: Token, index: number): boolean =>
    index > 0 &&
    index < span.length - 1 &&
    ["v", "and", "of"].includes(token.key) &&
    (token.key === "v" || looksLikeABusiness(span));
  return (
    span.every(
      (token, index) =>
        isNamelike(token) ||
        links(token, index) ||
        (token.key.length === 1 && /[A-Z]/.test(token.text) && span.length > 1 && token.key !== "i"),
    ) &&
    !span.slice(1).some(followsABreak) &&
    (span.some(({ key }) => !isVocabulary(key) && !isTrade(key)) ||
      (span.length > 1 && span.every(isCapitalised) && !shouts))
  );
}

/** Spans that may name a record which the caller cannot see, or which does not exist: the two look the same. */
export function tagUnknownNames(tokens: Token[], known: Tag[]): Tag[] {
  const shouts = tokens.filter(({ key }) => isFunctionWord(key) && key.length > 1).filter(isCapitalised).length > 1;
  const isWhole = (tag: Tag): boolean =>
    tag.senses.some(
      (sense) => (sense.kind === "name" && ["whole", "number"].includes(sense.match)) || sense.kind === "date",
    );
  return tokens.flatMap((_, from) =>
    tokens.slice(from, from + LONGEST_UNKNOWN).flatMap((_, more): Tag[] => {
      const to = from + more + 1;
      const span = tokens.slice(from, to);
      const isTagged = known.some(
        (tag) =>
          tag.from === from &&
          tag.to === to &&
          tag.senses.some(({ kind }) => kind === "name" || kind === "date" || kind === "value"),
      );
      const holdsAValue =
        !looksLikeABusiness(span) &&
        known.some(
          (tag) =>
            tag.from >= from && tag.to <= to && tag.senses.some((sense) => sense.kind === "value" && !sense.partial),
        );
      if (isTagged || span.slice(0, -1).some((token) => isPossessive(token) && !looksLikeABusiness(span))) return [];
      const tag = (entities: string[], cost: number): Tag[] => [
        {
          from,
          to,
          cost,
          senses: entities.map((entity) => ({ kind: "name", entity, match: "unknown", text: nameText(span) })),
        },
      ];
      const holdsANumber = known.some(
        (one) =>
          one.from >= from &&
          one.to === to &&
          one.senses.some((sense) => sense.kind === "name" && sense.match === "number"),
      );
      if (looksLikeANumber(span, tokens[to]) && !holdsANumber)
        return tag(span.some(({ key }) => /^(inv|bill)/.test(key)) ? ["invoice"] : ["matter", "invoice"], 1.5);
      const hasParties = span.slice(1, -1).some(({ key }) => key === "v");
      if (
        hasParties &&
        couldBeAName(
          span.filter(
            (_, index) =>
              !known.some((one) => isWhole(one) && one.from <= from + index && from + index < one.to) ||
              !isVocabulary(span[index]?.key ?? ""),
          ),
          shouts,
        )
      )
        return tag(["matter"], 3.5);
      const isName = (start: number, end: number): boolean =>
        known.some(
          (one) =>
            one.from === start && one.to === end && one.cost < 1.2 && one.senses.some(({ kind }) => kind === "name"),
        );
      const isTwoNames = span.some(
        ({ key }, at) =>
          (key === "and" && isName(from, from + at) && (at > 1 || isName(from + at + 1, to))) ||
          (key === "of" && isName(from + at + 1, to)),
      );
      if (
        isTwoNames ||
        holdsAValue ||
        !couldBeAName(span, shouts) ||
        known.some((one) => isWhole(one) && one.from >= from && one.to <= to && !looksLikeABusiness(span))
      )
        return [];
      return tag(["client", "party", "user"], UNKNOWN_COST);
    }),
  );
}
