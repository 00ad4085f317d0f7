import type { RouteObject } from "react-router";
import { COURT_PATHS } from "../../../practice/diary/routes.ts";
import { AfterCourtPage } from "./after-court.tsx";
import { BeforeCourtPage } from "./before-court.tsx";
import { HolidaysPage } from "./holidays.tsx";
import { DeadlineRulesPage } from "./rules.tsx";

export const courtRoutes: RouteObject[] = [
  { path: COURT_PATHS.before, element: <BeforeCourtPage /> },
  { path: COURT_PATHS.after, element: <AfterCourtPage /> },
  { path: COURT_PATHS.holidays, element: <HolidaysPage /> },
  { path: COURT_PATHS.rules, element: <DeadlineRulesPage /> },
];
