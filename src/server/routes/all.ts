import type { Route } from "../route.ts";
import { adminRoutes } from "./admin.ts";
import { auditRoutes } from "./audit.ts";
import { backupRoutes } from "./backups.ts";
import { clientUpdateRoutes } from "./client-update.ts";
import { courtRoutes } from "./court.ts";
import { dockRoutes } from "./dock.ts";
import { downloadRoutes } from "./downloads.ts";
import { duplicateRoutes } from "./duplicates.ts";
import { fieldRoutes } from "./fields.ts";
import { healthRoutes } from "./health.ts";
import { importRoutes } from "./imports.ts";
import { leavingRoutes } from "./leaving.ts";
import { mcpRoutes } from "./mcp.ts";
import { notificationRoutes } from "./notifications.ts";
import { oidcRoutes } from "./oidc.ts";
import { openApiRoutes } from "./openapi.ts";
import { paperRoutes } from "./papers.ts";
import { proposalRoutes } from "./proposals.ts";
import { recordRoutes } from "./records.ts";
import { reportRoutes } from "./reports.ts";
import { signInRoutes } from "./sign-in.ts";
import { syncRoutes } from "./sync.ts";
import { teachingRoutes } from "./teaching.ts";

export const ROUTES: Route[] = [
  ...adminRoutes,
  ...auditRoutes,
  ...backupRoutes,
  ...clientUpdateRoutes,
  ...courtRoutes,
  ...dockRoutes,
  ...downloadRoutes,
  ...duplicateRoutes,
  ...fieldRoutes,
  ...healthRoutes,
  ...importRoutes,
  ...leavingRoutes,
  ...mcpRoutes,
  ...notificationRoutes,
  ...oidcRoutes,
  ...openApiRoutes,
  ...paperRoutes,
  ...proposalRoutes,
  ...recordRoutes,
  ...reportRoutes,
  ...signInRoutes,
  ...syncRoutes,
  ...teachingRoutes,
];
