import { adding, type Choose, NOT_BEGUN, NOTHING } from "./choice.ts";
import type { Clause } from "./clause.ts";
import { isSameSlot, type Part, type Reading } from "./reading.ts";
import { slotsOf } from "./slots.ts";

type Read = Reading & { clause: Clause };

/** What a later request says for the one before it too: "taxi 300 and courier 80, both for Acme". */
export function sharedBack(first: Read, second: Read, choose: Choose): Part[] {
  const slots = slotsOf(first.clause.vocabulary.schema, first.request, []);
  return second.parts.flatMap(({ role, record, field, value, mode, source, span }) => {
    const slot = slots.find((one) => isSameSlot(one, { role, record, field }));
    if (!slot || !span || !source || mode || first.parts.some((part) => isSameSlot(part, slot))) return [];
    const lacks = [
      slot.key,
      `${slot.key} ${first.request === second.request}`,
      `has ${Math.min(first.parts.filter((part) => part.source).length, 2)}`,
      `is named ${first.parts.some((part) => part.field.endsWith("_id"))} ${field.endsWith("_id")}`,
      `length ${Math.min(Math.round(first.clause.units.length / 2), 4)}`,
    ];
    const option = adding({ role, field, value }, [
      ["share back", lacks],
      ["share back", second.clause.around(span)],
      ["share back", second.clause.words],
    ]);
    return choose<Part | undefined>([NOTHING, option], { ...NOT_BEGUN, parts: first.parts }) ?? [];
  });
}
