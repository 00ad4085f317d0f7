import type { Session } from "../../broker/session.ts";
import type { Change } from "../../broker/writes/change.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { hearingDay } from "../hearings/days.ts";
import type { Count } from "../tasks/counting.ts";
import type { Span, Stated } from "./params.ts";

/** How a due date is to be counted, if it was given as a time before or after a hearing, or from today. */
export async function dueCount(
  session: Session,
  { values = {} }: Stated,
  matterId: string | null | undefined,
  earlier: Change[],
): Promise<Count | undefined> {
  const { due_on, due_from, due_span, due_back } = values;
  if (!due_from && !due_span) return undefined;
  if (due_on) throw obstacle("Give the due date or a time to count it by, and not both.");
  const from = (due_from ?? "today") as "next_hearing" | "last_hearing" | "today";
  const on = from === "today" ? session.authority.today : await hearingDay(session, matterId, from, earlier);
  return { from, on, span: due_span as Span | undefined, back: Boolean(due_back) };
}
