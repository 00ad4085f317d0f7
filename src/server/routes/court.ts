import * as api from "../../contracts/endpoints/court.ts";
import { deadlineRules, holidays } from "../../practice/diary/lists.ts";
import { type Route, route } from "../route.ts";

export const courtRoutes: Route[] = [
  route(api.listHolidays, async ({ caller }, { broker }) => ({
    holidays: await broker.inSession(caller, holidays.read),
  })),
  route(api.addHoliday, ({ caller, body }, { broker }) =>
    broker.inSession(caller, (session) => holidays.add(session, body)),
  ),
  route(api.removeHoliday, ({ caller, params }, { broker }) =>
    broker.inSession(caller, (session) => holidays.remove(session, params.id)),
  ),

  route(api.listDeadlineRules, async ({ caller }, { broker }) => ({
    rules: await broker.inSession(caller, deadlineRules.read),
  })),
  route(api.addDeadlineRule, ({ caller, body }, { broker }) =>
    broker.inSession(caller, (session) => deadlineRules.add(session, body)),
  ),
  route(api.removeDeadlineRule, ({ caller, params }, { broker }) =>
    broker.inSession(caller, (session) => deadlineRules.remove(session, params.id)),
  ),
];
