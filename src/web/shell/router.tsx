import type { ReactNode } from "react";
import { createBrowserRouter, type RouteObject, useParams } from "react-router";
import { NOTIFICATIONS_PATH } from "../../contracts/endpoints/notifications.ts";
import { findRecord } from "../../schema/schema.ts";
import { adminRoutes } from "../admin/routes.tsx";
import { CAUSE_LIST_PATH } from "../cause-list/query.ts";
import { FollowsSchema } from "../follows-schema.tsx";
import { ReportPage } from "../pages/billing/report-page.tsx";
import { CauseListPage } from "../pages/cause-list.tsx";
import { courtRoutes } from "../pages/court/routes.tsx";
import { HomePage } from "../pages/home.tsx";
import { ListPage } from "../pages/list.tsx";
import { NotificationsPage } from "../pages/notifications/page.tsx";
import { Crashed, NotFound } from "../pages/problems.tsx";
import { RecordPage } from "../pages/record.tsx";
import { useSchema } from "../schema.ts";
import { SignInPage } from "../sign-in/page.tsx";
import { writesRoutes } from "../writes/routes.tsx";
import { Layout } from "./layout.tsx";
import { SignedIn } from "./signed-in.tsx";

/** Which record types there are is known only once someone has signed in. */
function OfRecordType({ page: Page }: { page: typeof ListPage }): ReactNode {
  const { record: name, id } = useParams();
  const record = findRecord(useSchema(), name);
  if (!record) return <NotFound />;
  return (
    <FollowsSchema key={`${name}/${id}`} fallback={<Crashed />}>
      <Page record={record} />
    </FollowsSchema>
  );
}

const pages: RouteObject[] = [
  { path: "/", element: <HomePage /> },
  { path: CAUSE_LIST_PATH, element: <CauseListPage /> },
  { path: "/reports/:report", element: <ReportPage /> },
  { path: "/:record", element: <OfRecordType page={ListPage} /> },
  { path: "/:record/:id", element: <OfRecordType page={RecordPage} /> },
  ...courtRoutes,
  { path: NOTIFICATIONS_PATH, element: <NotificationsPage /> },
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
