import { singular } from "../../../language/vocabulary.ts";
import type { Draft } from "../draft.ts";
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

/** "The next dates" are more than one. */
export function keepThemAll({ clause: { units, tokens }, parts }: Draft): void {
  const limit = parts.findIndex(({ field, value, source }) => field === "limit" && value === 1 && !source);
  const areMany = units.some(({ kinds, to }) => {
    const { plain = "" } = tokens[to - 1] ?? {};
    return kinds.includes("cue:next") && singular(plain) !== plain;
  });
  if (limit >= 0 && areMany) parts.splice(limit, 1);
}
