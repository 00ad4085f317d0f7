import type { ReactNode } from "react";
import { capitalise, formatCell } from "../../answers/format.ts";
import type { Row } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { recordPath } from "../../schema/list-path.ts";
import { fieldOf, findEntity, isOwn } from "../../schema/schema.ts";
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
  ["overpaid", "warn"],
  ["cancelled", "bad"],
]);

export const markedFlags = (record: RecordType): string[] => flagsOf(record, []).filter((name) => TONES.has(name));

const LONGEST_LINE = 80;

interface OfRow {
  record: RecordType;
  row: Row;
}

export function Cell({ record, row, name }: OfRow & { name: string }): ReactNode {
  const schema = useSchema();
  const field = fieldOf(record, name);
  const text = formatCell(record, row, name);
  const other = field.type === "ref" ? findEntity(schema, field.entity) : undefined;
  if (!text) return other && other.name === record.parent ? <span className="muted">No {other.singular}</span> : null;
  if (field.type === "option" || field.type === "flag") {
    const tone = TONES.get(row[name]);
    return tone ? <Badge tone={tone}>{capitalise(text)}</Badge> : capitalise(text);
  }
  if (field.type === "text" && field.long && (!isOwn(name) || text.includes("\n") || text.length > LONGEST_LINE))
    return <span className="passage">{text}</span>;
  if (field.type === "number" && field.unit && !field.label.toLowerCase().includes(field.unit))
    return `${text} ${text === "1" ? field.unit.replace(/s$/, "") : field.unit}`;
  if (!other) return text;
  return (
    <Link to={recordPath(other.name, String(row[name]))}>
      {other.naming?.by === "title" ? <TitleFirst name={text} /> : text}
    </Link>
  );
}

/** Such a record is named "number · title". People know it by the title. */
function TitleFirst({ name }: { name: string }): ReactNode {
  const [number, ...title] = name.split(" · ");
  return (
    <>
      {title.join(" · ")} <span className="record-number">{number}</span>
    </>
  );
}

/** A value as the link to its record's page. Without a value, the link says so in words. */
export function OwnLink({ record, row, name }: OfRow & { name?: string }): ReactNode {
  const text = name && formatCell(record, row, name);
  return (
    <Link to={recordPath(record.name, row.id)} className={text ? undefined : "muted"}>
      {text || `View ${record.singular}`}
    </Link>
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
