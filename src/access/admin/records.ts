import sql, { raw, type Sql } from "sql-template-tag";
import { type Entity, labelIn, USER, withDistinctLabels } from "../../broker/names/entities.ts";
import { type Labelled, MAX_MATCHES, type Matches } from "../../contracts/admin.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { CLIENT_NAMING, MATTER_NAMING } from "../naming.ts";
import { type Actor, inspect } from "./session.ts";

/** What a wall can go around. */
export type Kind = "client" | "matter";

export interface Subject extends Labelled {
  /** For the audit log, which withholds an entry from an admin who may not see these. */
  touched: { client_ids: string[]; matter_ids: string[] };
}

const ENTITIES: Record<Kind | "user", Entity> = {
  user: USER,
  client: { ...CLIENT_NAMING, table: "clients" },
  matter: { ...MATTER_NAMING, table: "matters" },
};

/** Of the row whose alias is `e`. */
export const labelOf = (kind: Kind | "user"): Sql => labelIn(ENTITIES[kind]);
export const tableOf = (kind: Kind | "user"): Sql => sql`${raw(ENTITIES[kind].table)} e`;

/** A hidden record is refused exactly as one that never existed. */
export async function readSubject(tx: Transaction, kind: Kind, id: string): Promise<Subject> {
  const [found] = await tx.rows<{ label: string; client_id: string }>(sql`
    select ${labelOf(kind)} as label, ${raw(kind === "client" ? "e.id" : "e.client_id")} as client_id
    from ${tableOf(kind)} where e.id = ${id}::text`);
  if (!found) throw new AtlasError("not_found", `There is no such ${kind}.`);
  const touched = { client_ids: [found.client_id], matter_ids: kind === "matter" ? [id] : [] };
  return { id, label: found.label, touched };
}

export const findRecords = (
  db: Database,
  actor: Actor,
  kind: Kind,
  { search = "", restricted }: { search?: string; restricted?: boolean },
): Promise<Matches> =>
  inspect(db, actor, async (tx) => {
    const patterns = search.split(/\s+/).map((word) => `%${word.replace(/[\\%_]/g, "\\$&")}%`);
    const rows = await tx.rows<Labelled & { count: number }>(sql`
      select e.id, ${labelOf(kind)} as label, count(*) over ()::integer as count from ${tableOf(kind)}
      where concat_ws(' ', ${labelOf(kind)}, ${raw(kind === "matter" ? "e.case_number" : "null")}) ilike all (${patterns}::text[])
        and ${restricted === undefined ? sql`true` : sql`e.restricted = ${restricted}`}
      order by natural_order(${labelOf(kind)}), e.id limit ${MAX_MATCHES}`);
    return { count: rows[0]?.count ?? 0, matches: withDistinctLabels(rows.map(({ id, label }) => ({ id, label }))) };
  });
