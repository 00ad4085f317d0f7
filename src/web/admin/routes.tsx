import type { RouteObject } from "react-router";
import { ImportPage } from "./import/page.tsx";
import { PeoplePage } from "./people/page.tsx";
import "./admin.css";

export const adminRoutes: RouteObject[] = [
  { path: "/admin/people", element: <PeoplePage /> },
  { path: "/admin/import", element: <ImportPage /> },
];
