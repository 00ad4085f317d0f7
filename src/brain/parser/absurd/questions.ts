import { labelOf } from "../labels.ts";
import type { ReadClause } from "../parse.ts";
import { isTurnedRound } from "../polarity.ts";
import { isSameSlot, shapeOf } from "../reading.ts";
import { boundsOf } from "../steps/values.ts";
import { takesConditions } from "../unread.ts";

// Readings that ask another question than the words do.

const turnsAConditionRound = (read: ReadClause): boolean =>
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

export const OF_QUESTIONS = [
  turnsAConditionRound,
  ignoresAnOrder,
  takesBothForEither,
  countsInRupees,
  takesAGuessForALimit,
  isMadeInFuture,
];
