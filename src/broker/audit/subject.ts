import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import type { AuditedRecord, AuditFilter } from "../../contracts/endpoints/audit.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { childrenOf, findEntity, type Schema } from "../../schema/schema.ts";
import { storageOf } from "../../schema/storage.ts";
import { isPlace, nearestOf } from "../../store/places.ts";
import { namesOf } from "../names/entities.ts";
import type { Firm } from "../session.ts";

/** The matter or client that the log is asked about. */
export interface Subject {
  named: AuditedRecord;
  /** Whether the entry whose alias is `a` is about it, or returned anything of it. */
  concerns: Sql;
  /** Whether the record with the columns `type` and `id` is it, or is in it. */
  holds: Sql;
}

type Found = { record: RecordType; ids: Sql };

function withAllUnder(schema: Schema, { record, ids }: Found): Found[] {
  const children = childrenOf(schema, record).map((child) => {
    const { table, type } = storageOf(child);
    const ofType = type ? sql`and type = ${type}::text` : empty;
    return {
      record: child,
      ids: sql`select id from ${raw(table)} where ${raw(`${record.entity}_id`)} in (${ids}) ${ofType}`,
    };
  });
  return [{ record, ids }, ...children.flatMap((child) => withAllUnder(schema, child))];
}

/** It is worked out from the records that the reader sees, so a hidden one brings no entry in. */
export async function findSubject(firm: Firm, filter: AuditFilter): Promise<Subject | undefined> {
  const { tx, schema } = firm;
  const asked = nearestOf(filter);
  const record = asked && findEntity(schema, asked.entity_type);
  if (!record) return undefined;
  if (Object.entries(filter).filter(([name, id]) => isPlace(name) && id).length > 1)
    throw new AtlasError("invalid", "Name either a client or a matter.");
  const [named] = await namesOf(firm, [asked]);
  if (!named) throw new AtlasError("not_found", `There is no such ${record.singular}.`);

  const family = withAllUnder(schema, { record, ids: sql`select ${named.id}::text as id` });
  const selects = family.map(
    ({ record: { name }, ids }) => sql`
      select ${name}::text as type, id::text from (${ids}) present
      union all select ${name}::text, merged_into(${name}, array(select id::text from (${ids}) present))`,
  );
  const found = await tx.rows<{ type: string; id: string }>(join(selects, " union all "));
  const holds = sql`type || ' ' || id = any (${found.map(({ type, id }) => `${type} ${id}`)}::text[])`;
  const isAbout = family.flatMap(({ record: { name, entity } }) => {
    const ids = found.flatMap(({ type, id }) => (type === name ? id : []));
    return isPlace(`${entity}_id`) ? sql`a.${raw(`${entity}_ids`)} && ${ids}::text[]` : [];
  });
  const returned = sql`exists (select from unnest(a.record_types, a.record_ids) r (type, id) where ${holds})`;
  const concerns = sql`(${join([...isAbout, returned], " or ")})`;
  return { named: { record: record.name, id: named.id, name: named.name }, concerns, holds };
}
