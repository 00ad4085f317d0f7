import { overlaps, type Span } from "../../../language/tokens.ts";
import { ME } from "../labels.ts";
import { isSameSlot } from "../reading.ts";
import { type Slot, WHEN } from "../slots.ts";
import { isEither } from "../steps/values.ts";
import { isCited } from "./citations.ts";
import { type Call, type Ground, isCondition, isPlain, isRanged, labelFor, nameOf } from "./grounds.ts";
import { CHANCE, type Check, gapBetween, type Hearing, isMy, quoted } from "./hearing.ts";
import { holds } from "./opinion.ts";

// Each part of a call comes from somewhere, with the value and in the field that its words say.

/** A label this close to a value says which field the value is for. */
const NEAR = 2;

export const chanceOf = (part: Ground, { opinion }: Hearing): number => opinion.chance((calls) => holds(calls, part));

type Rule = (part: Ground, call: Call, hearing: Hearing) => string | false | undefined;

/** "My matters" and "assigned to me" are conditions, and the "I" of "I want" is none. One such word serves one field. */
function isOfTheAsker({ label, slot, field }: Ground, { parts }: Call, { clause }: Hearing): boolean {
  const words = clause.phrasesMeaning((sense) => sense.kind === "cue" && sense.cue === ME);
  const isShared = parts.some((other) => other.value === ME && other.field !== field);
  if (!label || !slot || (isShared && new Set(words.map(({ to }) => to)).size < 2)) return false;
  const isNamed = labelFor(slot.origin, clause) !== undefined && clause.unitAt(label.from)?.kinds[0] === `cue:${ME}`;
  return isNamed || clause.tokens.some((_, at) => isMy(clause, at));
}

const wasAskedFor: Rule = (part, call, hearing) => {
  const { source, label, field, value, role } = part;
  if (source || hearing.wasFound(value) || isCited(part, hearing)) return undefined;
  const isBorneOut = chanceOf(part, hearing) >= CHANCE.bearsOut;
  if (role === "shape") {
    const isSaid = field === "any" ? hearing.clause.says("or") : field !== "having";
    return !isSaid && !isBorneOut && `The message does not ask for that ${field}. Check its bounds, or leave it out.`;
  }
  if (isBorneOut || role === "show") return undefined;
  if (!isPlain(part))
    return `The message does not give that value of ${nameOf(part)}. ${isRanged(part) ? "Check its bounds and their direction" : "Cite the words that it comes from"}, or leave it out.`;
  const isImplied = role === "related" && call.parts.some((other) => other.record === field && other.source);
  const isNamed = value === ME ? isOfTheAsker(part, call, hearing) : label;
  const isSaid =
    isNamed || (field === WHEN && value !== "any" && hearing.clause.says(value === "past" ? "earlier" : "upcoming"));
  // To ask whether it is done is to read the done ones too.
  if (
    call.parts.some((other) => other.role === "show" && other.field === field) &&
    field === call.request.record?.assumes?.filter.field
  )
    return undefined;
  const isUsual = role === "set" && (value === ME || typeof value === "boolean");
  return (
    !(isSaid || isImplied || isUsual || part.isIdle) &&
    `Nothing in the message asks for ${nameOf(part)}. Leave it out, or cite the words that it comes from.`
  );
};

const takesAllItsValues: Rule = (part, { parts }, hearing) => {
  const { span, said, slot } = part;
  if (!span) return undefined;
  if (said.some(isEither))
    return `${quoted(hearing, span)} can be read in two ways. Refuse, and offer a call for each.`;
  const isHeld = (value: unknown): boolean => parts.some((one) => isSameSlot(one, part) && one.value === value);
  return (
    slot?.declared.type === "category" &&
    part.source === "anchor" &&
    !said.every(isHeld) &&
    chanceOf(part, hearing) < CHANCE.excuses &&
    `${quoted(hearing, span)} fits several values of ${nameOf(part)}. Give those words as typed.`
  );
};

const isInItsField: Rule = (part, { slots, parts }, hearing) => {
  const { slot } = part;
  const span = part.value === ME ? part.label : part.span;
  if (!span || !slot || part.role !== "where" || !(isRanged(part) || slot.traits[0] === "slot:user")) return undefined;
  // Matters are "opened this year", which says nothing for their bills.
  const chance = hearing.opinion.chanceAmong(hearing.calls, (calls) => holds(calls, part));
  if (chance >= CHANCE.excuses) return undefined;
  const label = labelFor(slot.origin, hearing.clause);
  const others = parts.filter((other) => isCondition(other) && !isSameSlot(other, part));
  const distance = (its?: Span): number => (its ? gapBetween(its, span) : Number.POSITIVE_INFINITY);
  const isNamed = (rival: Slot): boolean => {
    const its = labelFor(rival.origin, hearing.clause);
    const isFilled = others.some((other) => isSameSlot(other, rival));
    // A word that both go by is the record's own: a task is "assigned", and so is its matter.
    const isItsWord =
      !isRanged(part) &&
      its &&
      label &&
      overlaps(its, label) &&
      rival.traits.includes("declared") &&
      slot.traits.includes("inherited");
    return !isFilled && distance(its) <= NEAR && (isItsWord || distance(its) < distance(label));
  };
  const rivals = slots.filter((rival) => rival !== slot && rival.traits[0] === slot.traits[0]);
  const named = rivals.find(isNamed);
  if (named) return `${quoted(hearing, span)} is said of ${nameOf(named)}. Move it there from ${nameOf(part)}.`;

  const isShared = others.some((other) => other.span && overlaps(other.span, span));
  const isDefault = !isShared && (slot.traits.includes("usual") || rivals.length === 0);
  const isSaid = label || isCited(part, hearing) || chance >= CHANCE.bearsOut;
  return (
    !isDefault &&
    !isSaid &&
    `Nothing says that ${quoted(hearing, span)} is about ${nameOf(part)}. Use the field that the message names, or cite the words.`
  );
};

/** "Is it signed?" has an answer when it is not, and so has "signed against unsigned". */
const leavesTheQuestionOpen: Rule = (part, { parts }) =>
  part.role === "where" &&
  typeof part.value === "boolean" &&
  part.slot?.declared.type === "flag" &&
  parts.some(({ role, field, value }) => (role === "show" ? field : field === "group_by" && value) === part.field) &&
  `The call asks what ${nameOf(part)} is, so it may not also be a condition. Leave that out.`;

/** "Is it done?" has no answer among the open ones, which are all that a call reads unless it says otherwise. */
const readsEveryState: Rule = (part, { parts, request: { record } }) =>
  part.role === "show" &&
  record?.assumes?.filter.values !== undefined &&
  (part.field === record.assumes.filter.field || record.fields[part.field]?.type === "date") &&
  record.assumes.unless.includes(part.field) &&
  !parts.some(({ role, field }) => role === "where" && record.assumes?.unless.includes(field)) &&
  `The call asks what ${nameOf(part)} is, so give ${record.assumes.filter.field} all its values.`;

/** A value of the last turn stays in its field, or goes to the usual one of other records. */
const staysInItsField: Rule = (part, _, hearing) => {
  const { source, slot, label } = part;
  const { earlier } = hearing.situation;
  const hasMoved = source === "earlier" && isRanged(part) && !earlier?.parts.some(({ field }) => field === part.field);
  const isSaid = label || slot?.traits.includes("usual") || chanceOf(part, hearing) >= CHANCE.bearsOut;
  return hasMoved && !isSaid && `Nothing moves the last call's value to ${nameOf(part)}. Keep it in its field.`;
};

const RULES = [wasAskedFor, leavesTheQuestionOpen, readsEveryState, staysInItsField, takesAllItsValues, isInItsField];

export const checkParts: Check = (hearing) =>
  hearing.calls.flatMap((call) =>
    call.parts.flatMap((part) => RULES.flatMap((rule) => rule(part, call, hearing) || [])),
  );
