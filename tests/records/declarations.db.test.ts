import sql from "sql-template-tag";
import { describe, expect, test } from "vitest";
import { selectFrom } from "../../src/broker/reads/conditions.ts";
import { sourceOf } from "../../src/broker/reads/source.ts";
import { openSession } from "../../src/broker/session.ts";
import { LAW } from "../../src/practice/practice.ts";
import { useDatabase } from "../support/database.ts";
import { NOW, USERS } from "../support/fixture.ts";
import { RECORDS } from "../support/schema.ts";

const db = useDatabase();

const SQL_TYPES = { date: /^date$/, money: /^numeric$/, number: /^(numeric|bigint|integer)$/, flag: /^boolean$/ };
const TEXT = /^(text|record_id)$/;

/** The type of an expression, which a table with no rows has too. */
const typeOf = (record, expression) =>
  db().asUser(USERS.senior, async (tx) => {
    const source = sourceOf(await openSession(tx, LAW, USERS.senior, new Date(NOW)), record.name);
    const one = selectFrom(source, expression(source), [], sql`limit 1`);
    return (await tx.rows(sql`select pg_typeof((${one}))::text as type`))[0].type;
  });

describe.each(RECORDS)("$name", (record) => {
  const fields = Object.entries(record.fields);

  test("each field has SQL of its declared type", async () => {
    for (const [name, { type }] of fields.filter(([, field]) => !field.filterOnly)) {
      expect(await typeOf(record, (source) => source.column(name)), name).toMatch(SQL_TYPES[type] ?? TEXT);
    }
  });

  test("each measure has SQL, and sums money or a number", async () => {
    for (const [name, { field }] of Object.entries(record.measures ?? {})) {
      expect(await typeOf(record, (source) => source.measure(name)), name).toBe("numeric");
      expect(record.fields[field]?.type, name).toMatch(/^(money|number)$/);
    }
  });

  test("a reference ends in _id, which leaves a key for the name beside it", () => {
    for (const [name] of fields.filter(([, { type }]) => type === "ref")) expect(name).toMatch(/_id$/);
  });

  test("it names only fields that it has", () => {
    const { key, columns, sort, dateField, personField, searchField } = record;
    const named = [...key, ...columns, sort.field, dateField, personField, searchField].filter(Boolean);
    expect(named.filter((name) => !record.fields[name])).toEqual([]);
  });

  test("its policy asks for the permission that it declares", async () => {
    const [{ qual }] = await db().asOwner((tx) =>
      tx.rows(sql`select qual from pg_policies where tablename = ${record.name} and policyname = 'member_reads'`),
    );
    expect(qual.match(/'(\w+:\w+)'/)?.[1] ?? "matters:read").toBe(record.permission);
  });
});
