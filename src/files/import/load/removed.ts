import sql, { empty, join, raw } from "sql-template-tag";
import { stored } from "../../stored.ts";
import { counted } from "../findings.ts";
import type { Run } from "./run.ts";
import { staged } from "./staging.ts";

/**
 * Drops the staged rows of records that were removed in Atlas, so that a file which has not caught up does not bring
 * them back. One that other rows need does come back, since those would otherwise be lost.
 */
export async function passOverRemoved({ tx, staging, sight, findings }: Run, isPreview: boolean): Promise<void> {
  const withRemovals = await tx.rows<{ records: string }>(sql`select distinct records from removed_records`);
  // Last first, so that a record is not needed by children that were removed too.
  for (const table of staging.tables.toReversed()) {
    const { table: records, type = "" } = table.storage;
    if (!withRemovals.some((one) => one.records === records)) continue;
    const referring = staging.tables.flatMap((other) =>
      other.columns.filter(({ refers }) => refers === table.name).map(({ name }) => ({ other, column: raw(name) })),
    );
    const unneeded = referring
      .filter(({ other }) => !other.isLink)
      .map(({ other, column }) => sql`not exists (select from ${staged(other)} o where o.${column} = s.id)`);
    // A preview must not tell a hidden record from a new one.
    const seen = isPreview && sight.uploader ? sql`and id not in (select hidden_when_removed(records))` : empty;
    const dropped = await tx.rows<{ id: string }>(sql`
      delete from ${staged(table)} s
      where s.id in (select id from removed_records where records = ${records} and type = ${type} ${seen})
        and ${join([sql`not exists (select from ${stored(table)} t where t.id = s.id)`, ...unneeded], " and ")}
      returning s.id`);
    if (dropped.length === 0) continue;
    const ids = dropped.map(({ id }) => id);
    for (const { other, column } of referring.filter(({ other }) => other.isLink))
      await tx.rows(sql`delete from ${staged(other)} where ${column} = any(${ids}::text[])`);
    findings.notice(`Left out ${counted(ids.length, "row")} of ${table.plural}, as removed in Atlas`);
  }
}
