import sql, { raw } from "sql-template-tag";
import { MAX_SYNC_RECORDS, type SyncBatch, type SyncResult } from "../contracts/endpoints/sync.ts";
import { AtlasError } from "../contracts/errors.ts";
import { TABLE_NAMES, type TableName } from "../contracts/firm-records.ts";
import { type Database, jsonb, type Transaction } from "../store/database.ts";
import { columnNames, isLink, singular } from "./import/columns.ts";
import { Findings } from "./import/findings.ts";
import { type AccessChange, checkAdminRemains, hasAdmin } from "./import/load/access.ts";
import { audit } from "./import/load/audit.ts";
import { asFirmLoader } from "./import/load/firm.ts";
import { load } from "./import/load/load.ts";
import { isSameRecord } from "./import/load/staging.ts";
import { rejection } from "./import/report.ts";
import { recordSources } from "./import/source.ts";
import { clean } from "./import/values/text.ts";

const OF_A_MATTER = TABLE_NAMES.filter((table) => !isLink(table) && columnNames(table).includes("matter_id"));

/** Applies a host system's batch, all or nothing. Sending it again changes nothing more. */
export async function sync(db: Database, firmId: number, batch: SyncBatch): Promise<SyncResult> {
  const size = [batch.upsert, batch.delete].flatMap(Object.values).reduce((sum, list) => sum + list.length, 0);
  if (size > MAX_SYNC_RECORDS)
    throw new AtlasError("too_large", `This batch has ${size} records, and the limit is ${MAX_SYNC_RECORDS}.`);

  return asFirmLoader(db, { id: firmId }, async (tx, firm) => {
    const findings = new Findings();
    const hadAdmin = await hasAdmin(tx);
    const sources = recordSources(batch.upsert, findings);
    const { changes, access } = await load(tx, firm, sources, findings, { isBatch: true });
    const deleted: SyncResult["deleted"] = {};
    for (const table of TABLE_NAMES.toReversed()) {
      if (findings.problemCount > 0 || !batch.delete[table]) continue;
      if (isLink(table)) {
        const removed = await deleteLinks(tx, table, batch.delete[table]);
        access.push(...removed);
        deleted[table] = removed.length;
      } else deleted[table] = await deleteRecords(tx, table, batch.delete[table].map(storable), findings);
    }
    if (hadAdmin) await checkAdminRemains(tx, findings);
    if (findings.problemCount > 0) throw rejection(findings.report());
    const tables = new Set([...changes.map(({ table }) => table), ...Object.keys(deleted)]);
    await audit(tx, { firmId }, "sync", `Synced ${[...tables].join(", ") || "nothing"}`, access);
    return { changes, deleted, notices: findings.report().notices };
  });
}

/** An id as an upsert would have stored it. */
const storable = (id: string): string => Buffer.from(clean(id)).toString();

function deleteLinks(tx: Transaction, table: "matter_team" | "walls", rows: object[]): Promise<AccessChange[]> {
  const keys = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, id]) => [name, id && storable(id)])),
  );
  return tx.rows<AccessChange>(sql`
    delete from ${raw(table)} t using jsonb_to_recordset(${jsonb(keys)}) as s (user_id text, client_id text, matter_id text)
    where ${isSameRecord(table)}
    returning ${`${singular(table)} removed`}::text as change, s.user_id, s.matter_id, s.client_id`);
}

async function deleteRecords(tx: Transaction, table: TableName, ids: string[], findings: Findings): Promise<number> {
  const named = sql`any (${ids}::text[])`;
  // Their hearings, notes and audit entries still name them.
  if (table === "users")
    return (await tx.rows(sql`update users set active = false where id = ${named} and active returning 1`)).length;
  if (table === "matters")
    for (const child of OF_A_MATTER) await tx.rows(sql`delete from ${raw(child)} where matter_id = ${named}`);
  if (table === "clients") {
    const busy = await tx.rows<{ id: string }>(
      sql`select distinct client_id as id from matters where client_id = ${named}`,
    );
    for (const { id } of busy)
      findings.problem(
        { sheet: "delete.clients", row: ids.indexOf(id) + 1 },
        undefined,
        "This client still has matters.",
      );
    if (busy.length > 0) return 0;
  }
  return (await tx.rows(sql`delete from ${raw(table)} where id = ${named} returning 1`)).length;
}
