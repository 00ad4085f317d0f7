import { createBrowserRouter, type RouteObject } from "react-router";
import { ROUTES } from "../../practice/routes.ts";
import { RECORDS } from "../../schema/registry.ts";
import { adminRoutes } from "../admin/routes.tsx";
import { CAUSE_LIST_PATH } from "../cause-list/query.ts";
import { CauseListPage } from "../pages/cause-list.tsx";
import { HomePage } from "../pages/home.tsx";
import { ListPage } from "../pages/list.tsx";
import { Crashed, NotFound } from "../pages/problems.tsx";
import { RecordPage } from "../pages/record.tsx";
import { SignInPage } from "../pages/sign-in.tsx";
import { writesRoutes } from "../writes/routes.tsx";
import { Layout } from "./layout.tsx";
import { SignedIn } from "./signed-in.tsx";

const recordRoutes = RECORDS.flatMap((record): RouteObject[] => [
  { path: `/${record.name}`, element: <ListPage key={record.name} record={record} /> },
  ...ROUTES.filter(({ entity_type }) => record.entity && entity_type === record.entity).map(({ path }) => ({
    path,
    element: <RecordPage key={record.name} record={record} />,
  })),
]);

const pages: RouteObject[] = [
  { path: "/", element: <HomePage /> },
  { path: CAUSE_LIST_PATH, element: <CauseListPage /> },
  ...recordRoutes,
  ...adminRoutes,
  ...writesRoutes,
  { path: "*", element: <NotFound /> },
];

export const router = createBrowserRouter([
  { path: "/sign-in", element: <SignInPage /> },
  {
    element: (
      <SignedIn>
        <Layout />
      </SignedIn>
    ),
    errorElement: <Crashed />,
    children: [{ errorElement: <Crashed />, children: pages }],
  },
]);
