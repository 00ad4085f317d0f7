import type { Route } from "../../answers/catalog/route.ts";

export const COURT_PATHS = {
  before: "/before-court",
  after: "/after-court",
  holidays: "/holidays",
  rules: "/deadline-rules",
};

export const COURT_ROUTES: Route[] = [
  {
    key: "before_court",
    path: COURT_PATHS.before,
    title: "Before court",
    description: "It takes a day's halls, item numbers and counsel, in one grid.",
    required_permission: "matters:write",
  },
  {
    key: "after_court",
    path: COURT_PATHS.after,
    title: "After court",
    description: "It takes the outcome and next date of today's hearings, and of those that were never updated.",
    required_permission: "matters:write",
  },
  {
    key: "holidays",
    path: COURT_PATHS.holidays,
    title: "Holidays",
    description: "It keeps the firm's list of court holidays. A date on one of them draws a warning.",
    required_permission: "matters:read",
  },
  {
    key: "deadline_rules",
    path: COURT_PATHS.rules,
    title: "Deadline rules",
    description: "It keeps the firm's own rules for counting a due date.",
    required_permission: "matters:read",
  },
];
