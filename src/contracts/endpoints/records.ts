import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { ErrorBody } from "../errors.ts";
import { MAX_PAGE_SIZE, PAGE_SIZE } from "../limits.ts";
import { MEDIA_TYPES } from "../media-types.ts";
import { Choice, Read } from "../read.ts";
import { Ambiguity } from "../tools.ts";

export const MAX_DOWNLOAD_ROWS = 20_000;

export const MAX_COLUMNS = 60;

export const DownloadFormat = z.enum(["csv", "xlsx", "ics"]);
export type DownloadFormat = z.infer<typeof DownloadFormat>;

/** The `details` of the 409 that answers a filter whose name may mean several records. */
export const AmbiguousName = Ambiguity.extend({ choices: z.array(Choice) });
export type AmbiguousName = z.infer<typeof AmbiguousName>;

const AMBIGUOUS = {
  description: "A name in a filter may mean several records",
  as: [z.object({ error: ErrorBody.shape.error.extend({ details: AmbiguousName }) })],
};

export const listRecords = endpoint({
  method: "GET",
  path: "/v1/records/{record}",
  summary:
    "A page of records. The other parameters are a list page's: `status=open&opened_on.gte=2026-04-01&sort=-number`",
  caller: "user",
  query: z.looseObject({
    page: z.coerce.number().int().min(1).max(1_000_000).default(1),
    page_size: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(PAGE_SIZE),
  }),
  hasFilters: true,
  response: Read,
  replies: { 409: AMBIGUOUS },
});

export const getRecord = endpoint({
  method: "GET",
  path: "/v1/records/{record}/{id}",
  summary: "One record, with all its fields that the caller may read. A hidden one gives the same 404 as a missing one",
  caller: "user",
  response: Read,
});

export const countRelated = endpoint({
  method: "GET",
  path: "/v1/records/{record}/{id}/counts",
  summary: "How many records each list on one record's page holds, by record type",
  caller: "user",
  response: z.object({ counts: z.record(z.string(), z.number()) }),
});

const Columns = z.object({ columns: z.array(z.string()).max(MAX_COLUMNS).describe("Fields, in order") });

export const chooseColumns = endpoint({
  method: "PUT",
  path: "/v1/me/columns/{record}",
  summary: "Remember the caller's columns for a list page. With none, it goes back to the usual ones",
  caller: "user",
  body: Columns,
  response: Columns,
});

export const downloadRecords = endpoint({
  method: "GET",
  path: "/v1/downloads/{record}/{format}",
  summary: `All the rows of a list, by the list's parameters, as csv, xlsx or (hearings) ics. A sheet has every field of the record, or those given as \`column=number&column=judge\`. Over ${MAX_DOWNLOAD_ROWS} rows gives 413`,
  caller: "user",
  query: z.looseObject({
    column: z
      .union([z.string(), z.array(z.string())])
      .optional()
      .describe("A field of the sheet. Repeat it for each"),
  }),
  hasFilters: true,
  response: "application/octet-stream",
  alsoGives: DownloadFormat.options.map((format) => MEDIA_TYPES[format]),
  replies: { 409: AMBIGUOUS },
});
