import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { findCategories } from "../../src/broker/names/categories.ts";
import { jsonb } from "../../src/store/database.ts";
import { brokerOn } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const db = useDatabase();
const change = (text: string) => db().asOwner((tx) => tx.script(text));
const desksOf = async (user) => (await brokerOn(db()).inSession(user, findCategories)).own_desk;
const indexedFor = async (user) =>
  (await db().asUser(user, (tx) => tx.rows<{ value: string }>(sql`select value from own_choices order by 1`))).map(
    ({ value }) => value,
  );

function declare(type: string, guarded = false) {
  const desk = { name: "own_desk", record: "matters", label: "Desk", words: [], headings: [], hidden: false };
  const declared = jsonb({ types: [], fields: [{ ...desk, type, guarded }] });
  return db().asOwner((tx) =>
    tx.rows(
      sql`insert into own_schemas values (1, ${declared}) on conflict (firm_id) do update set declared = ${declared}`,
    ),
  );
}
const setDesk = (id: string, desk: string) =>
  change(`update matters set own = '{"own_desk": "${desk}"}' where firm_id = 1 and id = '${id}'`);

test("an own category's values follow its records, its type and its guard, and show nothing hidden", async () => {
  await declare("text");
  await setDesk("m-1", "Realty");
  await setDesk("m-7", "Secret");
  expect(await indexedFor(USERS.senior)).toEqual([]);

  await declare("category");
  await setDesk("m-2", "Energy");
  expect(await desksOf(USERS.senior)).toEqual(["Energy", "Realty", "Secret"]);
  await setDesk("m-2", "Media");
  expect(await desksOf(USERS.partner)).toEqual(["Media", "Realty"]);
  expect(await indexedFor(USERS.partner)).toEqual(["Media", "Realty"]);
  expect(await indexedFor(USERS.otherFirm)).toEqual([]);

  await declare("category", true);
  await change(`
    insert into matters_billing (firm_id, id, own) select firm_id, id, own from matters where own <> '{}'
      on conflict (firm_id, id) do update set own = excluded.own;
    update matters set own = '{}';
    delete from matters_billing where id = 'm-1'`);
  expect(await desksOf(USERS.partner)).toEqual(["Media"]);
  expect(await indexedFor(USERS.associate)).toEqual([]);

  await declare("text", true);
  expect(await indexedFor(USERS.senior)).toEqual([]);
});
