import sql, { join, raw } from "sql-template-tag";
import { entityTypeOf } from "../../broker/names/entities.ts";
import { selectFrom } from "../../broker/reads/conditions.ts";
import { sourceOf } from "../../broker/reads/source.ts";
import type { Session } from "../../broker/session.ts";
import type { Values } from "../../broker/writes/change.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import type { Params } from "../../contracts/tools.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { toQuery } from "../../schema/params.ts";
import { linksOf } from "../../schema/schema.ts";
import type { Stated } from "./params.ts";

/** A visible record that may be the one meant, with its links and the fields that were asked for, as text. */
export type Candidate = Values & { id: string };

/** In the order of the record's list. */
export function candidates(
  session: Session,
  record: RecordType,
  where: Params,
  fields: string[] = [],
): Promise<Candidate[]> {
  const source = sourceOf(session, record.name);
  const columns = [...new Set([...linksOf(session.schema, record), ...fields])].map(
    (name) => sql`${source.column(name)}::text as ${raw(`"${name}"`)}`,
  );
  const order = sql`order by ${source.column(record.sort.field)} ${raw(record.sort.direction)} nulls last, ${source.id}`;
  const { filters } = toQuery(session.schema, record, where);
  return session.tx.rows(selectFrom(source, join([sql`${source.id} as id`, ...columns]), filters, order));
}

/** Those that pass, unless none does. */
export function preferring<Item>(items: Item[], passes: (item: Item) => unknown): Item[] {
  const passed = items.filter(passes);
  return passed.length ? passed : items;
}

/** Several records fit, so the asker must say which. `words` are theirs, if any described it. */
export class WhichOne extends Error {
  constructor(
    readonly record: RecordType,
    readonly ids: string[],
    readonly words = "",
  ) {
    super(`Several ${record.plural} fit.`);
  }
}

/** The only one, or the one that the asker chose. Undefined if there is none. */
export function theOne(
  record: RecordType,
  found: Candidate[],
  chosen: Stated["chosen"] = {},
  words?: string,
): Candidate | undefined {
  const picked = chosen[entityTypeOf(record)];
  if (picked === undefined && found.length > 1)
    throw new WhichOne(
      record,
      found.map(({ id }) => id),
      words,
    );
  const one = found.find(({ id }) => picked === undefined || id === picked);
  // Another is never taken in the place of the one that was chosen.
  if (picked && !one) throw obstacle(`The ${record.singular} that you chose has changed since. Please ask again.`);
  return one;
}
