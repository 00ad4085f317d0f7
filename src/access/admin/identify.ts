import sql, { raw } from "sql-template-tag";
import type { Labelled } from "../../contracts/admin.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database } from "../../store/database.ts";
import { labelOf, tableOf } from "./records.ts";
import { type Actor, inspect } from "./session.ts";

const KNOWN_BY = { user: "email", client: "name", matter: "number" };

/** The id of the one record that a person means by its id, or by its address, name or number in full. */
export async function identify(db: Database, actor: Actor, kind: keyof typeof KNOWN_BY, text: string): Promise<string> {
  const column = KNOWN_BY[kind];
  const found = await inspect(db, actor, (tx) =>
    tx.rows<Labelled>(sql`
      select e.id, ${labelOf(kind)} as label from ${tableOf(kind)}
      where e.id = ${text}::text or lower(e.${raw(column)}) = lower(${text.trim()}) order by e.id`),
  );
  // An id comes first, or a record whose id is another's number could never be named.
  const meant = found.find(({ id }) => id === text) ?? (found.length === 1 ? found[0] : undefined);
  if (meant) return meant.id;
  if (!found.length) throw new AtlasError("not_found", `No ${kind} has the id or ${column} "${text}".`);
  const choices = found.map(({ id, label }) => `${id} (${label})`).join(", ");
  throw new AtlasError("invalid", `Several ${kind}s have the ${column} "${text}". Give one's id: ${choices}.`);
}
