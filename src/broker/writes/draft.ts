import { randomUUID } from "node:crypto";
import sql, { empty, raw } from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import type { OperationName, OperationOf } from "../../contracts/operation.ts";
import type { WrittenTable } from "../../contracts/proposal.ts";
import { schemaFor } from "../../practice/schema.ts";
import { recordNamed } from "../../schema/schema.ts";
import type { Transaction } from "../../store/database.ts";
import type { Session } from "../session.ts";

export type Values = Record<string, string | null>;

/** What is written to one row. An update holds the row as it was, so that it can be checked, shown and undone. */
export type Change = { record: WrittenTable; id: string; values: Values } & (
  | { action: "add" }
  | { action: "update"; before: Values; version: number }
);

/** An operation worked out against the records as they are. Its subject is the matter or, without one, the client. */
export interface Draft {
  matter_id: string | null;
  client_id: string;
  /** Null when the draft adds its subject. */
  subject_version: number | null;
  changes: Change[];
}

export type Drafters<Name extends OperationName> = {
  [One in Name]: (session: Session, operation: OperationOf<One>) => Promise<Draft>;
};

export interface Stored {
  record: WrittenTable;
  id: string;
  version: number;
  values: Values;
}

/** A reason, fit for the asker, why the change cannot be made. */
export const obstacle = (reason: string): AtlasError => new AtlasError("conflict", reason);

export async function findRow(
  tx: Transaction,
  record: WrittenTable,
  id: string,
  { lock = false } = {},
): Promise<Stored | undefined> {
  const [row] = await tx.rows<Pick<Stored, "version" | "values">>(sql`
    select version, to_jsonb(r) - '{firm_id,id,version,words,own,own_words,restricted,created_in_atlas,edited_in_atlas}'::text[] as values
    from ${raw(record)} r where id = ${id}::text ${lock ? sql`for no key update` : empty}`);
  return row && { record, id, ...row };
}

/** A hidden record gives the same error as one that never was. */
export async function loadRow(tx: Transaction, record: WrittenTable, id: string): Promise<Stored> {
  const row = await findRow(tx, record, id);
  if (!row) throw new AtlasError("not_found", `There is no such ${recordNamed(schemaFor(), record).singular}.`);
  return row;
}

export const matterOf = (tx: Transaction, child: Stored): Promise<Stored> =>
  loadRow(tx, "matters", String(child.values.matter_id));

const given = (values: Partial<Values>): [string, string | null][] =>
  Object.entries(values).flatMap(([field, value]) => (value === undefined ? [] : [[field, value]]));

export const add = (record: WrittenTable, values: Partial<Values>): Change => ({
  action: "add",
  record,
  id: randomUUID(),
  values: Object.fromEntries(given(values)),
});

/** No change at all, when the row already has these values. */
export function update({ record, id, version, values: before }: Stored, values: Partial<Values>): Change[] {
  const differing = given(values).filter(([field, value]) => before[field] !== value);
  return differing.length
    ? [{ action: "update", record, id, version, before, values: Object.fromEntries(differing) }]
    : [];
}

export const NOTHING_TO_CHANGE = "That would change nothing.";

export function onMatter({ id, version, values }: Stored, changes: Change[], ifNone = NOTHING_TO_CHANGE): Draft {
  if (changes.length === 0) throw obstacle(ifNone);
  return { matter_id: id, client_id: String(values.client_id), subject_version: version, changes };
}

/** The row as the change leaves it. */
export const rowAfter = (change: Change): Values => ({
  ...(change.action === "update" && change.before),
  ...change.values,
});
