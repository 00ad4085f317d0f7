import sql from "sql-template-tag";
import { nameIn } from "../../broker/names/entities.ts";
import type { Labelled } from "../../contracts/admin.ts";
import type { Database } from "../../store/database.ts";
import { MATTER_NAMING } from "../naming.ts";
import { SEES_MATTER } from "./teams.ts";

export interface Stranded extends Labelled {
  /** The commands with which an operator gives it to someone. */
  remedy: string[];
}

const quoted = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/**
 * The restricted matters that nobody on their teams can see any more, or only those that `member` is on. It is for the
 * operator alone: an admin who was told would learn that they exist.
 */
export async function findStranded(db: Database, firmId: number, member?: string): Promise<Stranded[]> {
  const found = await db.asLoader(firmId, (tx) =>
    tx.rows<Labelled & { slug: string; holder: string | null }>(sql`
      select m.id, ${nameIn({ ...MATTER_NAMING, table: "matters" }, "m")} as label, (select slug from firms) as slug,
        coalesce(${member ?? null}::text, (select id from users where id = m.responsible_id and not active)) as holder
      from matters m
      where m.restricted
        and not exists (select from matter_team o join users u on u.id = o.user_id where o.matter_id = m.id and ${SEES_MATTER})
        and (${member ?? null}::text is null or m.id in (select matter_id from matter_team where user_id = ${member ?? null}))
      order by label, m.id`),
  );
  return found.map(({ id, label, slug, holder }) => {
    const where = `--firm ${quoted(slug)} --matter ${quoted(id)}`;
    const handOver = holder ? [`atlas user hand-over ${where} --user ${quoted(holder)} --to ADDRESS`] : [];
    return { id, label, remedy: [`atlas team add ${where} --user ADDRESS`, ...handOver] };
  });
}
