import type { RouteObject } from "react-router";
import { UpdateTemplatePage } from "../client-update/template-page.tsx";
import { BackupsPage } from "./backups/page.tsx";
import { DuplicatesPage } from "./duplicates/page.tsx";
import { FieldsPage } from "./fields/page.tsx";
import { ImportPage } from "./import/page.tsx";
import { PeoplePage } from "./people/page.tsx";
import { TeachingPage } from "./teaching/page.tsx";
import "./admin.css";

export const adminRoutes: RouteObject[] = [
  { path: "/admin/people", element: <PeoplePage /> },
  { path: "/admin/fields", element: <FieldsPage /> },
  { path: "/admin/import", element: <ImportPage /> },
  { path: "/admin/duplicates", element: <DuplicatesPage /> },
  { path: "/admin/teaching", element: <TeachingPage /> },
  { path: "/admin/client-update", element: <UpdateTemplatePage /> },
  { path: "/admin/backups", element: <BackupsPage /> },
];
