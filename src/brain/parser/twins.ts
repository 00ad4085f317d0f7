import { SURE } from "./decide.ts";
import type { Candidate } from "./rank.ts";
import { isSamePart, type Part, shapeOf } from "./reading.ts";

// Some rivals of the first reading are no reason to doubt it.

export const withTwinsJoined = (candidates: Candidate[]): Candidate[] => pooled(firmWideFirst(candidates));

/** The record that a reading shows with all its facts, whether it was asked about or caught up on. */
function shownBy({ read: [one, more] }: Candidate): Part | undefined {
  if (!one || more) return undefined;
  const { act, takes, record } = one.request;
  const [told, other] = one.parts.filter(({ role, field }) => role !== "show" && field !== "measure");
  const isShown = act === "catch_up" || (takes === "question" && told?.field === `${record?.entity}_id`);
  return isShown && !other && !told?.mode ? told : undefined;
}

/** A ranking starts with its winner, so it tells the same with or without a limit of one. */
function rankingOf({ read: [one, more] }: Candidate): Part[] | undefined {
  const isRanking = one && !more && shapeOf(one.parts, "sort") === "-figure";
  return isRanking ? one.parts.filter(({ field, value }) => field !== "limit" || value !== 1) : undefined;
}

/** Its answer says where it looked. */
const quotesNotes = ({ read }: Candidate): boolean => read.every(({ request }) => request.act === "ask_notes");

/** More conditions on a change find the same record, or none. */
function narrowsTheChange({ read: [one, more] }: Candidate, { read: [other, further] }: Candidate): boolean {
  if (!one || !other || more || further || !one.request.isChange || one.request !== other.request) return false;
  const isShared = (part: Part): boolean => other.parts.some((its) => isSamePart(its, part));
  return areTheSame(
    one.parts.filter((part) => part.role !== "where" || isShared(part)),
    other.parts,
  );
}

function tellTheSame(one: Candidate, other: Candidate): boolean {
  if ((quotesNotes(one) && quotesNotes(other)) || narrowsTheChange(one, other)) return true;
  const [shown, also] = [shownBy(one), shownBy(other)];
  if (shown && also) return shown.field === also.field && shown.value === also.value;
  const [these, those] = [rankingOf(one), rankingOf(other)];
  return one.read[0]?.request === other.read[0]?.request && these !== undefined && areTheSame(these, those ?? []);
}

const areTheSame = (these: Part[], those: Part[]): boolean =>
  these.length === those.length && these.every((part) => those.some((other) => isSamePart(part, other)));

function pooled([first, ...others]: Candidate[]): Candidate[] {
  if (!first) return [];
  const alike = others.filter((other) => tellTheSame(first, other));
  return [{ ...first, confidence: alike.reduce((sum, one) => sum + one.confidence, first.confidence) }, ...others];
}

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
