import type { Context } from "../../src/contracts/context.ts";
import { TODAY } from "../support/fixture.ts";

/** What the broker would tell a partner's planner of a message, which may hold a client's whole name. */
export function contextOf(message: string, client?: string): Context {
  const start = client ? message.toLowerCase().indexOf(client.toLowerCase()) : -1;
  return {
    message,
    today: TODAY,
    granted_permissions: ["matters:read", "matters:write", "billing:read", "expenses:read"],
    current_context: { records: [] },
    history: [],
    mentions:
      start < 0 ? [] : [{ entity_type: "client", start, end: start + client.length, match: "whole", is_unique: true }],
    categories: { court: ["Bombay High Court", "Supreme Court"], practice_area: ["Tax"], city: ["Pune"] },
    tool_results: [],
  };
}

/** What decides which records a call finds. A record is shown with all its facts, and a list with its count and sums. */
export function conditionsOf({ show: _show, ...params }) {
  // A hearing that has an outcome is past, and a bill that is some days overdue is overdue.
  if (params.outcome && params.date?.lt === TODAY && !params.date.gte) delete params.date;
  if (params.days_overdue && params.overdue) delete params.overdue;
  const isFigure = ["group_by", "share", "compare"].some((key) => key in params);
  const { measure, ...rest } = params;
  return measure === "count" || (!isFigure && ["billed", "outstanding"].includes(measure)) ? rest : params;
}
