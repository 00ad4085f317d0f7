import sql, { raw, type Sql } from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import type { Decision, Resemblance } from "../../contracts/identity.ts";
import { type AuditEntry, appendAudit } from "../../store/audit-log.ts";
import type { Transaction } from "../../store/database.ts";
import { type Kind, labelOf } from "./records.ts";

// These run as the loader. `admin` is whoever asks, and must be the transaction's user. Without one it is an operator.

/** The tables whose records have a lasting identity, and can be merged. */
export const KINDS: Record<string, Kind | "user"> = { users: "user", clients: "client", matters: "matter" };

export function kindOf(table: string): Kind | "user" {
  const kind = Object.hasOwn(KINDS, table) && KINDS[table];
  if (!kind) throw new AtlasError("invalid", `The table must be one of ${Object.keys(KINDS).join(", ")}.`);
  return kind;
}

/** Of the row whose alias is `e`. Two users may have one name and one role, but not one address. */
export const labelIn = (table: string): Sql =>
  table === "users" ? sql`e.name || coalesce(' · ' || e.email, '')` : labelOf(kindOf(table));

const isSeen = (admin: string | undefined, table: string, id: string): Sql =>
  raw(
    admin === undefined || table === "users" ? "true" : `${id} not in (select hidden_${kindOf(table)}s('firm:admin'))`,
  );

/** Of the wall whose alias is `w`. */
export const wallIsSeen = (admin: string | undefined): Sql =>
  sql`case when w.client_id is null then ${isSeen(admin, "matters", "w.matter_id")} else ${isSeen(admin, "clients", "w.client_id")} end`;

/** The questions about records that `admin` sees both of. `among` is a table of ids. */
export async function openResemblances(
  tx: Transaction,
  admin: string | undefined,
  only?: { table: string; among: Sql },
): Promise<Resemblance[]> {
  const found: Resemblance[] = [];
  for (const table of only ? [only.table] : Object.keys(KINDS)) {
    const labelled = (id: string) => sql`(
      select json_build_object('id', e.id, 'label', ${labelIn(table)}) as labelled from ${raw(table)} e
      where e.id = ${raw(id)} and ${isSeen(admin, table, "e.id")})`;
    const rows = await tx.rows<Resemblance>(sql`
      select records as table, one.labelled as record, other.labelled as like, reason,
        borrowed_restriction or exists (
          select from walls w where borrowed_by = r.records and ${raw(`w.${kindOf(table)}_id`)} = r.id and ${wallIsSeen(admin)}) as guarded
      from resemblances r, lateral ${labelled("r.id")} one, lateral ${labelled("r.like_id")} other
      where records = ${table} and is_open and ${only ? sql`r.id in (select id from ${only.among})` : sql`true`}
      order by guarded desc, one.labelled ->> 'label', r.id, r.like_id`);
    found.push(...rows);
  }
  return found;
}

interface Identified {
  id: string;
  label: string;
  client_id?: string;
}

/** Locks it, so that nothing is added to it meanwhile. A hidden record is refused exactly as one that never existed. */
export async function lockRecord(
  tx: Transaction,
  admin: string | undefined,
  table: string,
  id: string,
): Promise<Identified> {
  const kind = kindOf(table);
  const [found] = await tx.rows<Identified>(sql`
    select id, ${labelIn(table)} as label, to_jsonb(e) ->> 'client_id' as client_id from ${raw(table)} e
    where id = ${id}::text and ${isSeen(admin, table, "e.id")}
      and id not in (select former_id from former_identities where records = 'users' and records = ${table} and former_id is not null)
    for update`);
  if (!found) throw new AtlasError("not_found", `There is no such ${kind}.`);
  return found;
}

export async function auditPair(
  tx: Transaction,
  admin: string | undefined,
  table: string,
  pair: Identified[],
  entry: Pick<AuditEntry, "tool" | "detail">,
): Promise<void> {
  const ids = pair.map(({ id }) => id);
  const [firm] = await tx.rows<{ id: number }>(sql`select current_firm() as id`);
  await appendAudit(tx, { firmId: firm?.id ?? 0, userId: admin }, [
    {
      ...{ action: "admin", outcome: "executed", ...entry, record_ids: ids, record_types: ids.map(() => table) },
      matter_ids: table === "matters" ? ids : [],
      client_ids: table === "clients" ? ids : pair.flatMap(({ client_id }) => client_id ?? []),
    },
  ]);
}

/** Closes a question. With its last one, a record gives back the barriers that it borrowed. */
export async function closeQuestion(
  tx: Transaction,
  admin: string | undefined,
  { table, id, like_id }: Omit<Decision, "same">,
): Promise<boolean> {
  const questions = sql`records = ${table} and id = ${id}::text`;
  const closed = await tx.rows(sql`
    update resemblances set is_open = false where ${questions} and like_id = ${like_id}::text and is_open returning 1`);
  const others = await tx.rows(sql`
    select from resemblances where ${questions} and is_open and like_id in (select id from ${raw(table)})`);
  if (closed.length === 0 || others.length > 0) return closed.length > 0;

  // They were never the firm's own barriers, so a file may still put up the same.
  await tx.script("set local atlas.importing = on");
  await tx.rows(sql`
    delete from walls w where borrowed_by = ${table} and ${raw(`w.${kindOf(table)}_id`)} = ${id} and ${wallIsSeen(admin)}`);
  if (table !== "matters") return true;
  const restricted = await tx.rows(sql`
    update resemblances set borrowed_restriction = false where ${questions} and borrowed_restriction returning 1`);
  if (restricted.length === 0) return true;
  await tx.rows(sql`update matters set restricted = false where id = ${id}`);
  await tx.rows(sql`delete from matter_team where borrowed_by = 'matters' and matter_id = ${id}`);
  return true;
}

export async function tellApart(tx: Transaction, admin: string | undefined, decision: Decision): Promise<void> {
  const { table, id, like_id } = decision;
  const pair = [await lockRecord(tx, admin, table, id), await lockRecord(tx, admin, table, like_id)];
  if (!(await closeQuestion(tx, admin, decision)))
    throw new AtlasError("not_found", "No question is open about these two.");
  const summary = `Decided that ${pair[0]?.label} is not ${pair[1]?.label}`;
  await auditPair(tx, admin, table, pair, { tool: "tell_apart", detail: { summary } });
}
