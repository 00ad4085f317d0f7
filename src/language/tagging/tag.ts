import type { Context } from "../../contracts/context.ts";
import { type Token, tokenise } from "../tokens.ts";
import { tagCategories } from "./categories.ts";
import { tagDates } from "./dates.ts";
import { tagFreeText } from "./free-text.ts";
import { Line } from "./line.ts";
import { tagMentions } from "./mentions.ts";
import { tagUnknownNames } from "./names.ts";
import { tagQuantities } from "./quantities.ts";
import { tagTimes } from "./times.ts";
import { tagVocabulary, type VocabularyTag } from "./vocabulary.ts";

/** No question is this long, and the bound keeps the work small whatever is pasted in. */
export const MOST_WORDS = 80;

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

interface Tagged {
  tokens: Token[];
  tags: VocabularyTag[];
}

const tagged = new WeakMap<Context, Tagged>();

/** The whole message. The grammar and the guards all ask for it, so it is kept for as long as its context is. */
export function tagMessage(context: Context): Tagged {
  const known = tagged.get(context);
  if (known) return known;
  const tokens = tokenise(context.message);
  tagged.set(context, { tokens, tags: tagTokens(tokens.slice(0, MOST_WORDS), context) });
  return tagMessage(context);
}
