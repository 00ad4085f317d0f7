import { type Findings, quoted } from "../findings.ts";
import { money } from "../values/money.ts";
import type { LayoutColumn, OpenSheet } from "./layout.ts";
import type { Matcher } from "./matcher.ts";
import type { Candidate } from "./table.ts";

const CURRENCIES = "usd|eur|gbp|aed|sgd|aud|cad|jpy|chf|hkd|cny|sar|qar|dollars?|euros?|pounds|dirhams?|yen";
export const OTHER_CURRENCY = new RegExp(`(?:\\b(?:us|s|a|c|hk))?(?!₹|₨)\\p{Sc}|\\b(?:${CURRENCIES})\\b`, "iu");
const IN_OTHER_UNIT = new RegExp(
  `(?:\\bin|\\bcurrency:?) (?:(?:₹|rs\\.?|inr|us) ?)?(?:${OTHER_CURRENCY.source}|(?:lakhs?|lacs?|crores?|thousands|millions|['’]000s?)\\b)`,
  "iu",
);

const isOnlyCurrency = (cell: string): boolean =>
  OTHER_CURRENCY.test(cell) && /^\W*$/.test(cell.replace(OTHER_CURRENCY, ""));

/** A heading or a title may say that plain figures are not rupees. Returns false if one does. */
export function checkUnits(
  matcher: Matcher,
  { sheet, top }: OpenSheet,
  { shape, headingRow, fields }: Candidate,
  columns: LayoutColumn[],
  findings: Findings,
): boolean {
  const isMoney = (field?: string | null): field is string => shape.inputs[field ?? ""]?.read === money;
  const before = findings.problemCount;
  for (const { heading, field, isUnknown } of columns.filter(({ heading }) => OTHER_CURRENCY.test(heading))) {
    const meant = isUnknown ? matcher.builtIn(shape, heading.replace(OTHER_CURRENCY, "").replace(/\bin\b/i, "")) : null;
    if (isMoney(field) || (isMoney(meant?.field) && !fields.has(meant.field)))
      findings.problem(
        { sheet: sheet.name, row: headingRow.row },
        heading,
        "These amounts are not in rupees, and Atlas keeps rupees only. Convert them, or ignore this column.",
      );
  }
  for (const { row, cells } of columns.some(({ field }) => isMoney(field)) ? top : []) {
    const title = row < headingRow.row && cells.find((cell) => IN_OTHER_UNIT.test(cell) || isOnlyCurrency(cell));
    if (title)
      findings.problem(
        { sheet: sheet.name, row },
        undefined,
        `${quoted(title)} says that the amounts are not plain rupees. Convert them, and take this line out.`,
      );
  }
  return findings.problemCount === before;
}
