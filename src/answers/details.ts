import type { Read, Row } from "../contracts/read.ts";
import type { Field, RecordType } from "../schema/declaration.ts";
import { fieldOf } from "../schema/schema.ts";
import { isAdjective } from "../schema/shown.ts";
import type { Block } from "./blocks.ts";
import { capitalise, formatCell, formatDistance, formatFigureBeside } from "./format.ts";
import { flagPhrase } from "./reading.ts";

// The facts of a record, where an answer is about only a few.

/** One value in full: a date with its distance from today, and a number with its unit. Empty when there is none. */
export function valueInFull(record: RecordType, row: Row, name: string, today: string): string {
  const field = fieldOf(record, name);
  const [value, cell] = [String(row[name]), formatCell(record, row, name)];
  if (cell && field.type === "date") return `${cell} (${formatDistance(value, today)})`;
  // Its label is beside it, so "high priority" is only "high", and "Hours: 5" needs no unit.
  if (field.type === "option") return cell.replace(` ${field.label.toLowerCase()}`, "");
  if (!cell || field.type !== "number") return cell;
  return formatFigureBeside(field.label, field, value);
}

const labelOf = (field: Field): string => capitalise(field.label);

/** The facts that were asked for, each as a sentence. */
export function askedFacts(record: RecordType, row: Row, names: string[], today: string): string {
  const sentence = (name: string): string => {
    const field = fieldOf(record, name);
    const value = row[name];
    if (isAdjective(field) && typeof value === "boolean")
      return `${field.from ? "It is one" : "It is"} ${flagPhrase(field, !value)}.`;
    return `${labelOf(field)}: ${valueInFull(record, row, name, today) || "none recorded"}`.replace(/\.?$/, ".");
  };
  return names.map(sentence).join(" ");
}

/** Those of these fields that a row has a value for. A flag such as "overdue" is said only where it is so. */
export function heldFacts(record: RecordType, row: Row, names: string[], today: string): string[] {
  return names.flatMap((name) => {
    const field = fieldOf(record, name);
    if (isAdjective(field)) return row[name] === true ? capitalise(flagPhrase(field, false)) : [];
    const value = valueInFull(record, row, name, today);
    return value ? `${labelOf(field)}: ${value}` : [];
  });
}

/** An item for each record: what was asked for, unless a sentence has `said` it, and then all else that it holds. */
export function detailList(record: RecordType, { query, rows, details = [], today }: Read, said: string[] = []): Block {
  const asked = (query.show ?? []).filter((name) => !said.includes(name));
  const heading = record.entity && !record.key.every((name) => said.includes(name)) ? record.key : [];
  const rest = details.filter((name) => ![...heading, ...asked, ...said].includes(name));
  const item = (row: Row): string =>
    [
      heading.length ? `${heading.map((name) => formatCell(record, row, name)).join(" · ")}.` : "",
      askedFacts(record, row, asked, today),
      heldFacts(record, row, rest, today).join("; "),
    ]
      .filter(Boolean)
      .join(" ");
  return { type: "list", items: rows.map(item) };
}
