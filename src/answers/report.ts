import type { ReportColumn } from "../contracts/report.ts";
import { formatDay, formatRupees } from "./format.ts";

/** Always with its paise, so that a column of amounts lines up. */
export const formatAmount = (amount: string): string => formatRupees(amount).replace(/^[^.]*$/, "$&.00");

export const isFigure = ({ type }: ReportColumn): boolean => type === "money" || type === "number";

/** A cell as it is printed. A label, such as "Total" or "0 to 30 days", stands in a column of any type. */
export function formatReportCell({ type }: ReportColumn, value = ""): string {
  if (!/^-?\d[\d.-]*$/.test(value)) return value;
  return type === "date" ? formatDay(value) : type === "money" ? formatAmount(value) : value;
}
