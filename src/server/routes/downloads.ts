import { formatCount } from "../../answers/format.ts";
import { wordUnmatched } from "../../answers/read.ts";
import { DownloadFormat, downloadRecords, MAX_DOWNLOAD_ROWS } from "../../contracts/endpoints/records.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Read } from "../../contracts/read.ts";
import { fromSearch } from "../../schema/list-path.ts";
import { shownFields } from "../../schema/shown.ts";
import { describeCaller } from "../me.ts";
import { checkColumns, readRecords, recordInPath } from "../read-records.ts";
import { type Route, route } from "../route.ts";

export const downloadRoutes: Route[] = [
  route(
    downloadRecords,
    async ({ caller, params, request }, services) => {
      const { schema, authority } = await services.broker.describe(caller);
      const record = recordInPath(schema, params.record);
      const { data: format } = DownloadFormat.safeParse(params.format);
      if (!format) throw new AtlasError("not_found", `The formats are ${DownloadFormat.options.join(", ")}.`);
      const { FORMATS } = await import("../../practice/downloads.ts");
      const { mediaType, widen, write } = FORMATS[format];
      const search = new URL(request.url).searchParams;
      const chosen = checkColumns(record, search.getAll("column"), authority.permissions);
      search.delete("column");
      const columns = chosen.length ? chosen : undefined;
      const query = widen(
        fromSearch(schema, record, search),
        record,
        columns ?? shownFields(record, authority.permissions),
      );

      const first = (action: "page" | "export", size: number): Promise<Read> =>
        readRecords(services, caller, query, { action, page: { offset: 0, size } }).then(assertWhole);
      // Counted first, so that a download which is refused is neither read nor logged as an export.
      await first("page", 1);
      const read = await first("export", MAX_DOWNLOAD_ROWS + 1);

      const { firm } = await describeCaller(caller, services);
      const name = `${record.name}-${read.today}.${format}`;
      return new Response(await write(schema, read, { firm, columns }), {
        headers: { "content-type": mediaType, "content-disposition": `attachment; filename="${name}"` },
      });
    },
    { heavy: "always" },
  ),
];

/** A file is passed on without the screen that explained it, so it is complete or it is not made. */
export function assertWhole(read: Read): Read {
  if (read.unmatched.length) throw new AtlasError("not_found", read.unmatched.map(wordUnmatched).join(" "));
  const size = read.query.limit ? (read.groups ?? read.rows).length : (read.group_count ?? read.count);
  if (size <= MAX_DOWNLOAD_ROWS) return read;
  throw new AtlasError(
    "too_large",
    `That is ${formatCount(size)} rows, and a download holds at most ${formatCount(MAX_DOWNLOAD_ROWS)}. Add a filter, such as a range of dates.`,
  );
}
