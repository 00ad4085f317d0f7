import sql, { join, raw } from "sql-template-tag";
import { capitalise, nounFor } from "../../answers/format.ts";
import type { Completion } from "../../contracts/dock.ts";
import { entityNamed, labelIn, nameIn } from "../names/entities.ts";
import { beginning } from "../names/lexemes.ts";
import type { Session } from "../session.ts";
import type { Ending } from "./complete.ts";

/** Of each kind, so many are taken from the index and put in order. More of the name narrows them. */
const MOST_FOUND = 50;

/** The visible records and colleagues whose name or number begins with the longest of these endings that any does. */
export async function completeNames(session: Session, endings: Ending[], most: number): Promise<Completion[]> {
  const { tx, schema, authority } = session;
  const kinds = [
    { type: "user", key: undefined },
    ...schema.records.flatMap(({ entity, key: [key] }) => (entity ? { type: entity, key } : [])),
  ];
  const queries = endings.map(({ text }) => beginning(authority.firmId, text));
  const selects = kinds.map(({ type, key }, order) => {
    const entity = entityNamed(schema, type);
    // A title is long and may be shared, so its number stands for it in the message.
    const text = entity.by === "title" && key ? raw(`e.${key}`) : nameIn(entity);
    return sql`
      select probe, ${type}::text as type, ${order}::integer as place, ${text}::text as text, ${labelIn(entity)} as label
      from search_ids(${queries.map(() => entity.table)}::text[], ${queries}::text[]::tsquery[], ${MOST_FOUND}::integer) found
      join ${raw(entity.table)} e on e.id = found.id`;
  });
  const found = await tx.rows<{ probe: number; type: string; text: string; label: string }>(
    sql`select * from (${join(selects, " union all ")}) named order by probe, place, label limit ${most}`,
  );
  return found.map(({ probe, type, text, label }) => ({
    kind: "name",
    start: endings[probe - 1]?.start ?? 0,
    text,
    label,
    note: capitalise(nounFor(type)),
  }));
}
