import type { Query } from "../contracts/query.ts";
import type { RecordType } from "./declaration.ts";
import { withAssumptions } from "./query.ts";
import { findField, type Schema } from "./schema.ts";
import { mayRead } from "./shown.ts";

/**
 * A list of each type that hangs on one record, or refers to it. Its children are shown whole and latest first.
 * Further down there may be very many, so those lists assume what a question would, such as what is still to come.
 */
export function listsUnder(schema: Schema, owner: RecordType, id: string, granted: string[], today: string): Query[] {
  const field = `${owner.entity}_id`;
  const filters = [{ field, values: [id] }];
  return schema.records.flatMap((record): Query | [] => {
    const link = owner.entity && record !== owner && findField(record, field);
    if (!link || !mayRead(record, granted) || !mayRead(link, granted)) return [];
    if (record.parent !== owner.name) return { record: record.name, filters: withAssumptions(record, filters, today) };
    const isDated = record.sort.field === record.dateField;
    return { record: record.name, filters, ...(isDated && { sort: { ...record.sort, direction: "desc" } }) };
  });
}
