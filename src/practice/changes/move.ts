import type { Values } from "../../broker/writes/change.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { countFrom } from "../../language/calendar.ts";
import type { RecordType } from "../../schema/declaration.ts";
import type { Span, Stated } from "./params.ts";

/** The new date of a record that is moved by a length of time. `held` are the values that it has now. */
export function movedDate({ dateField = "", singular }: RecordType, { values = {} }: Stated, held: Values): Values {
  const span = values.moved_by as Span | undefined;
  if (!span && !values.moved_back) return {};
  if (!span) throw obstacle(`Please say by how long to move the ${singular}, or give its new date.`);
  if (values[dateField] || values.due_span || values.due_from)
    throw obstacle("Give the new date or a time to move it by, and not both.");
  const from = held[dateField];
  if (!from) throw obstacle(`That ${singular} has no date to move. Please give one.`);
  return { [dateField]: countFrom(from, span, Boolean(values.moved_back)) };
}
