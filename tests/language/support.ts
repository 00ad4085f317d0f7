import { Context } from "../../src/contracts/context.ts";
import { tagMessage } from "../../src/language/tagging/tag.ts";
import { TODAY } from "../support/fixture.ts";

const tagged = (message: string, today = TODAY) =>
  tagMessage(Context.parse({ message, today, granted_permissions: [] }));
const ofKind = (tags, kind: string) => tags.flatMap(({ senses }) => senses).filter((sense) => sense.kind === kind);

/** What any span of the text can mean. */
export const sensesWithin = (text: string, kind: string) => ofKind(tagged(text).tags, kind);

/** What the whole text, as one span, can mean. */
export function sensesOfAll(text: string, kind: string, today = TODAY) {
  const { tokens, tags } = tagged(text, today);
  return ofKind(
    tags.filter(({ from, to }) => to - from === tokens.length),
    kind,
  );
}
