import { covers, overlaps } from "../../../language/tokens.ts";
import { isOwn } from "../../../schema/schema.ts";
import { OF_QUESTIONS } from "../absurd/questions.ts";
import { isSameSlot, isSameValue } from "../reading.ts";
import { isEither } from "../steps/values.ts";
import { isCited, isInCitation, isUnknown } from "./citations.ts";
import { isSearch } from "./coverage.ts";
import { type Ground, isCondition, isPlain, isRanged, nameOf } from "./grounds.ts";
import { asRead, CHANCE, type Check, type Hearing, placeOf, quoted } from "./hearing.ts";
import { holds, partsIn } from "./opinion.ts";

/** A part as a call would have it. Names and a firm's own words stay out, since an objection goes to the provider. */
function written(part: Ground): string {
  const { value, mode, role } = part;
  const isTold = (role === "shape" || isPlain(part) || isRanged(part)) && !isEither(value);
  const shown = JSON.stringify(value)?.replaceAll('"', "") ?? "";
  const isSafe = isTold && !isOwn(part.field) && !shown.includes("own_") && !/\d/.test(shown);
  return `${mode ? `${mode}.` : ""}${nameOf(part)}${isSafe ? `: ${shown}` : ""}`;
}

function lacking(part: Ground, hearing: Hearing): string {
  const place = placeOf(part);
  return `The message asks for ${written(part)}${place ? `, by ${quoted(hearing, place)}` : ""}. Put that in the call.`;
}

function isLeftBehind(part: Ground, parts: Ground[]): boolean {
  const place = placeOf(part);
  if (!place) return part.source !== undefined && !parts.some((one) => isSameSlot(one, part));
  return !parts.some(({ span, label }) => [span, label].some((its) => its && overlaps(its, place)));
}

/** A reading that the parser would never make is not taken from a model either. */
export const checkSense: Check = (hearing) => {
  const reads = asRead(hearing);
  return Object.entries(OF_QUESTIONS).flatMap(([objection, isAtFault]) =>
    reads.every((read) => isAtFault(read, hearing.situation.today)) ? objection : [],
  );
};

/** Where the parser is sure that a part is there, or sure that it is not, the plan must agree. */
export const checkAgainstParser: Check = (hearing) => {
  const { opinion, calls, wasFound } = hearing;
  const parts = partsIn(calls);
  if (isSearch(hearing) || parts.some(({ value }) => wasFound(value))) return [];
  const isSure = (part: Ground, isThere: boolean): boolean =>
    opinion.chanceAmong(calls, (its) => holds(its, part) === isThere) >= CHANCE.overrules;
  // It takes less to show that a condition was lost, where the call makes nothing else of its words.
  const isLost = (part: Ground): boolean =>
    isCondition(part) &&
    isLeftBehind(part, parts) &&
    !isInCitation(placeOf(part)?.from ?? -1, hearing) &&
    opinion.shareAmong(calls, (its) => holds(its, part)) >= CHANCE.misses;
  // What goes on from the page or the last turn does so whichever records are asked for.
  const isForgotten = (part: Ground): boolean =>
    isCondition(part) &&
    !isPlain(part) &&
    (part.source === "earlier" || part.source === "page") &&
    !parts.some(({ value }) => isSameValue(value, part.value)) &&
    opinion.chance((its) => holds(its, part)) >= CHANCE.passesOver;
  // The parser leaves out what it cannot read, which is no sign that it was not asked for.
  const holdsUnknownWords = ({ source, span }: Ground): boolean =>
    source === "text" &&
    hearing.clause.tokens.some((_, at) => span && covers(span, at) && isUnknown(hearing.clause, at));
  const decides = (part: Ground): boolean => !part.isIdle && (isCondition(part) || part.field === "group_by");
  return [
    ...opinion.parts
      .filter((part) => !part.isIdle && !holds(calls, part))
      .filter((part) => isSure(part, true) || isLost(part) || isForgotten(part))
      .map((part) => lacking(part, hearing)),
    ...parts
      .filter((part) => decides(part) && !holdsUnknownWords(part) && isSure(part, false) && !isCited(part, hearing))
      .map((part) => `The message does not ask for ${written(part)}. Leave that out.`),
  ];
};
