import { POINTS_AT_SEVERAL } from "../../../language/english/small-words.ts";
import { memberOf, singular } from "../../../language/vocabulary.ts";
import type { Draft } from "../draft.ts";
import type { Part } from "../reading.ts";
import { WHEN } from "../slots.ts";
import { boundsOf } from "./values.ts";

// What follows from asking about the records to come. There is no choice in it.

/** "Hearings before December" are those from today, unless the words look back. */
export function startToday(draft: Draft): void {
  const { clause, parts, request, situation } = draft;
  const { assumes, dateField } = request.record ?? {};
  const looksBack = clause.says("pastTense") || clause.says("earlier") || clause.says("ever") || clause.says("last");
  if (request.takes !== "question" || !assumes?.filter.range || looksBack) return;
  const [only, other] = parts.filter(
    ({ role, record, field }) => role === "where" && !record && [WHEN, ...assumes.unless].includes(field),
  );
  const { gte, lte = "" } = boundsOf(only?.value);
  if (only?.field === dateField && !other && !only?.mode && !gte && lte > situation.today)
    draft.add({ role: "where", field: WHEN, value: "upcoming" });
}

/** A flag that is only ever true of past records means, of today's, that they are not over: "today's, not updated". */
export function countTodayToo({ parts, request: { record }, situation }: Draft): void {
  const { dateField, overWith, fields = {} } = record ?? {};
  const isToday = parts.some(
    ({ role, field, value }) => role === "where" && field === dateField && value === situation.today,
  );
  const flag = parts.findIndex(
    ({ role, field, value, record: related }) =>
      role === "where" && !related && value === true && overWith && fields[field]?.restsOn?.includes(overWith),
  );
  if (isToday && overWith && flag >= 0)
    parts.splice(flag, 1, { ...(parts[flag] as Part), field: overWith, value: false });
}

const pointsAtSeveral = memberOf(POINTS_AT_SEVERAL);

/** "The next dates" are more than one, and so is the next date of a list that was just shown. */
export function keepThemAll({ clause, parts, earlier, request }: Draft): void {
  const { units, tokens } = clause;
  const limit = parts.findIndex(({ field, value, source }) => field === "limit" && value === 1 && !source);
  const areMany = units.some(({ kinds, to }) => {
    const { plain = "" } = tokens[to - 1] ?? {};
    return kinds.includes("cue:next") && singular(plain) !== plain;
  });
  const isOfAList =
    clause.says("next") &&
    earlier?.request.takes === "question" &&
    earlier.request.record?.name === request.record?.parent &&
    parts.some(({ source }) => source === "earlier") &&
    tokens.some(({ key }) => pointsAtSeveral(key)) &&
    !parts.some(({ field }) => field.endsWith("_id"));
  if (limit >= 0 && (areMany || isOfAList)) parts.splice(limit, 1);
}
