import type { Span } from "../../../language/tokens.ts";
import { inSetting, type Option } from "../choice.ts";
import type { Draft } from "../draft.ts";
import { isSameSlot, type Part, shapeOf } from "../reading.ts";

/** Whether a condition narrows the question, excludes from it, picks out a share or is a side of a comparison. */
export function withMode(draft: Draft, parts: Part[], span?: Span, mayExclude = true): Part[] {
  const [first] = parts;
  // A share, or a side of a comparison, is picked out by the record's own fields.
  const asked = first?.record ? undefined : (shapeOf(draft.parts, "mode") as Part["mode"]);
  if (first?.role !== "where" || !(asked || mayExclude)) return parts;

  const { clause } = draft;
  const last = draft.parts.findLast((part) => part.role === "where");
  const siblings = draft.parts.filter((part) => isSameSlot(part, first));
  const standing = [
    `after ${last ? `${last.mode} ${isSameSlot(last, first)}` : "nothing"}`,
    `beside ${siblings.length ? siblings[0]?.mode : "none"}`,
    `taken ${Math.min(draft.parts.filter(({ mode }) => mode === asked).length, 2)}`,
    `of ${draft.slots.find((slot) => isSameSlot(slot, first))?.traits[0]}`,
    `of ${first.source}`,
    `negated ${draft.parts.some(({ role, field, value }) => role === "related" && field === first.record && !value)}`,
  ];
  const near = span ? clause.once(`around ${span.from} ${span.to}`, () => clause.around(span)) : [];
  const modes = [undefined, ...(mayExclude ? ["not" as const] : []), ...(asked ? [asked] : [])];
  const options = modes.map(
    (mode): Option<Part[]> => ({
      result: parts.map((part) => ({ ...part, mode })),
      claims: mode ? parts.map((part) => ({ ...part, mode })) : [],
      terms: mode ? [[`as ${mode}`, near], [`as ${mode}`, standing], inSetting(`as ${mode}`)] : [],
    }),
  );
  return draft.pick(options);
}
