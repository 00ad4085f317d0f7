import { lexiconOf } from "../../src/language/lexicon.ts";
import { tagMessage } from "../../src/language/tagging/tag.ts";
import { typedText } from "../../src/language/tokens.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { TODAY } from "../support/fixture.ts";

const lexicon = lexiconOf(schemaFor());

/** What any span of the text can mean, each with its words. */
export function anchorsWithin(text: string, kind: string, today = TODAY) {
  const { tokens, anchors } = tagMessage({ message: text, today, mentions: [], categories: {} }, lexicon);
  return anchors
    .filter((anchor) => anchor.kind === kind)
    .map((anchor) => ({
      ...anchor,
      words: typedText(tokens.slice(anchor.from, anchor.to)),
      isAll: anchor.to - anchor.from === tokens.length,
    }));
}

/** What the whole text, as one span, can mean. */
export const anchorsOfAll = (text: string, kind: string, today = TODAY) =>
  anchorsWithin(text, kind, today).filter(({ isAll }) => isAll);
