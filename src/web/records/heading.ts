import { capitalise, formatCell } from "../../answers/format.ts";
import type { Row } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { fieldOf, isOwn } from "../../schema/schema.ts";

// What says which record a row is.

const LONGEST_IN_TITLE = 60;

const isLink = (record: RecordType, name: string): boolean => {
  const field = fieldOf(record, name);
  return field.type === "ref" && field.entity !== "user";
};

function isProse(record: RecordType, name: string): boolean {
  const field = fieldOf(record, name);
  // The firm's own text may all be long, and seldom is.
  return field.type === "text" && field.long === true && !isOwn(name);
}

/** A record that has a name goes by the last of its key: a title, and not the number before it. */
const nameField = ({ naming, key }: RecordType): string | undefined => naming && key.at(-1);

/** Of these columns, the one that heads a row: its name, else what it says, else what it belongs to. */
export const leadOf = (record: RecordType, columns: string[]): string | undefined =>
  [
    nameField(record),
    ...record.columns.filter((name) => name === record.searchField),
    ...record.key.filter((name) => fieldOf(record, name).type === "text"),
    ...record.columns.filter((name) => isLink(record, name)),
    ...record.key,
    ...columns,
  ].find((name) => name && columns.includes(name));

/** Of these columns, the one that links to a row's own page. A reference links elsewhere, and prose is for reading. */
export const openerOf = (record: RecordType, columns: string[]): string | undefined =>
  [nameField(record), ...record.key, ...columns].find(
    (name) => name && columns.includes(name) && !isLink(record, name) && !isProse(record, name),
  );

/** A record's name, or else its kind and its key: "Payment · 5 Jun 2026 · ₹45,000". */
export function titleOf(record: RecordType, row: Row): { title: string; field?: string } {
  const field = nameField(record);
  if (field) return { title: formatCell(record, row, field), field };
  const key = record.key
    .filter((name) => !isProse(record, name))
    .map((name) => formatCell(record, row, name))
    .filter((text) => text && text.length <= LONGEST_IN_TITLE);
  return { title: [capitalise(record.singular), ...key].join(" · ") };
}
