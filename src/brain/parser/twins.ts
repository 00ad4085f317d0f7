import { answersToo } from "./answers-too.ts";
import { SURE } from "./decide.ts";
import type { Candidate } from "./rank.ts";
import { isSamePart, type Part } from "./reading.ts";

// Some rivals of the first reading are no reason to doubt it.

/** A reading that is less likely than this does not lead, however many others it would answer. */
const LEAST_TO_LEAD = 0.15;
/** A reading takes the lead only if it is this much likelier to serve. */
const MARGIN_TO_OVERTAKE = 0.05;

export const withTwinsJoined = (candidates: Candidate[], today: string): Candidate[] =>
  pooled(firmWideFirst(candidates), today);

/** What counts is the chance that an answer serves. Where the first is in doubt, one that serves more takes its place. */
function pooled(candidates: Candidate[], today: string): Candidate[] {
  const [first] = candidates;
  if (!first || first.confidence >= SURE.question) return candidates;
  const chanceOfServing = (one: Candidate): number =>
    candidates
      .filter((other) => other === one || answersToo(one.read, other.read, today))
      .reduce((sum, { confidence }) => sum + confidence, 0);
  const leaders = candidates
    .filter((one) => one === first || one.confidence >= LEAST_TO_LEAD)
    .map((one) => ({ one, confidence: chanceOfServing(one) }));
  const { one, confidence } = leaders.reduce((best, next) =>
    next.confidence > best.confidence + MARGIN_TO_OVERTAKE ? next : best,
  );
  return [{ ...one, confidence }, ...candidates.filter((other) => other !== one)];
}

const areTheSame = (these: Part[], those: Part[]): boolean =>
  these.length === those.length && these.every((part) => those.some((other) => isSamePart(part, other)));

/**
 * On a record's page, a count or a narrowed list is firm-wide unless the words say otherwise. So where the page is all
 * that is in doubt between the first two readings, the one without it is taken.
 */
function firmWideFirst(candidates: Candidate[]): Candidate[] {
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
    areTheSame(more, its);
  const wantsAFact = its.some(({ role, field }) => role === "show" || field === "limit");
  if (!areTwins || wantsAFact || its.length === 0) return candidates;
  return [{ ...wide, confidence: first.confidence + second.confidence }, { ...narrow, confidence: 0 }, ...others];
}
