import type { Sense } from "../../../language/lexicon.ts";
import { followsABreak, isWithin, overlaps, runsOf, type Span, typedText } from "../../../language/tokens.ts";
import { lineOf } from "../../../schema/schema.ts";
import { SURE } from "../decide.ts";
import { narrows } from "../denials.ts";
import { gistOf } from "../gist.ts";
import { ME } from "../labels.ts";
import { mayNarrow } from "../narrowing.ts";
import { dropsAPointer } from "../pointers.ts";
import { excludes } from "../polarity.ts";
import { isSameSlot, type Part } from "../reading.ts";
import type { Unit } from "../units.ts";
import { strangers } from "../unread.ts";
import { isInCitation, isUnknown } from "./citations.ts";
import { type Call, isCondition, nameOf } from "./grounds.ts";
import { asRead, CHANCE, type Check, type Hearing, hasCue, isAmong, isClaimed, isMy, quoted } from "./hearing.ts";
import { holds, partsIn } from "./opinion.ts";

// No span that could be a condition is left unclaimed.

const leftOut = (hearing: Hearing, span: Span): string =>
  `The call leaves out ${quoted(hearing, span)}. Use it in a parameter. If none expresses it, refuse.`;

/** Whether the parser finds nothing in the message that the plan lacks. */
const lacksNothing = ({ opinion, calls }: Hearing, sure = CHANCE.excuses): boolean =>
  opinion.chanceAmong(calls, (its) => partsIn(its).every((part) => part.isIdle || holds(calls, part))) >= sure;

export const isSearch = ({ calls }: Hearing): boolean => calls.every(({ request }) => request.isSearch);
const isSetAside = ({ accounting, clause }: Hearing, at: number): boolean =>
  isAmong(accounting.set_aside, at, clause) || isAmong(accounting.claimed, at, clause);

/** Whether a word is in a sentence or clause of its own, all of which is set aside: "client is calling at 5". */
function isInAnAside(hearing: Hearing, at: number): boolean {
  const { tokens } = hearing.clause;
  const starts = tokens.flatMap((token, index) =>
    index === 0 || followsABreak(token) || /\.\s/.test(token.gap) ? index : [],
  );
  const aside = {
    from: starts.findLast((start) => start <= at) ?? 0,
    to: starts.find((start) => start > at) ?? tokens.length,
  };
  const isWhole = tokens.slice(aside.from, aside.to).every((_, more) => isSetAside(hearing, aside.from + more));
  return starts.length > 1 && isWhole && !isClaimed(hearing, aside);
}

/** A name, date, amount or known value goes unused only where the parser too would pass over it. */
export const checkValuesUsed: Check = (hearing) => {
  const { clause, opinion, accounting } = hearing;
  const groups = partsIn(hearing.calls).flatMap(({ field, value }) => (field === "group_by" ? [value] : []));
  const isValue = ({ kinds: [kind = ""], from }: Unit): boolean =>
    kind.startsWith("<") && !isUnknown(clause, from) && (!isSearch(hearing) || /^<(client|matter|party)>/.test(kind));
  const isExcused = (unit: Unit): boolean => {
    // "How many won, lost, settled?" lists the groups that it asks for.
    const isAGroup = clause.anchors.some(
      (anchor) => anchor.kind === "category" && overlaps(anchor, unit) && groups.includes(anchor.field),
    );
    if (isAGroup && clause.units.filter(({ kinds }) => kinds[0] === unit.kinds[0]).length > 2) return true;
    // The word names a field of the call, or is a guess at the fact that it asks for: "paid by cheque or transfer?"
    const isOfAField = partsIn(hearing.calls).some(
      ({ label, role, field }) =>
        (label && isWithin(unit, label)) ||
        (role === "show" &&
          clause.anchors.some((one) => one.kind === "category" && one.field === field && overlaps(one, unit))),
    );
    if (isOfAField && hearing.calls.every(isOfOneRecord)) return true;
    // "Pending" is a word for open, though some column of the firm's has it as a value too.
    const isAWord = clause
      .sensesOf(unit)
      .some((sense) => sense.kind === "option" && hearing.calls.some((call) => isUsed(sense, call, hearing)));
    const uses = (calls: Call[]): boolean => partsIn(calls).some(({ span }) => span && overlaps(span, unit));
    const isGuess = /^<(plain|money)>/.test(unit.kinds[0] ?? "") && isAmong(accounting.claimed, unit.from, clause);
    const [used, unused] = [opinion.chance(uses), opinion.chanceAmong(hearing.calls, (calls) => !uses(calls))];
    if (isAWord) return used < CHANCE.overrules;
    return isGuess || isInAnAside(hearing, unit.from) ? unused > used : unused >= CHANCE.passesOver;
  };
  return clause.units
    .filter((unit) => isValue(unit) && !isClaimed(hearing, unit) && !isExcused(unit))
    .map((unit) => leftOut(hearing, unit));
};

function isUsed(sense: Sense, { request, parts, slots }: Call, { clause, situation }: Hearing): boolean {
  const { record } = request;
  if (sense.kind === "filler" || sense.kind === "cue") return false;
  if (sense.kind === "measure")
    return sense.record === record?.name && parts.some(({ value }) => value === sense.measure);
  if (sense.kind === "record") {
    const reached = [
      ...(record ? lineOf(clause.vocabulary.schema, record) : []).map(({ name }) => name),
      ...parts.map(({ field }) => field),
    ];
    return !record || reached.includes(sense.record);
  }
  const origin = `${sense.record}.${sense.field}`;
  const its = parts.filter(({ slot }) => slot?.origin === origin);
  if (!narrows(sense, clause.vocabulary.schema)) return its.length > 0;
  const value = sense.kind === "option" ? sense.option : true;
  if (its.some((part) => part.field === "group_by" || (isCondition(part) && (value === true || part.value === value))))
    return true;
  // The call may say it without a filter: tasks are open unless it says otherwise, and what is overdue is unpaid.
  const slot = slots.find((one) => one.origin === origin);
  const gist = (more: Part[]): string =>
    gistOf([{ request, parts: [...parts, ...more] }], clause.vocabulary.schema, situation.today);
  return slot !== undefined && gist([]) === gist([{ role: "where", record: slot.record, field: slot.field, value }]);
}

/** "Is it still open?", of one record, asks for a fact. */
const isOfOneRecord = ({ request, parts }: Call): boolean =>
  parts.some(
    ({ field, mode }) =>
      !mode && (request.record ? field === `${request.record.entity}_id` : /^(matter|client)_id$/.test(field)),
  );

/** The schema's words, "my" and "not". */
export const checkWordsUsed: Check = (hearing) => {
  const { clause, calls } = hearing;
  if (isSearch(hearing) || calls.every(isOfOneRecord) || lacksNothing(hearing, CHANCE.passesOver)) return [];
  const isExcused = lacksNothing(hearing);
  const parts = partsIn(calls);
  const takesConditions = calls.some(({ request }) => request.takes);
  const isDropped = (unit: Unit): boolean => {
    const { from, to, kinds } = unit;
    const isDenial = clause.denials.some(({ by }) => by === unit);
    if (isClaimed(hearing, unit) || isInAnAside(hearing, from)) return false;
    // It takes more to pass over "unpaid" than "invoices".
    if (isExcused && !clause.sensesOf(unit).some((sense) => narrows(sense, clause.vocabulary.schema))) return false;
    // A diary or a briefing takes no conditions, and its answer says what it is.
    if (!takesConditions && (isDenial || isSetAside(hearing, from))) return false;
    if (isDenial)
      return !parts.some(
        (part) => excludes(part) || (part.label && part.label.from <= from + 1 && from < part.label.to + 1),
      );
    if (isMy(clause, from)) return !parts.some(({ value }) => value === ME);
    const senses = clause.sensesOf(unit);
    if (senses.some((sense) => calls.some((call) => isUsed(sense, call, hearing)))) return false;
    if (senses.some((sense) => narrows(sense, clause.vocabulary.schema)))
      return ![1, 2].some((back) => hasCue(clause, from - back, "including"));
    const isIntroduced =
      [1, 2].some((back) => clause.tokens[from - back]?.plain === "with") ||
      hasCue(clause, from - 1, "by", "no") ||
      hasCue(clause, to, "wise");
    return (
      kinds.every((kind) => /^(record|field):/.test(kind)) &&
      (isIntroduced || (kinds[0]?.startsWith("record") === true && !isSetAside(hearing, from)))
    );
  };
  return clause.units.filter(isDropped).map((unit) => leftOut(hearing, unit));
};

/** "This client" and "of those" are conditions, although they name nothing. */
export const checkPointers: Check = (hearing) => {
  const { clause, situation, calls } = hearing;
  if (asRead(hearing).every(dropsAPointer))
    return ["The message points at a record. Give its id from PAGE or EARLIER, or refuse."];
  const earlier = situation.earlier ?? situation.list;
  const goesOn = clause.says("those") || clause.words.includes("ww the one");
  if (!earlier || !goesOn || lacksNothing(hearing)) return [];
  const same = calls.filter(({ request }) => request.record === earlier.request.record);
  return earlier.parts
    .filter((was) => isCondition(was) && same.length > 0 && !partsIn(same).some((part) => isSameSlot(part, was)))
    .map((was) => `The message goes on from the last call. Keep its ${nameOf(was)}.`);
};

/** An unknown word is cited, or set aside if it does not stand where a condition would. */
export const checkUnknownWords: Check = (hearing) => {
  const { clause, weights } = hearing;
  const [read] = asRead(hearing);
  if (!read || isSearch(hearing)) return [];
  const unheard = strangers(read, weights);
  const isLeft = (at: number): boolean =>
    isUnknown(clause, at) &&
    !isClaimed(hearing, { from: at, to: at + 1 }) &&
    !isInCitation(at, hearing) &&
    !isInAnAside(hearing, at);
  // Lessons have taught the parser many words that are in no list, and it knows whether the plan does them justice.
  const isLearnt = (at: number): boolean =>
    !unheard.some((token) => token === clause.tokens[at]) && lacksNothing(hearing, SURE.question);
  const isConditional = (at: number): boolean =>
    mayNarrow(at, read) || /^(is|are|was|were)$/.test(clause.tokens[at - 1]?.plain ?? "");

  const conditions = runsOf(clause.tokens, (_, at) => isLeft(at) && !isLearnt(at) && isConditional(at));
  const others = runsOf(
    clause.tokens,
    (token, at) => isLeft(at) && unheard.includes(token) && !isConditional(at) && !isSetAside(hearing, at),
  );
  return [
    ...conditions.map(
      (run) =>
        `"${typedText(run)}" may be a condition. Cite it beside the parameter that it became. If none expresses it, refuse.`,
    ),
    ...others.map(
      (run) =>
        `Account for "${typedText(run)}": cite it beside its parameter, or set it aside if it holds no condition.`,
    ),
  ];
};
