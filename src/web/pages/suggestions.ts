import { matchRoute, mayOpen } from "../../answers/catalog/route.ts";
import type { Permission } from "../../contracts/permissions.ts";
import { routesFor } from "../../practice/routes.ts";
import { findRecord, type Schema } from "../../schema/schema.ts";

const MOST = 4;

type Suggestion = [question: string, needs?: Permission];

const ANYWHERE: Suggestion[] = [
  ["What does my day look like?"],
  ["Which hearings are listed next week?"],
  ["Outstanding by client", "billing:read"],
  ["Open matters by court"],
  ["My overdue tasks"],
];

/** By the key of the page's route. */
const ON_PAGE: Record<string, Suggestion[]> = {
  clients: [
    ["Only the individuals", "views:set"],
    ["Clients with no open matters"],
    ["Outstanding by client", "billing:read"],
    ["Clients by city"],
  ],
  matters: [
    ["Only the closed ones", "views:set"],
    ["How many of my matters are open?"],
    ["Open matters by practice area"],
    ["Matters opened this year"],
  ],
  hearings: [
    ["Only next week", "views:set"],
    ["When is my next hearing?"],
    ["Hearings this month by court"],
    ["Hearings adjourned last month"],
  ],
  tasks: [["Only the overdue ones", "views:set"], ["My tasks due this week"], ["Overdue tasks by assignee"]],
  notes: [["Notes written this week"], ["Notes mentioning settlement"], ["Notes by author"]],
  invoices: [
    ["Only the overdue ones", "views:set"],
    ["How much is outstanding?"],
    ["Outstanding by client"],
    ["Billed this financial year by month"],
  ],
  time_entries: [["Hours by lawyer last month"], ["Hours this month"], ["Unbilled time entries", "billing:read"]],
  payments: [["Payments this month"], ["Payments by mode"]],
  expenses: [["Unbilled expenses", "billing:read"], ["Expenses by client"]],
  client: [
    ["Catch me up on this client"],
    ["How much does this client owe?", "billing:read"],
    ["Next hearing for this client"],
    ["Open tasks for this client"],
  ],
  matter: [
    ["Catch me up on this matter"],
    ["When is the next hearing in this matter?"],
    ["Open tasks in this matter"],
    ["Unpaid invoices in this matter", "billing:read"],
  ],
};

export function suggestionsFor(schema: Schema, page: string | undefined, permissions: string[]): string[] {
  const route = matchRoute(routesFor(schema), page)?.route;
  const key = route && mayOpen(route, permissions) ? route.key : "";
  const listed = findRecord(schema, key)?.plural;
  const fitting: Suggestion[] = ON_PAGE[key] ?? (listed ? [[`How many ${listed} are there?`]] : ANYWHERE);
  const allowed = fitting.filter(([, needs = "matters:read"]) => permissions.includes(needs));
  return [...allowed.slice(0, MOST).map(([question]) => question), "What can you do?"];
}
