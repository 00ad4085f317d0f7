import { disagrees } from "../polarity.ts";
import { isSameSlot, type Part } from "../reading.ts";
import { isCited } from "./citations.ts";
import { type Call, type Ground, isCondition, nameOf } from "./grounds.ts";
import { CHANCE, type Check, type Hearing, placeOf, quoted } from "./hearing.ts";
import { chanceOf } from "./parts.ts";

function objectionTo(part: Ground, { request, parts }: Call, hearing: Hearing): string | undefined {
  const { clause, situation } = hearing;
  if (!isCondition(part) || part.role === "set" || chanceOf(part, hearing) >= CHANCE.excuses) return undefined;
  const place = placeOf(part);
  if (!place) {
    const was = (situation.earlier ?? situation.list)?.parts.find((one) => isSameSlot(one, part));
    const isOut = (one?: Part): boolean => one?.mode === "not" || (one?.role === "related" && !one.value);
    const isTurned = isOut(part) !== isOut(was) && !isCited(part, hearing) && clause.denials.length === 0;
    return isTurned ? `Nothing in the message turns ${nameOf(part)} round. Keep it as it was.` : undefined;
  }
  const placed = parts.map((one) => ({ ...one, span: placeOf(one) }));
  const isDenied = clause.denialOf(place) !== undefined;
  if (!disagrees({ ...part, span: place }, { clause, request, parts: placed })) return undefined;
  if (!isDenied && isCited(part, hearing)) return undefined;
  const mend =
    typeof part.value === "boolean"
      ? `Make it ${!part.value}`
      : `${part.mode === "not" ? "Take it out of" : "Put it under"} not`;
  return `${nameOf(part)} says the opposite of what the message says of ${quoted(hearing, place)}. ${mend}.`;
}

export const checkPolarity: Check = (hearing) =>
  hearing.calls.flatMap((call) => call.parts.flatMap((part) => objectionTo(part, call, hearing) ?? []));
