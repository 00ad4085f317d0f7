import sql, { raw } from "sql-template-tag";
import { jsonb } from "../../../store/database.ts";
import { isOfType } from "../../stored.ts";
import { named, type Table } from "../../tables.ts";
import type { Conflicts } from "./conflicts.ts";
import { eachPart } from "./parts.ts";
import type { Run } from "./run.ts";
import type { Withdrawal } from "./staging.ts";

/** What becomes of the records that a file gave once and has now taken back. */
export interface Withdrawn {
  removed: Withdrawal[];
  /** A person chose to keep these. */
  kept: Withdrawal[];
}

/** One that only the file has written goes. If anyone else has changed it, that is a conflict. */
export async function weighWithdrawals(run: Run, table: Table, conflicts: Conflicts): Promise<Withdrawn> {
  const withdrawals = run.staging.withdrawalsFrom(table);
  const outcome: Withdrawn = { removed: [], kept: [] };
  if (withdrawals.size === 0) return outcome;
  const ids = sql`any (${[...withdrawals.keys()]}::text[])`;
  const changed = new Set<string>();
  for (const { name } of eachPart(table)) {
    const rows = await run.tx.rows<{ id: string }>(sql`
      select id from ${name} t where ${isOfType(table, "t")} and id = ${ids} and (edited_in_atlas <> '{}'
        or case when created_in_atlas then file_said ?| ${fieldsOf(withdrawals)}::text[] else file_said <> '{}' end)`);
    for (const { id } of rows) changed.add(id);
  }
  const rows = await run.tx.rows<{ id: string; held: Record<string, string | null> }>(
    sql`select id, to_jsonb(t) as held from ${run.sight.visible(table)} where id = ${ids} order by id`,
  );
  for (const { id, held } of rows) {
    const withdrawal = withdrawals.get(id);
    if (!withdrawal) continue;
    const { field, _sheet, _line } = withdrawal;
    const sides = { column: named(table.columns, field), stored: held[field] ?? null, given: null };
    const stands = changed.has(id) ? conflicts.raise({ table, record: id, ...sides, _sheet, _line }) : "file";
    if (stands) outcome[stands === "file" ? "removed" : "kept"].push(withdrawal);
  }
  return outcome;
}

const fieldsOf = (withdrawals: Map<string, Withdrawal>): string[] => [
  ...new Set([...withdrawals.values()].map(({ field }) => field)),
];

export async function withdraw({ tx }: Run, table: Table, { removed, kept }: Withdrawn): Promise<void> {
  if (removed.length + kept.length === 0) return;
  const main = raw(table.storage.table);
  await tx.rows(sql`
    delete from ${main} t where ${isOfType(table, "t")} and id = any (${removed.map(({ id }) => id)}::text[])`);
  await tx.rows(sql`
    update ${main} t set file_said = file_said || jsonb_build_object(k.field, null)
    from jsonb_to_recordset(${jsonb(kept)}) as k (id text, field text) where ${isOfType(table, "t")} and t.id = k.id`);
}
