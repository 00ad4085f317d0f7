import { expansionOf, isIdle, sensesOf, singular, startsAPhrase } from "../lexicon.ts";
import type { Tag } from "../sense.ts";
import { isCue, isWithin, lengthOf } from "../tags.ts";
import { followsABreak, plainWords, type Token } from "../tokens.ts";

/** A tag that stands for several in a row: "ndoh" for "next" and "hearing". */
export interface VocabularyTag extends Tag {
  parts?: readonly string[];
}

const CORRECTION_COST = 0.4;
/** After one of these, or after nothing, "me" is a condition: "assigned to me". */
const BEFORE_A_TELLING_ME = /^(by|for|to|with|on|and|or|except|than|not|but|of|only|just|about|under)?$/;

/** The words and phrases that Atlas knows. */
export function tagVocabulary(tokens: Token[]): VocabularyTag[] {
  const tags = tokens
    .flatMap((_, from) => phrasesFrom(from, tokens))
    .map((tag): VocabularyTag => (isIndirectMe(tag, tokens) ? { ...tag, senses: [{ kind: "filler" }] } : tag));
  return tags.filter(
    (tag) => !(isOneOf(["me", "i"], tag, tokens) && isInsideManners(tag, tags)) && !saysSo(tag, tokens),
  );
}

const isOneOf = (words: string[], tag: Tag, tokens: Token[]): boolean =>
  lengthOf(tag) === 1 && words.includes(tokens[tag.from]?.plain ?? "");

/** The "me" of "show me" or "read me", or the Hindi for "in", is never the "me" of "my matters". */
const isIndirectMe = (tag: Tag, tokens: Token[]): boolean =>
  isOneOf(["me"], tag, tokens) && !BEFORE_A_TELLING_ME.test(tokens[tag.from - 1]?.plain ?? "");

/** "Which notes say so?" has its topic in another sentence. */
const saysSo = (tag: Tag, tokens: Token[]): boolean =>
  (isOneOf(["say", "says", "do", "does", "did"], tag, tokens) &&
    /^(so|likewise)$/.test(tokens[tag.to]?.plain ?? "") &&
    tokens[tag.to + 1]?.plain !== "far") ||
  (isOneOf(["say", "says"], tag, tokens) &&
    /^(that|this|it)$/.test(tokens[tag.to]?.plain ?? "") &&
    tag.to + 1 === tokens.length);

/** The "I" of "may I know". */
const isInsideManners = (tag: Tag, tags: Tag[]): boolean =>
  tags.some(
    (outer) => isWithin(tag, outer) && lengthOf(outer) > 1 && outer.senses.length > 0 && outer.senses.every(isIdle),
  );

/** Every listed phrase that starts at this token, each word taken as typed or in the singular. */
function phrasesFrom(from: number, tokens: Token[]): VocabularyTag[] {
  const tags: VocabularyTag[] = [];
  let phrases = [""];
  let cost = 1;
  for (let to = from + 1; phrases.length > 0; to++) {
    const token = tokens[to - 1];
    if (!token || (to > from + 1 && followsABreak(token))) break;
    const forms = [...new Set([token.plain, singular(token.plain)])];
    phrases = phrases.flatMap((start) => forms.map((form) => `${start} ${form}`.trim())).filter(startsAPhrase);
    if (token.isCorrected) cost += CORRECTION_COST;
    const parts = phrases.map(expansionOf).find(Boolean);
    // A word that is listed as typed is not also the plural of another: "dues" is not "due".
    const listed = phrases.map(sensesOf).find((found) => found.length > 0) ?? [];
    const senses = listed.filter((sense) => sense.kind !== "filler" || !sense.opens || isAtAnOpening(tokens, from));
    if (parts) tags.push({ from, to, cost, senses: [], parts });
    else if (senses.length) tags.push({ from, to, cost, senses });
  }
  return tags;
}

/** Only small talk comes before it in its clause: "ok, can you please …". */
function isAtAnOpening(tokens: Token[], at: number): boolean {
  const start = tokens.findLastIndex(
    (token, index) => index <= at && (followsABreak(token) || token.gap.includes(".")),
  );
  return plainWords(tokens.slice(Math.max(start, 0), at)).every(isSmallTalk);
}

const isSmallTalk = (word: string): boolean =>
  word !== "what" && word !== "which" && sensesOf(word).some((sense) => isIdle(sense) || isCue(sense, "me"));
