import { AtlasError } from "../contracts/errors.ts";
import type { Filter, Query } from "../contracts/query.ts";
import * as declared from "../practice/records.ts";
import type { Field, RecordType } from "./record-type.ts";

export const RECORDS: RecordType[] = Object.values(declared);

export const findRecord = (name: string): RecordType | undefined => RECORDS.find((record) => record.name === name);

export function recordNamed(name: string): RecordType {
  const record = findRecord(name);
  if (!record) throw new AtlasError("invalid", `There is no record type "${name}".`);
  return record;
}

export const findField = (record: RecordType, name: string): Field | undefined =>
  Object.hasOwn(record.fields, name) ? record.fields[name] : undefined;

export function fieldOf(record: RecordType, name: string): Field {
  const field = findField(record, name);
  if (!field) throw new AtlasError("invalid", `A ${record.singular} has no field "${name}".`);
  return field;
}

/** The records that a condition can reach: a client's matters, and all else that hangs on the same matters. */
export function relatedTo(record: RecordType): RecordType[] {
  const parents = Object.values(record.fields).map((field) => field.from);
  return RECORDS.filter((other) => other !== record && !parents.includes(other.name));
}

/** In a row, the name that goes with a reference: `client` beside `client_id`. */
export const nameKey = (field: string): string => field.replace(/_id$/, "");

export function withAssumptions(record: RecordType, filters: Filter[], today: string): Filter[] {
  const { assumes } = record;
  if (!assumes || filters.some(({ field }) => assumes.unless.includes(field))) return filters;
  return [...filters, assumes.filter(today)];
}

/** A condition on invoices needs the permission to read them, whichever record is being listed. */
export function permissionsFor(query: Query): string[] {
  const reached = query.filters.flatMap(({ field }) => findRecord(field) ?? []);
  return [...new Set([recordNamed(query.record), ...reached].map(({ permission }) => permission))];
}

/** The fields that a table of this query's rows shows, in order. */
export function columnsFor(query: Query): string[] {
  const sorted = query.sort && !query.groupBy ? [query.sort.field] : [];
  return [...new Set([...recordNamed(query.record).columns, ...sorted, ...(query.show ?? [])])];
}
