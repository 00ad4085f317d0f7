import type { ReactNode } from "react";
import { capitalise, formatCell } from "../../answers/format.ts";
import type { Row } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { recordPath } from "../../schema/list-path.ts";
import { fieldOf, findEntity } from "../../schema/schema.ts";
import { flagsOf } from "../../schema/shown.ts";
import { useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { Badge, type Tone } from "../ui/notice.tsx";

/** The options and flags that deserve the eye. */
const TONES = new Map<unknown, Tone>([
  ["open", "info"],
  ["on_hold", "warn"],
  ["adjourned", "warn"],
  ["high", "warn"],
  ["restricted", "warn"],
  ["overdue", "bad"],
]);

export const markedFlags = (record: RecordType): string[] => flagsOf(record, []).filter((name) => TONES.has(name));

/** The record's own page, or else its matter's. */
export const pageFor = (record: RecordType, row: Row): string | undefined =>
  (record.entity && recordPath(record.name, row.id)) ??
  (row.matter_id ? recordPath("matters", String(row.matter_id)) : undefined);

/** The column that best says which record a row is. */
export function leadOf(record: RecordType, columns: string[]): string | undefined {
  const usual = columns.filter((name) => record.columns.includes(name));
  const text = usual.find((name) => fieldOf(record, name).type === "text");
  return [record.searchField, "title", text, "matter_id", usual[0]].find((name) => usual.includes(name ?? ""));
}

interface OfRow {
  record: RecordType;
  row: Row;
}

export function Cell({ record, row, name }: OfRow & { name: string }): ReactNode {
  const schema = useSchema();
  const field = fieldOf(record, name);
  const text = formatCell(record, row, name);
  if (!text) return null;
  if (field.type === "option") {
    const tone = TONES.get(row[name]);
    return tone ? <Badge tone={tone}>{capitalise(text)}</Badge> : capitalise(text);
  }
  const other = field.type === "ref" ? findEntity(schema, field.entity) : undefined;
  const path = other && recordPath(other.name, String(row[name]));
  return path ? <Link to={path}>{other.entity === "matter" ? <MatterName name={text} /> : text}</Link> : text;
}

/** A matter is named "number · title". People know it by the title. */
function MatterName({ name }: { name: string }): ReactNode {
  const [number, ...title] = name.split(" · ");
  return (
    <>
      {title.join(" · ")} <span className="matter-number">{number}</span>
    </>
  );
}

export const Marks = ({ record, row }: OfRow): ReactNode =>
  markedFlags(record)
    .filter((name) => row[name] === true)
    .map((name) => (
      <span key={name} className="mark">
        {" "}
        <Badge tone={TONES.get(name)}>{capitalise(fieldOf(record, name).label)}</Badge>
      </span>
    ));
