import { covers, followsABreak, type Span } from "../../../language/tokens.ts";
import type { Clause } from "../clause.ts";
import { isSameSlot, type Part } from "../reading.ts";
import { isCited } from "./citations.ts";
import { type Call, type Ground, isCondition, nameOf } from "./grounds.ts";
import { CHANCE, type Check, type Hearing, hasCue, placeOf, quoted } from "./hearing.ts";
import { chanceOf } from "./parts.ts";

// A condition excludes if its words are negated, and only then.

/** How many words may stand between "not" and what it denies: "not yet been assigned to Priya". */
const REACH = 5;

export function isNegation(clause: Clause, at: number): boolean {
  const next = clause.tokens[at + 1];
  // "Matter no 12", "court no. please".
  const isNumber = hasCue(clause, at, "number") && (/\d/.test(next?.key ?? "") || next?.gap.startsWith("."));
  return hasCue(clause, at, "not", "no", "except", "notDue") && !isNumber;
}

/** A negation reaches the first condition after it, with that field's other values. If there is none, it reaches back. */
function isNegated(part: Ground, place: Span, { parts }: Call, clause: Clause): boolean {
  const { tokens, units } = clause;
  const conditionsAt = (at: number): Ground[] =>
    parts.filter((one) => one !== part && isCondition(one) && covers(placeOf(one) ?? { from: 0, to: 0 }, at));
  // "Not heard in June" denies the hearing, and each of its conditions holds.
  const isWithinADenial = parts.some(({ role, field, value }) => role === "related" && field === part.record && !value);
  if (isWithinADenial && units.filter(({ from }) => isNegation(clause, from)).length < 2) return false;

  const end = tokens.findIndex((token, at) => at >= place.to && followsABreak(token));
  const after = tokens.slice(place.to, end < 0 ? undefined : end).map((_, more) => place.to + more);
  const isLast = after.every((at) => conditionsAt(at).length === 0);
  if (hasCue(clause, place.to, "notAfter", "exceptAfter")) return true;
  if (
    isLast &&
    after
      .slice(0, 3)
      .some((at) => hasCue(clause, at, "notAfter") || (typeof part.value === "boolean" && hasCue(clause, at, "not")))
  )
    return true;

  for (let at = place.from - 1, left = REACH; at >= 0 && left > 0; at--) {
    const others = conditionsAt(at);
    if (others.some((one) => isSameSlot(one, part))) continue;
    const next = tokens[at + 1];
    if (others.length > 0 || (next && followsABreak(next))) return false;
    if (isNegation(clause, at)) return true;
    left--;
  }
  return false;
}

/** "Paid" is a word for the flag `unpaid`. */
const isOpposite = ({ slot }: Ground, place: Span, clause: Clause): boolean =>
  clause
    .phrasesMeaning(
      (sense) => sense.kind === "field" && sense.by === "opposite" && `${sense.record}.${sense.field}` === slot?.origin,
    )
    .some(({ from, to }) => from === place.from && to === place.to);

export const excludes = ({ mode, value }: Ground): boolean => (mode === "not") !== (value === false);

function objectionTo(part: Ground, call: Call, hearing: Hearing): string | undefined {
  const { clause, situation } = hearing;
  if (!isCondition(part) || part.role === "set" || chanceOf(part, hearing) >= CHANCE.excuses) return undefined;
  const place = placeOf(part);
  if (!place) {
    const was = (situation.earlier ?? situation.list)?.parts.find((one) => isSameSlot(one, part));
    const isOut = (one?: Part): boolean => one?.mode === "not" || (one?.role === "related" && !one.value);
    const isTurned = isOut(part) !== isOut(was) && !isCited(part, hearing);
    const isDenied = clause.tokens.some((_, at) => isNegation(clause, at));
    return isTurned && !isDenied ? `Nothing in the message turns ${nameOf(part)} round. Keep it as it was.` : undefined;
  }
  const isDenied = isNegated(part, place, call, clause) !== isOpposite(part, place, clause);
  if (isDenied === excludes(part) || (!isDenied && isCited(part, hearing))) return undefined;
  const mend =
    typeof part.value === "boolean" ? `Make it ${!part.value}` : `${isDenied ? "Put it under" : "Take it out of"} not`;
  return `${nameOf(part)} says the opposite of what the message says of ${quoted(hearing, place)}. ${mend}.`;
}

export const checkPolarity: Check = (hearing) =>
  hearing.calls.flatMap((call) => call.parts.flatMap((part) => objectionTo(part, call, hearing) ?? []));
