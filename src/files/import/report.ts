import { AtlasError } from "../../contracts/errors.ts";
import type { ImportProblem, ImportReport, SheetReport } from "../../contracts/imports.ts";
import { isOwn } from "../../schema/schema.ts";
import { counted, describePlace, quoted } from "./findings.ts";
import { describeConflicts, describeDetails, describeTakenAsOne } from "./report-changes.ts";

const PROBLEMS_SHOWN_A_COLUMN = 50;

function describeProblem({ id, column, message, ...place }: ImportProblem): string {
  // For a built-in table the sentence stays as release 1 served it, and the id is in the details alone.
  const record = id !== undefined && isOwn(place.sheet) ? ` (id ${quoted(id)})` : "";
  return `${describePlace(place)}${record}${column ? `, column ${JSON.stringify(column)}` : ""}: ${message}`;
}

export function rejection(report: Pick<ImportReport, "problems" | "problem_count">): AtlasError {
  const [first] = report.problems;
  const found = `Nothing was saved, because of ${counted(report.problem_count, "problem")}.`;
  const example = first ? `${report.problem_count > 1 ? " The first:" : ""} ${describeProblem(first)}` : "";
  return new AtlasError("invalid", found + example, report);
}

function describeSheet({ name, table, rows, columns, labels }: SheetReport, tables: Map<string, string>): string[] {
  if (!table) return [`${name}: left out`];
  const listed = (title: string, items: string[]): string[] =>
    items.length ? [`  ${title}: ${items.join(", ")}`] : [];
  const headings = (test: (column: SheetReport["columns"][number]) => boolean): string[] =>
    columns.filter(test).map(({ heading }) => heading);
  return [
    `${name}: ${counted(rows, "row")} of ${tables.get(table)}`,
    ...listed(
      "matched",
      columns.flatMap(({ heading, field, new_field }) => {
        const called = field && (labels[field] ?? field);
        return called && called !== heading && !new_field ? `${heading} → ${called}` : [];
      }),
    ),
    ...listed(
      "unused",
      headings(({ field }) => !field),
    ),
    ...listed(
      "dates read day first",
      headings(({ date_order }) => date_order === "day-first"),
    ),
    ...listed(
      "dates read month first",
      headings(({ date_order }) => date_order === "month-first"),
    ),
  ];
}

/** An unknown column may hold the next dates, and the import succeeds without them. */
function adviceOn({ sheets, tables }: ImportReport): string[] {
  const columns = sheets.flatMap((sheet) => (sheet.table ? sheet.columns : []));
  const advice: [boolean, string][] = [
    [
      columns.some(({ field }) => !field),
      'An unused column is not saved. To use one, say what it holds: --map "HEADING=next date".',
    ],
    [
      columns.some(({ new_field }) => new_field),
      'In place of a new field: --map "HEADING=next date" for one that there is, "HEADING=own:text" for another type, or "HEADING=ignore".',
    ],
    [tables.some(({ is_new }) => is_new), 'In place of a new record type: --sheet "NAME=TABLE", or "NAME=ignore".'],
  ];
  return advice.flatMap(([applies, text]) => (applies ? text : []));
}

/** The report as the command line prints it, but for the problems. */
export function describeReport(report: ImportReport): string {
  const { sheets, changes, notices } = report;
  const tables = new Map(report.tables.map(({ name, label }) => [name, label]));
  const called = (table: string): string => (isOwn(table) ? (tables.get(table) ?? table) : table);
  const width = Math.max(12, ...changes.map(({ table }) => called(table).length));
  const figures = (cells: (string | number)[]): string =>
    cells.map((cell, index) => (index ? cell.toLocaleString("en-IN").padStart(11) : `${cell}`.padEnd(width))).join("");
  const counts = ["added", "updated", "unchanged", "removed"] as const;
  const shown = counts.filter((count) => changes.some((made) => made[count] !== undefined));
  const table = changes.map((made) => figures([called(made.table), ...shown.map((count) => made[count] ?? 0)]));
  return [
    sheets.flatMap((sheet) => describeSheet(sheet, tables)),
    table.length ? [figures(["", ...shown]), ...table] : [],
    describeDetails(report),
    describeTakenAsOne(report),
    notices,
    describeConflicts(report),
    adviceOn(report),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** One column that is wrong all the way down must not push the other problems off the screen. */
export function describeProblems({ problems, problem_count }: ImportReport): string {
  const counts = new Map<string, number>();
  const shown = problems.filter(({ sheet, column }) => {
    const key = `${sheet}\n${column}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) ?? 0) <= PROBLEMS_SHOWN_A_COLUMN;
  });
  const more = problem_count - shown.length;
  return [
    ...shown.map(describeProblem),
    ...(more ? [`… and ${counted(more, "more problem")}; --json lists more.`] : []),
  ].join("\n");
}
