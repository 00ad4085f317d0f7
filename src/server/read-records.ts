import { formatCount, quote } from "../answers/format.ts";
import type { Page } from "../broker/reads/rows.ts";
import { type AmbiguousName, MAX_DOWNLOAD_ROWS } from "../contracts/endpoints/records.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { Query } from "../contracts/query.ts";
import { Digest, type Read, type Row } from "../contracts/read.ts";
import { type Params, toolIntent } from "../contracts/tools.ts";
import type { RecordType } from "../schema/declaration.ts";
import { queryIntent } from "../schema/params.ts";
import { findRecord, type Schema } from "../schema/schema.ts";
import { listableFields } from "../schema/shown.ts";
import type { Identity } from "../store/database.ts";
import type { Services } from "./services.ts";

export function recordInPath(schema: Schema, name: string): RecordType {
  const record = findRecord(schema, name);
  if (!record) throw new AtlasError("not_found", `There is no record type ${quote(name)}.`);
  return record;
}

/** Each once, in order. A field that the caller may not read is refused as one that does not exist is. */
export function checkColumns(record: RecordType, columns: string[], granted: string[]): string[] {
  const offered = listableFields(record, granted);
  const stray = columns.find((name) => !offered.includes(name));
  if (stray === undefined) return [...new Set(columns)];
  throw new AtlasError("invalid", `A list of ${record.plural} has no column ${quote(stray)}.`);
}

/** What the audit log calls a read. */
type ReadFor = "page" | "export" | "calendar" | "email";

/** Runs a query as the Dock would: the same tool, permissions, policies and audit. */
export async function readRecords(
  { broker }: Services,
  caller: Identity,
  query: Query,
  options: { action: ReadFor; page: Page },
): Promise<Read> {
  const call = await broker.callTool(caller, queryIntent(query), options);
  if (call.outcome === "denied") throw new AtlasError("forbidden", call.result.reason);
  if (call.outcome !== "needs_clarification") return call.result as Read;
  const details: AmbiguousName = { ...call.result, choices: call.choices };
  throw new AtlasError("conflict", `${quote(details.text)} is not the name of exactly one record.`, details);
}

const EVERY_ROW: Page = { offset: 0, size: MAX_DOWNLOAD_ROWS };

/** What leaves Atlas is complete, or it is not made. */
function whole<Found extends Read | Digest>(found: Found): Found {
  if (found.count <= EVERY_ROW.size) return found;
  const [count, most] = [found.count, EVERY_ROW.size].map(formatCount);
  throw new AtlasError("too_large", `That takes ${count} records, and the most is ${most}.`);
}

export const everyRow =
  (services: Services, caller: Identity, action: ReadFor) =>
  async (query: Query): Promise<Row[]> =>
    whole(await readRecords(services, caller, query, { action, page: EVERY_ROW })).rows;

/** Likewise, for a tool that answers from several reads. */
export const wholeDigest =
  ({ broker }: Services, caller: Identity, action: ReadFor) =>
  async (tool: string, params: Params): Promise<Digest> => {
    const call = await broker.callTool(caller, toolIntent(tool, params), { action, page: EVERY_ROW });
    if (call.outcome === "denied") throw new AtlasError("forbidden", call.result.reason);
    return whole(Digest.parse(call.result));
  };
