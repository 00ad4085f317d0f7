import type { Field, RecordType } from "./declaration.ts";
import { isOwn } from "./schema.ts";

// Where a record's values are kept. migrations/110_own_values.sql makes the tables.

export interface Storage {
  table: string;
  /** Holds the values that need `billing:read`, in at most one row for each record. */
  twin: string;
  /** The firm's own types share both tables, and this is their value of the column `type`, which is in the key. */
  type?: string;
}

export function storageOf({ name }: Pick<RecordType, "name">): Storage {
  const table = isOwn(name) ? "own_records" : name;
  return { table, twin: `${table}_billing`, type: isOwn(name) ? name : undefined };
}

export interface StoredField {
  name: string;
  field: Field;
  /** Whether it is in the twin. */
  isGuarded: boolean;
  /** Whether it is text under its name in the column `own`. If not, it has a column of its name. */
  isOwn: boolean;
}

/** The fields that are kept and not worked out: those that files, forms and history deal in. */
export const storedFields = ({ fields }: Pick<RecordType, "fields">): StoredField[] =>
  Object.entries(fields).flatMap(([name, field]) =>
    field.stored ? { name, field, isGuarded: field.permission !== undefined, isOwn: isOwn(name) } : [],
  );
