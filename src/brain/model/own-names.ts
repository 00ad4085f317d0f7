import type { Context } from "../../contracts/context.ts";
import { lexiconOf } from "../../language/lexicon.ts";
import { tagMessage } from "../../language/tagging/tag.ts";
import { lengthOf } from "../../language/tokens.ts";
import { isOwn, type Schema } from "../../schema/schema.ts";

/** The firm's own record types and fields, those first that the message or the conversation speaks of. */
export function ownNamesFor(context: Context, schema: Schema): string[] {
  const { history, open_question, current_context } = context;
  const { phrases, anchors } = tagMessage(context, lexiconOf(schema));
  const earlier = JSON.stringify([history.at(-1)?.intent, open_question, current_context.page]).match(/own_\w+/g) ?? [];
  // A long phrase with one sense tells more than a word that many names share.
  const spoken = phrases
    .toSorted((a, b) => lengthOf(b) - lengthOf(a) || a.senses.length - b.senses.length)
    .flatMap(({ senses }) => senses)
    .flatMap((sense) => [...("record" in sense ? [sense.record] : []), ...("field" in sense ? [sense.field] : [])]);
  const valued = anchors.flatMap((anchor) => (anchor.kind === "category" && !anchor.isPartial ? anchor.field : []));
  const all = [
    ...schema.records.map(({ name }) => name),
    ...schema.records.flatMap(({ fields }) => Object.keys(fields)),
  ];
  return [...new Set([...earlier, ...spoken, ...valued, ...all])].filter(isOwn);
}
