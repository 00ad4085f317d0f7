import type { Context } from "../../contracts/context.ts";
import type { Token } from "../tokens.ts";
import { tagCategories } from "./categories.ts";
import { tagDates } from "./dates.ts";
import { tagFreeText } from "./free-text.ts";
import { Line } from "./line.ts";
import { tagMentions, tagUnknownNames } from "./names.ts";
import { tagQuantities } from "./quantities.ts";
import { tagTimes } from "./times.ts";
import { tagVocabulary, type VocabularyTag } from "./vocabulary.ts";

/** Everything that any span of these tokens could mean. Spans overlap: "March" is a month, and part of a client's name. */
export function tagTokens(tokens: Token[], { message, today, mentions, categories }: Context): VocabularyTag[] {
  const line = new Line(tokens);
  const known = [
    ...tagVocabulary(tokens),
    ...tagDates(line, today),
    ...tagTimes(line),
    ...tagQuantities(line, today),
    ...tagCategories(tokens, categories),
    ...tagMentions(tokens, mentions),
  ];
  return [...known, ...tagUnknownNames(tokens, known), ...tagFreeText(tokens, message, known)];
}
