import type { Filter, Query } from "../../contracts/query.ts";
import { type Day, plusDays } from "../../language/calendar.ts";

export const LIMITATION_DAYS = 30;

type Kind = "limitation" | "overdue" | "notUpdated" | "noNextDate" | "clashes";

/** What needs one person's attention or, with nobody named, anyone's. The Dock and the home page both run these. */
export function attentionQueries(today: Day, person?: string): Record<Kind, [title: string, query: Query]> {
  const of =
    (record: string, whose: string) =>
    (...filters: Filter[]): Query => ({
      record,
      filters: [...(person ? [{ field: whose, values: [person] }] : []), ...filters],
    });
  const [tasks, hearings, matters] = [
    of("tasks", "assignee_id"),
    of("hearings", "counsel_id"),
    of("matters", "lawyer_id"),
  ];
  const limitation = tasks(
    { field: "status", values: ["open"] },
    { field: "type", values: ["limitation"] },
    { field: "due_on", range: { gte: today, lte: plusDays(today, LIMITATION_DAYS) } },
  );
  return {
    limitation: [`Limitation dates within ${LIMITATION_DAYS} days`, limitation],
    overdue: ["Overdue tasks", tasks({ field: "overdue" })],
    notUpdated: ["Hearings not updated", hearings({ field: "not_updated" })],
    noNextDate: ["Open matters with no next date", matters({ field: "no_next_date" })],
    clashes: [
      "Clashes to come",
      hearings({ field: "clash" }, { field: "outcome", not: true }, { field: "date", range: { gte: today } }),
    ],
  };
}
