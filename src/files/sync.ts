import sql, { raw, type Sql } from "sql-template-tag";
import { readDefinedRoles } from "../access/admin/roles.ts";
import { type AccessChange, USERS, WALLED } from "../access/tables.ts";
import { MAX_SYNC_RECORDS, type SyncBatch, type SyncResult } from "../contracts/endpoints/sync.ts";
import { AtlasError, describeIssues } from "../contracts/errors.ts";
import type { ImportProblem } from "../contracts/imports.ts";
import { isOwn } from "../schema/schema.ts";
import { type Database, jsonb, type Transaction } from "../store/database.ts";
import { lockWrites } from "../store/locks.ts";
import { readOwnSchema } from "../store/own-schema.ts";
import { Findings } from "./import/findings.ts";
import { audit } from "./import/load/audit.ts";
import { checkAdminRemains, hasAdmin } from "./import/load/check.ts";
import { asFirmLoader } from "./import/load/firm.ts";
import { load } from "./import/load/load.ts";
import { isSameRecord } from "./import/load/staging.ts";
import { Vocabulary } from "./import/match/vocabulary.ts";
import { rejection } from "./import/report.ts";
import { recordSources } from "./import/source.ts";
import { clean } from "./import/values/text.ts";
import type { FileRules } from "./rules.ts";
import { isOfType, listOf, stored } from "./stored.ts";
import { syncBatchOf } from "./sync-batch.ts";
import type { Table } from "./tables.ts";

const DELETING = "delete.";

/** Applies a host system's batch, all or nothing. Sending it again changes nothing more. */
export async function sync(db: Database, rules: FileRules, firmId: number, batch: SyncBatch): Promise<SyncResult> {
  const size = [batch.upsert, batch.delete].flatMap(Object.values).reduce((sum, list) => sum + list.length, 0);
  if (size > MAX_SYNC_RECORDS)
    throw new AtlasError("too_large", `This batch has ${size} records, and the limit is ${MAX_SYNC_RECORDS}.`);

  return asFirmLoader(db, { id: firmId }, async (tx, firm) => {
    await lockWrites(tx);
    const vocabulary = new Vocabulary(rules, await readOwnSchema(tx), await readDefinedRoles(tx));
    const { tables } = vocabulary;
    checkBatch(tables, batch);
    // What a host changes is kept from a file that has not caught up.
    await tx.script("set local atlas.syncing = on");
    const findings = new Findings();
    const hadAdmin = await hasAdmin(tx);
    const sources = recordSources(batch.upsert, vocabulary, findings);
    const { changes, access } = await load(tx, firm, vocabulary, sources, findings, {
      isBatch: true,
      decisions: batch.decisions,
      overwrite: batch.overwrite,
    });
    const deleted: SyncResult["deleted"] = {};
    for (const table of tables.toReversed()) {
      const named = batch.delete[table.name];
      if (findings.problemCount > 0 || !named) continue;
      if (table.isLink) {
        const removed = await deleteLinks(tx, table, named);
        access.push(...removed);
        deleted[table.name] = removed.length;
      } else deleted[table.name] = await deleteRecords(tx, tables, table, named.map(storable), findings);
    }
    if (hadAdmin) await checkAdminRemains(tx, findings);
    if (findings.problemCount > 0) {
      const report = findings.report();
      throw rejection({ ...report, problems: report.problems.map((problem) => withId(problem, batch)) });
    }
    const touched = new Set([...changes.map(({ table }) => table), ...Object.keys(deleted)]);
    await audit(tx, { firmId }, "sync", `Synced ${[...touched].join(", ") || "nothing"}`, access);
    const { kept, resemblances } = findings;
    return { changes, deleted, kept, notices: findings.report().notices, resemblances };
  });
}

function checkBatch(tables: Table[], batch: SyncBatch): void {
  const { error } = syncBatchOf(tables).safeParse(batch);
  if (!error) return;
  const isUndeclared = error.issues.some((issue) => issue.code === "unrecognized_keys" && issue.keys.some(isOwn));
  const advice = ". Apply the schema that declares it first, with `atlas schema apply` or PUT /v1/schema.";
  throw new AtlasError("invalid", describeIssues(error) + (isUndeclared ? advice : ""));
}

/** A host knows a record by its id, and not by its place in a batch. */
function withId(problem: ImportProblem, batch: SyncBatch): ImportProblem {
  const { sheet, row = 0 } = problem;
  const record = batch.upsert[sheet]?.[row - 1];
  const id = record ? "id" in record && record.id : batch.delete[sheet.replace(DELETING, "")]?.[row - 1];
  return typeof id === "string" ? { ...problem, id } : problem;
}

/** An id as an upsert would have stored it. */
const storable = (id: unknown): string => Buffer.from(clean(String(id))).toString();

function deleteLinks(tx: Transaction, table: Table, rows: (object | string)[]): Promise<AccessChange[]> {
  const keys = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, id]) => [name, id && storable(id)])),
  );
  const columns = raw(table.identity.map(({ name }) => `${name} text`).join());
  return tx.rows<AccessChange>(sql`
    delete from ${stored(table)} t using jsonb_to_recordset(${jsonb(keys)}) as s (${columns}) where ${isSameRecord(table)}
    returning ${`${table.singular} removed`}::text as change, ${listOf("s", table.identity)}`);
}

const childrenOf = (tables: Table[], { name }: Table): { child: Table; link: Sql }[] =>
  tables.flatMap((child) => (child.parent?.refers === name ? { child, link: raw(child.parent.name) } : []));

async function deleteRecords(
  tx: Transaction,
  tables: Table[],
  table: Table,
  ids: string[],
  findings: Findings,
): Promise<number> {
  const named = sql`any (${ids}::text[])`;
  // Their records and audit entries still name them.
  if (table.name === USERS.name)
    return (await tx.rows(sql`update users set active = false where id = ${named} and active returning 1`)).length;
  // What can be walled by itself is too weighty to go along unasked.
  for (const { child, link } of childrenOf(tables, table).filter(({ child }) => child.name in WALLED)) {
    const busy = await tx.rows<{ id: string }>(
      sql`select distinct ${link} as id from ${stored(child)} t where ${link} = ${named}`,
    );
    for (const { id } of busy) {
      const place = { sheet: DELETING + table.name, row: ids.indexOf(id) + 1 };
      findings.problem(place, undefined, `This ${table.singular} still has ${child.plural}.`);
    }
    if (busy.length > 0) return 0;
  }
  return deleteWithChildren(tx, tables, table, sql`id = ${named}`);
}

async function deleteWithChildren(tx: Transaction, tables: Table[], table: Table, where: Sql): Promise<number> {
  const rows = sql`from ${raw(table.storage.table)} t where ${isOfType(table, "t")} and ${where}`;
  for (const { child, link } of childrenOf(tables, table).toReversed())
    await deleteWithChildren(tx, tables, child, sql`${link} in (select id ${rows})`);
  return (await tx.rows(sql`delete ${rows} returning 1`)).length;
}
