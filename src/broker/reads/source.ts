import sql, { raw, type Sql } from "sql-template-tag";
import { z } from "zod";
import * as tables from "../../practice/tables.ts";
import type { RecordType } from "../../schema/record-type.ts";
import { recordNamed } from "../../schema/registry.ts";
import type { Table } from "../../schema/table-type.ts";
import type { Authority } from "../authority.ts";

/** A record type with its SQL, as of the caller's today. */
export interface Source {
  record: RecordType;
  table: Table;
  authority: Authority;
  id: Sql;
  /** The table, with the joins that these other parts of a statement need. */
  from(...parts: Sql[]): Sql;
  /** Those joins alone. */
  joins(...parts: Sql[]): Sql;
  column(field: string): Sql;
  measure(name: string): Sql;
}

const TABLES: Record<string, Table> = { ...tables };
const Today = z.iso.date();

export function sourceOf(name: string, authority: Authority): Source {
  const record = recordNamed(name);
  const table = declared(TABLES, name);
  const columns = table.columns(`date '${Today.parse(authority.today)}'`);
  return {
    record,
    table,
    authority,
    id: raw(`${table.alias}.id`),
    from: (...parts) => sql`${raw(name)} ${raw(table.alias)} ${joinsFor(table, parts)}`,
    joins: (...parts) => joinsFor(table, parts),
    column: (field) => raw(declared(columns, field)),
    measure: (measure) => raw(measure === "count" ? "count(*)" : declared(table.measures ?? {}, measure)),
  };
}

/** PostgreSQL would drop an unused join too, but only after planning its policy. Each join leads on from the last. */
function joinsFor({ joins = {} }: Table, parts: Sql[]): Sql {
  const aliases = parts.flatMap(({ strings }) => strings.join(" ").match(/\w+(?=\.)/g) ?? []);
  const furthest = Object.keys(joins).findLastIndex((alias) => aliases.includes(alias));
  return raw(
    Object.values(joins)
      .slice(0, furthest + 1)
      .join(" "),
  );
}

function declared<Value>(all: Record<string, Value>, name: string): Value {
  const value = Object.hasOwn(all, name) ? all[name] : undefined;
  if (value === undefined) throw new Error(`No SQL is declared for "${name}".`);
  return value;
}
