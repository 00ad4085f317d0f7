import { formatValue, quote } from "../../answers/format.ts";
import { titleFor } from "../../answers/proposal.ts";
import { describeConditions } from "../../answers/reading.ts";
import type { Named } from "../../contracts/read.ts";
import type { Field } from "../../schema/declaration.ts";
import { toQuery } from "../../schema/params.ts";
import { Day } from "../../schema/params-schema.ts";
import { findField, type Schema } from "../../schema/schema.ts";
import { recordOf, type Span, type Stated } from "./params.ts";

type Value = NonNullable<Stated["values"]>[string];

/** What may be said beside a record's own fields. */
const BESIDE: Record<string, Field> = {
  next_date: { type: "date", label: "Next date" },
  oldest_first: { type: "flag", label: "Oldest bills first" },
  tds_percent: { type: "number", label: "TDS percent" },
};

/** All that a change would propose: "add a task (title “call Acme”, due 16 Jul 2026)". */
export function describeChange(schema: Schema, stated: Stated, names: Named[]): string {
  const { action, where = {}, values: { due_from, due_span, due_back, moved_by, moved_back, ...values } = {} } = stated;
  if (action === "undo") return "take back your last change";
  const record = recordOf(schema, stated);
  const title = action === "outcome" ? "record an outcome" : titleFor(action === "change" ? "update" : action, record);
  const which = describeConditions(schema, record, toQuery(schema, record, where).filters, names);
  const set = Object.entries(values).flatMap(([name, value]) => {
    const field = BESIDE[name] ?? findField(record, name);
    if (!field) return [];
    const [label, said] = [field.label.replace(/^\p{Lu}(?=\p{Ll})/u, lower), describeValue(field, value, names)];
    // "The same client" needs no label.
    return said.endsWith(` ${label}`) && field.type === "ref" ? said : `${label} ${said}`;
  });
  const span = typeof due_span === "object" && `${lengthOf(due_span)} ${due_back ? "before" : "after"}`;
  const from = due_from ? `the ${String(due_from).replace("_", " ")}` : "today";
  const move = typeof moved_by === "object" ? [`${lengthOf(moved_by)} ${moved_back ? "earlier" : "later"}`] : [];
  const all = [...set, ...move, ...(due_from || span ? [`due ${span || "at"} ${from}`] : [])];
  return [title.replace(/^./, lower), which, all.length > 0 && `(${all.join(", ")})`].filter(Boolean).join(" ");
}

const lengthOf = ({ count, unit }: Span): string => `${count} ${count === 1 ? unit.replace(/s$/, "") : unit}`;

const lower = (letter: string): string => letter.toLowerCase();

/** A value has not been checked against its field yet, so one that does not fit is quoted as it came. */
function describeValue(field: Field, value: Value, names: Named[]): string {
  if (typeof value === "boolean") return field.type === "flag" ? formatValue(field, value) : "none";
  const text = String(value);
  if (field.type === "ref") return text === "me" ? text : (names.find(({ id }) => id === text)?.name ?? quote(text));
  const isUnfit =
    (field.type === "date" && !Day.safeParse(text).success) || (field.type === "money" && !/^\d+(\.\d+)?$/.test(text));
  return field.type === "text" || isUnfit ? quote(text) : formatValue(field, text);
}
