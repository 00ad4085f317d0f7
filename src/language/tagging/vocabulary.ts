import { expansionOf, isIdle, sensesOf, singular, startsAPhrase } from "../lexicon.ts";
import type { Tag } from "../sense.ts";
import { followsABreak, type Token } from "../tokens.ts";

/** A tag that stands for several in a row: "ndoh" for "next" and "hearing". */
export interface VocabularyTag extends Tag {
  parts?: readonly string[];
}

function isAtAnOpening(tokens: Token[], at: number): boolean {
  const start = tokens.findLastIndex(
    (token, index) => index <= at && (followsABreak(token) || token.gap.includes(".")),
  );
  const before = tokens.slice(Math.max(start, 0), at).map(({ plain }) => plain);
  return before.every(
    (word) =>
      !/^(what|which)$/.test(word) &&
      sensesOf(word).some((sense) => isIdle(sense) || (sense.kind === "cue" && sense.cue === "me")),
  );
}

/** The "me" of "show me" or "read me", or the Hindi for "in", is never the "me" of "my matters". */
export function tagVocabulary(tokens: Token[]): VocabularyTag[] {
  const isIndirect = ({ from, to }: Tag): boolean =>
    to === from + 1 &&
    tokens[from]?.plain === "me" &&
    !/^(by|for|to|with|on|and|or|except|than|not|but|of|only|just|about|under)?$/.test(tokens[from - 1]?.plain ?? "");
  const tags = tagPhrases(tokens).map(
    (tag): VocabularyTag => (isIndirect(tag) ? { ...tag, senses: [{ kind: "filler" }] } : tag),
  );
  const isManners = ({ from, to }: Tag): boolean =>
    tags.some(
      (outer) =>
        outer.from <= from &&
        to <= outer.to &&
        outer.to - outer.from > 1 &&
        outer.senses.length > 0 &&
        outer.senses.every(isIdle),
    );
  return tags.filter(
    (tag) => !(tag.to === tag.from + 1 && /^(me|i)$/.test(tokens[tag.from]?.plain ?? "") && isManners(tag)),
  );
}

function tagPhrases(tokens: Token[]): VocabularyTag[] {
  return tokens.flatMap((_, from) => {
    const tags: VocabularyTag[] = [];
    let phrases = [""];
    let cost = 1;
    for (let to = from + 1; phrases.length > 0 && to <= tokens.length; to++) {
      const token = tokens[to - 1];
      if (!token || (to > from + 1 && followsABreak(token))) break;
      const forms = [...new Set([token.plain, singular(token.plain)])];
      phrases = phrases.flatMap((start) => forms.map((form) => `${start} ${form}`.trim())).filter(startsAPhrase);
      cost += token.isCorrected ? 0.4 : 0;
      const parts = phrases.map(expansionOf).find(Boolean);
      // A word that is listed as typed is not also the plural of another: "dues" is not "due".
      const listed = phrases.map(sensesOf).find((found) => found.length > 0) ?? [];
      const senses = listed.filter((sense) => sense.kind !== "filler" || !sense.opens || isAtAnOpening(tokens, from));
      if (parts) tags.push({ from, to, cost, senses: [], parts });
      else if (senses.length) tags.push({ from, to, cost, senses });
    }
    return tags;
  });
}
