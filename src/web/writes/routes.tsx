import type { RouteObject } from "react-router";
import { proposalPath } from "../../contracts/proposal-path.ts";
import { AuditPage } from "./audit-page.tsx";
import { ProposalPage } from "./proposal-page.tsx";

export const writesRoutes: RouteObject[] = [
  { path: proposalPath(":id"), element: <ProposalPage /> },
  { path: "/admin/audit", element: <AuditPage /> },
];
