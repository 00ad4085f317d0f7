import { SURE } from "./decide.ts";
import type { Candidate } from "./rank.ts";
import { isSamePart, type Part } from "./reading.ts";

/**
 * On a record's page, a count or a narrowed list is firm-wide unless the words say otherwise. So where the page is all
 * that is in doubt between the first two readings, the one without it is taken.
 */
export function firmWideFirst(candidates: Candidate[]): Candidate[] {
  const [first, second, ...others] = candidates;
  if (!first || !second || first.confidence >= SURE.question) return candidates;
  const partsOf = ({ read }: Candidate): Part[] => read.flatMap(({ parts }) => parts);
  const [wide, narrow] = partsOf(first).some(({ source }) => source === "page") ? [second, first] : [first, second];
  const [its, more] = [partsOf(wide), partsOf(narrow).filter(({ source }) => source !== "page")];
  const areTwins =
    wide.read.length === 1 &&
    wide.read[0]?.request.takes === "question" &&
    wide.read[0].request === narrow.read[0]?.request &&
    more.length < partsOf(narrow).length &&
    more.length === its.length &&
    more.every((part) => its.some((other) => isSamePart(part, other)));
  const wantsAFact = its.some(({ role, field }) => role === "show" || field === "limit");
  if (!areTwins || wantsAFact || its.length === 0) return candidates;
  return [{ ...wide, confidence: first.confidence + second.confidence }, { ...narrow, confidence: 0 }, ...others];
}
