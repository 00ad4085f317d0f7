import { raw, type Sql } from "sql-template-tag";
import type { Filter, Query } from "../../contracts/query.ts";
import { daysBetween } from "../../language/calendar.ts";
import { findField } from "../../schema/schema.ts";
import type { Source } from "./source.ts";

const MOST_VALUES = 10;
const MOST_DAYS = 31;

/** A limit is in the text, since a kept plan would otherwise be made for a tenth of the rows. */
export const whole = (count: number): Sql => raw(String(BigInt(count)));

/** Runs one of a query's statements. */
export const run = <Row>(source: Source, { filters }: Query, statement: Sql): Promise<Row[]> =>
  source.session.tx.rows<Row>(statement, { keepsPlan: filters.every((filter) => suitsOnePlan(source, filter)) });

/**
 * Without its values, PostgreSQL takes a range for a sliver of the table and a list for ten items. Where that may be far
 * out, or a wrong guess would be multiplied by related records, the read is planned for the values that it has.
 */
function suitsOnePlan({ record }: Source, { field: name, values = [], range }: Filter): boolean {
  const field = findField(record, name);
  if (!field || values.length > MOST_VALUES) return false;
  // A kept plan would parse the words that are sought again for every row.
  if (field.type === "text" && values.length > 0) return Boolean(field.index ?? field.matches);
  if (!range) return true;
  const [from, to] = [range.gte ?? range.gt, range.lte ?? range.lt];
  return field.type === "date" && from !== undefined && to !== undefined && daysBetween(from, to) <= MOST_DAYS;
}
