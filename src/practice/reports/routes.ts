import type { Route } from "../../answers/catalog/route.ts";
import type { ReportName, ReportScope } from "../../contracts/report.ts";

export function reportPath(name: ReportName, scope: ReportScope = {}): string {
  const given = Object.entries(scope).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  return `/reports/${name}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

const page = (name: ReportName, title: string, description: string, permission = "billing:read"): Route => ({
  key: `${name}_report`,
  path: reportPath(name),
  title,
  description,
  required_permission: permission,
});

export const REPORT_ROUTES: Route[] = [
  page("unbilled", "Unbilled", "It adds up each matter's unbilled time and expenses, and raises a bill for them."),
  page("ageing", "Ageing", "It shows what each client owes, by the days since each bill was issued."),
  page("ledger", "Ledger", "It lists one client's bills and payments, with the balance after each."),
  page("tds", "TDS", "It adds up what each client paid and withheld as tax in a financial year."),
  page("reminder", "Reminder of dues", "It is a letter that lists one client's unpaid bills, to print or download."),
  page("status", "Status report", "It tells one client where its matters stand, to print or download.", "matters:read"),
];
