import sql, { empty, raw, type Sql } from "sql-template-tag";
import { findRecord, recordNamed } from "../../schema/schema.ts";
import { mayRead } from "../../schema/shown.ts";
import { storageOf, storedFields } from "../../schema/storage.ts";
import { parentLink } from "../../schema/writable.ts";
import { isPlace, type Place, placeFrom } from "../../store/places.ts";
import type { Session } from "../session.ts";
import type { Stored, Values } from "./change.ts";
import { noSuch } from "./problems.ts";

/** Picks one record in its table or its twin. */
export function isRow(record: string, id: string): Sql {
  const { type } = storageOf({ name: record });
  return sql`id = ${id}::text ${type ? sql`and type = ${type}::text` : empty}`;
}

/** As text, since a number in JSON would lose its paise. */
const VALUES = raw("(select jsonb_object_agg(key, value) from jsonb_each_text(flat_values(to_jsonb(r))))");

/** With each stored field that the caller may read. */
export async function findRow(
  { tx, schema, authority }: Session,
  record: string,
  id: string,
): Promise<Stored | undefined> {
  const type = findRecord(schema, record);
  if (!type) return undefined;
  const { table, twin } = storageOf(type);
  const fields = storedFields(type).filter(({ field }) => mayRead(field, authority.permissions));
  const from = async (name: string) =>
    (
      await tx.rows<Pick<Stored, "version" | "values">>(
        sql`select version, ${VALUES} as values from ${raw(name)} r where ${isRow(record, id)}`,
      )
    )[0];
  const row = await from(table);
  if (!row) return undefined;
  const guarded = fields.some(({ isGuarded }) => isGuarded) ? await from(twin) : undefined;
  const values = fields.map(({ name, isGuarded }) => [name, (isGuarded ? guarded : row)?.values[name] ?? null]);
  return { record, id, version: row.version, twin_version: guarded?.version, values: Object.fromEntries(values) };
}

/** Whether a record that was made in Atlas has been found in a file that did not have it from Atlas. */
export async function isListedInFile({ tx }: Session, record: string, id: string): Promise<boolean> {
  const table = raw(storageOf({ name: record }).table);
  return (await tx.rows(sql`select from ${table} where ${isRow(record, id)} and listed_in <> '{}'`)).length > 0;
}

/** `field` is the one that named it, if any did. */
export async function loadRow(session: Session, record: string, id: string, field?: string): Promise<Stored> {
  const row = await findRow(session, record, id);
  if (!row) throw noSuch(recordNamed(session.schema, record).singular, field);
  return row;
}

/** A record that may not have been added yet. */
export type Row = Pick<Stored, "record" | "id" | "values"> & Partial<Stored>;

/** A record, then what it belongs to, and so on up. */
export async function lineageOf(session: Session, row: Row): Promise<Row[]> {
  const record = recordNamed(session.schema, row.record);
  const link = parentLink(session.schema, record);
  const parentId = link && row.values[link];
  if (!record.parent || !parentId) return [row];
  return [row, ...(await lineageOf(session, await loadRow(session, record.parent, parentId, link)))];
}

export interface Placed {
  place: Place;
  /** The nearest of the record and its parents that has barriers around it, or else the record. */
  subject: Row;
}

export async function locate(session: Session, row: Row): Promise<Placed> {
  const lineage = await lineageOf(session, row);
  const linkTo = ({ record }: Row): string => `${recordNamed(session.schema, record).entity}_id`;
  const links: Values = Object.fromEntries(lineage.map((one) => [linkTo(one), one.id]));
  return { place: placeFrom(row.id, links), subject: lineage.find((one) => isPlace(linkTo(one))) ?? row };
}
