import sql, { type Sql } from "sql-template-tag";
import { AtlasError } from "../../../contracts/errors.ts";
import type { Table } from "../../tables.ts";
import type { Run } from "../load/run.ts";

export type Undoing = Omit<Run, "staging" | "decisions" | "afterMerge">;

/** It does not say which, for the record may be hidden by now. */
export const TOUCHED = "A record of this import has been changed or used since";

/** The step that holds the import's answers of "same", and the table that they are in. */
export const ANSWERS = "former_identities";

export const tooLate = (why: string): AtlasError =>
  new AtlasError("conflict", `${why}, so the import can no longer be undone.`);

/** Selects the ids of the records that the last import added. */
export const addedTo = ({ name }: Pick<Table, "name">): Sql =>
  sql`select unnest(ids) collate "C" from import_steps where records = ${name} and action = 'added'`;

/** The rows that the last import noted, as `holder` had them. It needs an alias. */
export const noted = ({ name }: Table, holder: Sql, action: "added" | "changed" | "removed"): Sql => sql`(
  select r.* from import_steps, jsonb_populate_recordset(null::${holder}, held) r
  where records = ${name} and holder = ${holder.text} and action = ${action})`;

export async function any({ tx }: Undoing, query: Sql): Promise<boolean> {
  return (await tx.rows(sql`${query} limit 1`)).length > 0;
}
