import type { Context, Mention } from "../../contracts/context.ts";
import type { Lexicon } from "../lexicon.ts";
import { bareText, type Token, tokenise } from "../tokens.ts";
import type { Anchor } from "./anchor.ts";
import { tagCategories } from "./categories.ts";
import { tagDates } from "./dates.ts";
import { Line } from "./line.ts";
import { type Phrase, tagPhrases } from "./phrases.ts";
import { tagQuantities } from "./quantities.ts";
import { tagTimes } from "./times.ts";

/** No question is this long, and the bound keeps the work small whatever is pasted in. */
export const MOST_WORDS = 80;

/** Everything that any span of a message could mean. Only its first `MOST_WORDS` tokens are tagged. */
export interface Tagged {
  tokens: Token[];
  anchors: Anchor[];
  phrases: Phrase[];
}

export type Taggable = Pick<Context, "message" | "today" | "mentions" | "categories">;

export function tagMessage({ message, today, mentions, categories }: Taggable, lexicon: Lexicon): Tagged {
  const tokens = tokenise(message, lexicon);
  const first = tokens.slice(0, MOST_WORDS);
  const line = new Line(first);
  const anchors = [
    ...mentions.flatMap((mention) => nameAnchor(mention, first)),
    ...tagCategories(first, categories, lexicon),
    ...tagDates(line, today),
    ...tagTimes(line),
    ...tagQuantities(line),
  ];
  return { tokens, anchors, phrases: tagPhrases(first, lexicon) };
}

function nameAnchor({ start, end, entity_type: entity, match, is_unique = false }: Mention, tokens: Token[]): Anchor[] {
  const from = tokens.findIndex((token) => token.start === start);
  const to = tokens.findIndex((token) => token.end === end) + 1;
  if (from < 0 || to <= from) return [];
  return [{ kind: "name", from, to, entity, match, isUnique: is_unique, text: bareText(tokens.slice(from, to)) }];
}
