import { formatDay } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter, type Values } from "../../broker/writes/change.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { plusDays, plusMonths } from "../../language/calendar.ts";
import { recordNamed } from "../../schema/schema.ts";
import { candidates } from "./candidates.ts";
import type { Span, Stated } from "./params.ts";

const DAYS = { days: 1, weeks: 7 };

/** As the matter's diary will be once the card's earlier changes are made. */
async function hearingDay(session: Session, matter_id: string, isNext: boolean, earlier: Change[]) {
  const { today } = session.authority;
  const kept = await candidates(session, recordNamed(session.schema, "hearings"), { matter_id }, ["date", "outcome"]);
  const changed = earlier.filter(({ record }) => record === "hearings");
  const days = [
    ...kept.filter(({ id }) => !changed.some((change) => change.id === id)),
    ...changed.filter(({ action }) => action !== "remove").map(rowAfter),
  ]
    .filter((one) => one.matter_id === matter_id)
    .filter(({ date, outcome }) => isNext === (String(date) > today || (date === today && !outcome)))
    .map(({ date }) => String(date))
    .sort();
  return days.at(isNext ? 0 : -1);
}

/** A due date that was given as a time before or after a hearing, or from today, and how it was counted. */
export async function dueValues(
  session: Session,
  { values = {} }: Stated,
  matterId: string | null | undefined,
  earlier: Change[],
): Promise<{ values: Values; working?: string }> {
  const { due_on, due_from, due_span, due_back } = values;
  if (!due_from && !due_span) return { values: {} };
  if (due_on) throw obstacle("Give the due date or a time to count it by, and not both.");
  const name = String(due_from).replace("_", " ");
  if (due_from && !matterId) throw obstacle(`I need the matter, to count from its ${name}.`);
  const from =
    due_from && matterId
      ? await hearingDay(session, matterId, due_from === "next_hearing", earlier)
      : session.authority.today;
  if (!from) throw obstacle(`This matter has no ${name} to count from. Please give the due date.`);

  const start = `${due_from ? `the ${name}` : "today"}, ${formatDay(from)}`;
  if (!due_span) return { values: { due_on: from }, working: `Due on the day of ${start}.` };
  const { count, unit } = due_span as Span;
  const signed = due_back ? -count : count;
  return {
    values: { due_on: unit === "months" ? plusMonths(from, signed) : plusDays(from, signed * DAYS[unit]) },
    working: `Due ${count} ${count === 1 ? unit.slice(0, -1) : unit} ${due_back ? "before" : "after"} ${start}.`,
  };
}
