import { FURTHEST, LACKING, WANTING } from "../../../language/english/small-words.ts";
import { calendarPeriod } from "../../../language/periods.ts";
import type { Span } from "../../../language/tokens.ts";
import { isHindi, memberOf } from "../../../language/vocabulary.ts";
import { declarationOf } from "../gist.ts";
import { labelOf } from "../labels.ts";
import type { ReadClause } from "../parse.ts";
import { isTurnedRound } from "../polarity.ts";
import { isSameSlot, shapeOf } from "../reading.ts";
import { WHEN } from "../slots.ts";
import { boundsOf } from "../steps/values.ts";
import { FILLER } from "../units.ts";
import { takesConditions } from "../unread.ts";

// Readings that ask another question than the words do.

export const turnsAConditionRound = (read: ReadClause): boolean =>
  takesConditions(read) && read.parts.some((part) => isTurnedRound(part, read));

/** "The next appointment" is not all of them. */
const ignoresAnOrder = ({ clause: { units }, parts, request: { record, takes } }: ReadClause): boolean =>
  takes === "question" &&
  !record?.taught &&
  !parts.some(({ field }) => field === "sort") &&
  units.some(
    ({ kinds }, at) =>
      /^cue:(next|last|first|latest|oldest)$/.test(kinds[0] ?? "") && units[at + 1]?.kinds[0]?.startsWith("record:"),
  );

/** A matter has several lawyers, so those that two are "both" on are not those that either is on. */
const takesBothForEither = ({ clause, parts, request: { record } }: ReadClause): boolean =>
  clause.says("both") &&
  parts.some(
    (part) =>
      !part.mode &&
      record?.fields[part.field]?.filterOnly &&
      parts.some((other) => other !== part && isSameSlot(other, part) && other.role === "where"),
  );

/** A firm has no 40 lakh invoices. */
const countsInRupees = ({ clause, parts }: ReadClause): boolean =>
  parts.some(
    ({ field, record, span }) =>
      field === "having" &&
      [undefined, "count"].includes(shapeOf(parts, "measure", record) as string | undefined) &&
      clause.anchors.some((one) => one.kind === "quantity" && one.unit === "money" && one.to === span?.to),
  );

/** "There are ten clients in Pune, aren't there?" does not ask for ten of them. */
const takesAGuessForALimit = ({ clause, parts }: ReadClause): boolean =>
  clause.says("claim") && shapeOf(parts, "limit") !== undefined && !shapeOf(parts, "sort");

/** The day on which a record was made is never to come, so it takes such a date only where the message names it. */
const isMadeInFuture = ({ clause, parts, request: { record } }: ReadClause, today: string): boolean =>
  parts.some(({ role, field, value, source, record: related }) => {
    const { gte = "", lte = "9" } = boundsOf(value);
    const isMaking = role === "where" && source === "anchor" && !related && record?.fields[field]?.starts === "today";
    return (
      isMaking &&
      gte >= today &&
      lte > today &&
      !labelOf(clause, `${record?.name}.${field}`).span &&
      !labelOf(clause, record.name).span
    );
  });

/** "Including the closed ones" are not only those. */
function takesTheIncludedForAll({ clause, parts, request: { record } }: ReadClause): boolean {
  const isIncluded = ({ from }: Span): boolean => {
    const before = clause.units.findLast(
      ({ to, kinds }) => to <= from && !kinds.includes(FILLER) && !kinds.includes("cue:those"),
    );
    return before?.words[0]?.startsWith("includ") === true;
  };
  return parts.some(
    (part) =>
      part.role === "where" &&
      !part.mode &&
      part.span &&
      record?.fields[part.field]?.type === "option" &&
      isIncluded(part.span) &&
      !parts.some((other) => other !== part && isSameSlot(other, part)),
  );
}

const isWanting = memberOf(`${WANTING} ${LACKING}`);

/** "Matters having a next date" are not those that have none. */
const lacksWhatIsHad = (read: ReadClause): boolean =>
  read.clause.denials.length === 0 &&
  !read.clause.tokens.some(({ key }) => isWanting(key) || isHindi(key)) &&
  read.clause.tokens.some(({ key }) => /^(having|have|has|with|fixed)$/.test(key)) &&
  read.parts.some((part) => part.value === true && !part.source && "awaits" in (declarationOf(part, read) ?? {}));

/** "And for the whole office?" is no longer about one colleague. */
const keepsThePerson = (read: ReadClause): boolean =>
  read.clause.says("everyone") &&
  !read.request.isChange &&
  read.parts.some((part) => {
    const declared = declarationOf(part, read);
    return part.source === "earlier" && declared?.type === "ref" && declared.entity === "user";
  });

/** Nobody asks for one month, month by month. */
function groupsOnePeriod({ parts }: ReadClause, today: string): boolean {
  const [field, period] = [shapeOf(parts, "group_by"), shapeOf(parts, "period")];
  const [only, other] = parts.filter((part) => part.role === "where" && part.field === field);
  const { gte, lte } = boundsOf(only?.value);
  const whole = gte && typeof period === "string" && !other && !only?.mode ? calendarPeriod(period, gte, 0) : undefined;
  return whole !== undefined && whole.from === gte && whole.to === lte && lte < today;
}

/** "Which have been returned?" is not the last question again. */
const addsNothing = ({ clause, parts, follows, request }: ReadClause): boolean =>
  follows &&
  request.takes === "question" &&
  parts.every(({ source }) => source === "earlier") &&
  clause.units.some(
    (unit) =>
      /^(field|part):own/.test(unit.kinds[0] ?? "") && clause.textOf(unit).endsWith("ed") && !clause.isAside(unit),
  );

const looksAhead = memberOf(FURTHEST);

/** "What happened last" is not the furthest of those to come. */
function looksTheWrongWay({ clause, parts, request: { record } }: ReadClause): boolean {
  const { filter, unless = [] } = record?.assumes ?? {};
  const isLifted = parts.some(({ role, field }) => role === "where" && [WHEN, ...unless].includes(field));
  const isLatest = shapeOf(parts, "sort") === `-${record?.dateField}` && shapeOf(parts, "limit") === 1;
  return filter?.range !== undefined && isLatest && !isLifted && !clause.tokens.some(({ key }) => looksAhead(key));
}

/** "Pune v Delhi" asks for two figures, and not for their sum. */
const addsUpTheSides = ({ clause, parts, request }: ReadClause): boolean =>
  request.takes === "question" &&
  !shapeOf(parts, "group_by") &&
  parts.some(
    (part) =>
      !part.mode &&
      !part.field.endsWith("_id") &&
      part.source === "anchor" &&
      clause.unitAt(part.span?.to ?? -1)?.kinds.includes("cue:versus") &&
      parts.some((other) => isSameSlot(other, part) && other.span?.from === clause.unitAt(part.span?.to ?? -1)?.to),
  );

/** "Trade mark suits" is one kind of case, and not that or another. */
const splitsAValue = ({ clause, parts }: ReadClause): boolean =>
  parts.some(
    (part) =>
      part.span &&
      clause.tokens[part.span.from]?.gap === " " &&
      clause.phrases.some(
        (phrase) => phrase.from === part.span?.from && phrase.senses.some(({ kind }) => kind === "record"),
      ) &&
      clause.anchors.some(
        (one) => one.kind === "category" && one.isPartial && one.field === part.field && one.from === part.span?.from,
      ) &&
      parts.some((other) => isSameSlot(other, part) && other.span?.to === part.span?.from),
  );

/** Each under what a model is told, whose call has that fault. */
export const OF_QUESTIONS = {
  "What is to be included is no condition. Leave it out.": takesTheIncludedForAll,
  "The message asks for those that have one. Turn the flag round.": lacksWhatIsHad,
  "The message asks about everyone. Leave out the last call's colleague.": keepsThePerson,
  "One period makes one group. If the message says from when, leave the end open.": groupsOnePeriod,
  "The message asks for more than the last call did.": addsNothing,
  "With no date, only those to come are read. Give a date before today.": looksTheWrongWay,
  "The message sets one value against another. Use compare.": addsUpTheSides,
  "Two words that stand together are one value.": splitsAValue,
  "The message asks for one in order. Give sort and limit.": ignoresAnOrder,
  "A list of values is either of them, and the message says both. Use all.": takesBothForEither,
  "The bound is an amount. Give the measure that it bounds.": countsInRupees,
  "The number is the asker's guess, and no limit.": takesAGuessForALimit,
  "That date is the day on which a record was made, which is never to come.": isMadeInFuture,
};
