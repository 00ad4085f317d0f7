import { formatCount, formatDay, quote } from "../../answers/format.ts";
import type { DeadlineRule } from "../../contracts/court.ts";
import { countFrom, type Day, daysBetween, plusDays, type Span } from "../../language/calendar.ts";

// A due date, and how it was counted. This is arithmetic: which period applies is for the firm to say.

export const STARTS = {
  order: "the order",
  service: "service",
  next_hearing: "the next hearing",
  last_hearing: "the last hearing",
  today: "today",
};
export type Start = keyof typeof STARTS;

export interface Count {
  from: Start;
  /** The day of that. */
  on: Day;
  span?: Span;
  back?: boolean;
  /** The days from applying for the certified copy until it was ready are not counted. */
  copy?: { applied_on: Day; ready_on: Day };
  /** The name of the firm's rule that says so. */
  rule?: string;
}

export const wordSpan = ({ count, unit }: Span): string =>
  `${formatCount(count)} ${count === 1 ? unit.slice(0, -1) : unit}`;

/** "90 days after the order, less the time for the copy" */
export const wordRule = ({ span, back, counted_from, less_copy_time }: Omit<DeadlineRule, "id">): string =>
  `${wordSpan(span)} ${back ? "before" : "after"} ${STARTS[counted_from]}${less_copy_time ? ", less the time for the copy" : ""}`;

/** What is wrong with the copy's days, by the name of the value. */
export function copyProblem({ on, back, copy }: Count): { field: string; reason: string } | undefined {
  if (!copy) return undefined;
  if (back) return { field: "applied_on", reason: "The time for a copy is left out only when counting forwards." };
  if (copy.applied_on < on)
    return { field: "applied_on", reason: `Counting starts on ${formatDay(on)}, so give that day or a later one.` };
  if (copy.ready_on < copy.applied_on)
    return { field: "ready_on", reason: "The copy cannot be ready before it was applied for." };
  return undefined;
}

export function countDeadline({ from, on, span, back, copy, rule }: Count): { due_on: Day; working: string } {
  const start = `${STARTS[from]}, ${formatDay(on)}`;
  if (!span?.count) return { due_on: on, working: `Due on the day of ${start}.` };
  const end = countFrom(on, span, back);
  const copyDays = copy ? daysBetween(copy.applied_on, copy.ready_on) : 0;
  const due_on = plusDays(end, copyDays);
  const sentences = [
    rule && `By the firm's rule ${quote(rule)}.`,
    `${wordSpan(span)} ${back ? "before" : "after"} ${start}, is ${formatDay(end)}.`,
    span.unit === "months"
      ? end.slice(8) !== on.slice(8) && "That month has no such date, so this is its last day."
      : !back && `Day 1 is ${formatDay(plusDays(on, 1))}.`,
    copy &&
      `The copy took ${wordSpan({ count: copyDays, unit: "days" })}, from ${formatDay(copy.applied_on)} to ${formatDay(copy.ready_on)}. Leaving that out gives ${formatDay(due_on)}.`,
    copy && copy.applied_on > end && "The copy was applied for after the period had run.",
  ];
  return { due_on, working: sentences.filter(Boolean).join(" ") };
}

/** As many days before or after a hearing's new day as it was from its old one. */
export function movedWith(due: Day, was: Day, now: Day): Count {
  const days = daysBetween(was, due);
  return { from: "next_hearing", on: now, span: { count: Math.abs(days), unit: "days" }, back: days < 0 };
}
