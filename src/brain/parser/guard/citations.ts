import { covers, overlaps, type Span } from "../../../language/tokens.ts";
import type { Clause } from "../clause.ts";
import { mayNarrow } from "../narrowing.ts";
import { type Call, type Ground, isCondition, isPlain, nameOf } from "./grounds.ts";
import { asRead, type Check, gapBetween, type Hearing, placeOf, spansOf } from "./hearing.ts";

// A citation says that words which Atlas does not know became a parameter. It counts only where that could be so.

/** Whether Atlas has no meaning for a word. A name that fits no record is such a word. */
export const isUnknown = (clause: Clause, at: number): boolean =>
  /^<(word|stranger|code|unknown name)/i.test(clause.unitAt(at)?.kinds[0] ?? "");

const indicesOf = ({ from, to }: Span): number[] => Array.from({ length: to - from }, (_, more) => from + more);

/** A diary's tools take a period as its two ends. */
const ENDS = ["from", "to"];

function isFor(param: string, { role, field, record }: Ground): boolean {
  const keys = param.split(".");
  const last = keys.at(-1) ?? "";
  if (role === "show") return last === "show";
  return last === field || last === record || last === "not" || (field === "date" && ENDS.includes(last));
}

function couldComeFrom(part: Ground, words: Span, { slots }: Call, hearing: Hearing): boolean {
  const place = placeOf(part);
  if (part.span && overlaps(part.span, words)) return true;
  if (!isCondition(part)) {
    const narrows = indicesOf(words).some((at) => asRead(hearing).some((read) => mayNarrow(at, read)));
    return !narrows || (!part.label && part.field !== "limit" && part.value !== "count" && part.role !== "show");
  }
  if (part.label || (part.isIdle && isPlain(part))) return false;
  // No word but a figure gives an amount.
  if (!part.source) return isPlain(part) || ["date", "time", "category"].includes(part.slot?.declared.type ?? "");
  // Its value is known, so the words beside that can only have said which field it is for.
  const hasRivals = slots.some((slot) => slot !== part.slot && slot.traits[0] === part.slot?.traits[0]);
  return hasRivals && place !== undefined && gapBetween(place, words) <= 1;
}

interface Citation {
  words: string;
  param: string;
  span: Span;
  /** The parts that it accounts for. None, if it is false. */
  parts: Ground[];
}

/** Those that hold an unknown word. Any other explains nothing, and known words are checked by what they mean. */
export function citationsIn(hearing: Hearing): Citation[] {
  const { accounting, clause, calls } = hearing;
  return (accounting.cited ?? []).flatMap(({ words, param }) =>
    spansOf(words, clause)
      .filter((span) => indicesOf(span).some((at) => isUnknown(clause, at)))
      .map((span) => {
        const parts = calls.flatMap((call) =>
          call.parts.filter((part) => isFor(param, part) && couldComeFrom(part, span, call, hearing)),
        );
        return { words, param, span, parts };
      }),
  );
}

export const isCited = (part: Ground, hearing: Hearing): boolean =>
  citationsIn(hearing).some(({ parts }) => parts.includes(part));

export const isInCitation = (at: number, hearing: Hearing): boolean =>
  citationsIn(hearing).some(({ span }) => covers(span, at));

export const checkCitations: Check = (hearing) =>
  citationsIn(hearing)
    .filter(({ parts }) => parts.length === 0)
    .map(({ words, param }) => {
      const name = nameOf({ field: param.split(".").at(-1) ?? "" });
      return `${name} does not come from "${words}". Set those words aside if they hold no condition. If they hold one that no parameter expresses, refuse.`;
    });
