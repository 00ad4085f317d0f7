import type { Endpoint } from "../endpoint.ts";
import * as admin from "./admin.ts";
import * as audit from "./audit.ts";
import * as auth from "./auth.ts";
import * as backups from "./backups.ts";
import * as clientUpdate from "./client-update.ts";
import * as court from "./court.ts";
import * as dock from "./dock.ts";
import * as duplicates from "./duplicates.ts";
import * as fields from "./fields.ts";
import * as health from "./health.ts";
import * as imports from "./imports.ts";
import * as leaving from "./leaving.ts";
import * as mcp from "./mcp.ts";
import * as notifications from "./notifications.ts";
import * as papers from "./papers.ts";
import * as proposals from "./proposals.ts";
import * as records from "./records.ts";
import * as reference from "./reference.ts";
import * as reports from "./reports.ts";
import * as sync from "./sync.ts";
import * as teaching from "./teaching.ts";

/** In the reference's order, under its headings. */
export const ENDPOINT_FILES = {
  Dock: dock,
  Records: records,
  Papers: papers,
  Proposals: proposals,
  "Telling the client": clientUpdate,
  "Holidays and deadline rules": court,
  "Bills and reports": reports,
  "Calendar and email": notifications,
  Imports: imports,
  Sync: sync,
  Administration: admin,
  Leaving: leaving,
  Duplicates: duplicates,
  "Fields and record types": fields,
  Teaching: teaching,
  "Audit and feedback": audit,
  Backups: backups,
  "Signing in": auth,
  MCP: mcp,
  Health: health,
  Reference: reference,
};

type Named<File> = {
  [Name in keyof File]: File[Name] extends Endpoint ? { name: Name; endpoint: File[Name] } : never;
}[keyof File];
type NamedInEach<File> = File extends unknown ? Named<File> : never;

/** The name that an endpoint is exported under is public: it is its `operationId`, and its method in the client. */
export type NamedEndpoint = NamedInEach<(typeof ENDPOINT_FILES)[keyof typeof ENDPOINT_FILES]>;

const isEndpoint = (value: unknown): value is Endpoint => value instanceof Object && "caller" in value;

export const ENDPOINTS: { name: string; heading: string; endpoint: Endpoint }[] = Object.entries(
  ENDPOINT_FILES,
).flatMap(([heading, file]) =>
  Object.entries<unknown>(file).flatMap(([name, endpoint]) =>
    isEndpoint(endpoint) ? { name, heading, endpoint } : [],
  ),
);
