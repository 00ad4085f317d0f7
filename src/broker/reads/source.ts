import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import { z } from "zod";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { findMeasure } from "../../schema/measures.ts";
import { fieldOf, findEntity, isOwn, lineOf, originOf, recordNamed } from "../../schema/schema.ts";
import { storageOf } from "../../schema/storage.ts";
import type { Session } from "../session.ts";

/** A record type as SQL, as of the caller's today. Only names from the schema go into its text, and never a value. */
export interface Source {
  session: Session;
  record: RecordType;
  /** The record type, then those that it belongs to. Each one's table goes by its name. */
  line: RecordType[];
  id: Sql;
  /** What picks this type's rows, where its table holds several types. */
  scope: Sql[];
  /** The table, with the joins that these other parts of a statement need. */
  from(...parts: Sql[]): Sql;
  /** Those joins alone. */
  joins(...parts: Sql[]): Sql;
  column(field: string): Sql;
  measure(name: string): Sql;
  /** How many records have no value for a measure. */
  blanks(measure?: string): Sql;
  /** A declaration's SQL, with the fields that it names, and any other `{parts}`, filled in. */
  expand(owner: RecordType, expression: string, parts?: Record<string, Sql>): Sql;
}

const Today = z.iso.date();
const OWN_CASTS: Partial<Record<Field["type"], string>> = {
  date: "date",
  money: "numeric",
  number: "numeric",
  flag: "boolean",
};

const twinAlias = ({ name }: RecordType): string => `${name}_billing`;

export function sourceOf(session: Session, name: string): Source {
  const { schema, authority } = session;
  const record = recordNamed(schema, name);
  const line = lineOf(schema, record);
  const { table, type } = storageOf(record);
  const today = raw(`date '${Today.parse(authority.today)}'`);

  function expand(owner: RecordType, expression: string, parts: Record<string, Sql> = {}): Sql {
    const pieces = expression
      .split(/\{(\w+)\}/)
      .map((piece, index) => (index % 2 ? ({ ...parts, today }[piece] ?? columnOf(owner, piece)) : raw(piece)));
    return sql`(${join(pieces, "")})`;
  }

  function columnOf(holder: RecordType, called: string): Sql {
    const { record: owner, name } = originOf(schema, holder, called);
    const field = fieldOf(owner, name);
    if (field.sql) return expand(owner, field.sql);
    const alias = field.permission ? twinAlias(owner) : owner.name;
    const kept = raw(
      isOwn(name) ? `(${alias}.own ->> '${name}')::${OWN_CASTS[field.type] ?? "text"}` : `${alias}.${name}`,
    );
    // What a record only refers to may be hidden while the record is not, and then so is its id.
    const other = field.type === "ref" && !field.from ? findEntity(schema, field.entity) : undefined;
    return other ? sql`(select e.id from ${raw(other.name)} e where e.id = ${kept})` : kept;
  }

  function measure(name: string): Sql {
    const declared = findMeasure(record, name);
    if (!declared) return raw("count(*)");
    const value = columnOf(record, declared.field);
    const standing = record.struckOut ? sql`filter (where not ${columnOf(record, record.struckOut.flag)})` : empty;
    return declared.isAverage
      ? sql`coalesce(round(avg(${value}) ${standing}, 2), 0)`
      : sql`coalesce(sum(${value}) ${standing}, 0)`;
  }

  return {
    session,
    record,
    line,
    id: raw(`${name}.id`),
    scope: type ? [sql`${raw(name)}.type = ${type}::text`] : [],
    from: (...parts) => sql`${raw(table)} ${raw(name)} ${joinsFor(line, parts)}`,
    joins: (...parts) => joinsFor(line, parts),
    column: (field) => columnOf(record, field),
    measure,
    blanks(name = "count") {
      const field = findMeasure(record, name)?.field;
      return field ? sql`count(*) - count(${columnOf(record, field)})` : raw("0");
    },
    expand,
  };
}

/** PostgreSQL would drop an unused join too, but only after planning its policy. Each join leads on from the last. */
function joinsFor(line: RecordType[], parts: Sql[]): Sql {
  const used = parts.flatMap(({ strings }) => strings.join(" ").match(/\w+(?=\.)/g) ?? []);
  const furthest = line.findLastIndex((record) => used.includes(record.name) || used.includes(twinAlias(record)));
  const joins = line.slice(0, furthest + 1).flatMap((record, index) => {
    const { name, entity } = record;
    const { twin, type } = storageOf(record);
    const child = line[index - 1]?.name;
    const alias = twinAlias(record);
    const key = (of: string): string => `(${of}.firm_id, ${type ? `${of}.type, ` : ""}${of}.id)`;
    return [
      ...(child ? [`left join ${name} on ${key(name)} = (${child}.firm_id, ${child}.${entity}_id)`] : []),
      ...(used.includes(alias) ? [`left join ${twin} ${alias} on ${key(alias)} = ${key(name)}`] : []),
    ];
  });
  return joins.length ? raw(joins.join(" ")) : empty;
}
