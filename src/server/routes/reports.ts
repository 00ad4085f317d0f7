import { changeLetterhead } from "../../broker/letterhead.ts";
import { MAX_DOWNLOAD_ROWS } from "../../contracts/endpoints/records.ts";
import { downloadReport, getLetterhead, getReport, setLetterhead } from "../../contracts/endpoints/reports.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { type Report, ReportFormat, ReportName, type ReportScope } from "../../contracts/report.ts";
import type { Identity } from "../../store/database.ts";
import { readLetterhead } from "../../store/letterhead.ts";
import { readRecords } from "../read-records.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";
import { assertWhole } from "./downloads.ts";

interface Asking {
  caller: Identity;
  params: { report: string };
  query: ReportScope;
}

/** A report has no SQL of its own. It lays out queries that run as the Dock's do, and are logged as `action`. */
async function reportFor(
  { caller, params, query }: Asking,
  services: Services,
  action: "page" | "export",
): Promise<Report> {
  const { data: name } = ReportName.safeParse(params.report);
  if (!name) throw new AtlasError("not_found", `The reports are ${ReportName.options.join(", ")}.`);
  const { buildReport } = await import("../../practice/reports/reports.ts");
  const firm = await services.broker.inSession(caller, async ({ tx, schema, authority }) => ({
    schema,
    today: authority.today,
    name: authority.firmName,
    letterhead: await readLetterhead(tx),
  }));
  const page = { offset: 0, size: MAX_DOWNLOAD_ROWS + 1 };
  return buildReport(name, query, {
    ...firm,
    read: (asked) => readRecords(services, caller, asked, { action, page }).then(assertWhole),
  });
}

export const reportRoutes: Route[] = [
  route(getReport, (call, services) => reportFor(call, services, "page")),

  route(
    downloadReport,
    async (call, services) => {
      const { data: format } = ReportFormat.safeParse(call.params.format);
      if (!format) throw new AtlasError("not_found", `The formats are ${ReportFormat.options.join(", ")}.`);
      const { REPORT_FORMATS, fileNameOf } = await import("../../files/downloads/report.ts");
      const { mediaType, write } = REPORT_FORMATS[format];
      const report = await reportFor(call, services, "export");
      return new Response(await write(report), {
        headers: {
          "content-type": mediaType,
          "content-disposition": `attachment; filename="${fileNameOf(report)}.${format}"`,
        },
      });
    },
    { heavy: "always" },
  ),

  route(getLetterhead, ({ caller }, { broker }) => broker.inSession(caller, ({ tx }) => readLetterhead(tx))),
  route(setLetterhead, ({ caller, body }, { broker }) =>
    broker.inSession(caller, (session) => changeLetterhead(session, body)),
  ),
];
