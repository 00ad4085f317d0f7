import type { Report, ReportName, ReportScope } from "../../contracts/report.ts";
import { ageing } from "./ageing.ts";
import { bill } from "./bill.ts";
import { ledger } from "./ledger.ts";
import type { Books, Builder } from "./parts.ts";
import { reminder } from "./reminder.ts";
import { status } from "./status.ts";
import { tds } from "./tds.ts";
import { unbilled } from "./unbilled.ts";

const BUILDERS: Record<ReportName, Builder> = { ledger, ageing, tds, unbilled, bill, reminder, status };

export async function buildReport(name: ReportName, scope: ReportScope, books: Books): Promise<Report> {
  const { address, registrations } = books.letterhead;
  const from = [books.name, address, registrations].filter(Boolean);
  return { from, to: [], facts: [], closing: [], ...(await BUILDERS[name](books, scope)) };
}
