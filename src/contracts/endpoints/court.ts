import { z } from "zod";
import { DeadlineRule, DeadlineRuleInput, Holiday, HolidayInput } from "../court.ts";
import { endpoint } from "../endpoint.ts";

const Removed = z.object({ removed: z.literal(true) });

export const listHolidays = endpoint({
  method: "GET",
  path: "/v1/holidays",
  summary: "The firm's list of court holidays, in order",
  caller: "user",
  response: z.object({ holidays: z.array(Holiday) }),
});

export const addHoliday = endpoint({
  method: "POST",
  path: "/v1/holidays",
  summary: "Add a holiday or a vacation. The same days in the same court again give 409",
  caller: "user",
  body: HolidayInput,
  response: Holiday,
});

export const removeHoliday = endpoint({
  method: "DELETE",
  path: "/v1/holidays/{id}",
  summary: "Take a holiday off the list",
  caller: "user",
  response: Removed,
});

export const listDeadlineRules = endpoint({
  method: "GET",
  path: "/v1/deadline-rules",
  summary: "The firm's own rules for counting deadlines, by name",
  caller: "user",
  response: z.object({ rules: z.array(DeadlineRule) }),
});

export const addDeadlineRule = endpoint({
  method: "POST",
  path: "/v1/deadline-rules",
  summary: "Save a rule. A name that is taken gives 409",
  caller: "user",
  body: DeadlineRuleInput,
  response: DeadlineRule,
});

export const removeDeadlineRule = endpoint({
  method: "DELETE",
  path: "/v1/deadline-rules/{id}",
  summary: "Remove a rule. Dates that were counted by it stay as they are",
  caller: "user",
  response: Removed,
});
