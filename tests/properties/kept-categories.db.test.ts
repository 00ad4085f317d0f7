import fc from "fast-check";
import sql from "sql-template-tag";
import { beforeAll, describe, expect, test } from "vitest";
import { findCategories, readVersions } from "../../src/broker/names/categories.ts";
import { sync } from "../../src/files/sync.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { brokerOn } from "../reads/support.ts";
import { eachDatabase, POSTGRES_URL, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { runs } from "./runs.ts";

const field = (record: string, name: string, type = "category", guarded = false) => ({
  ...{ name, record, label: name, type, guarded },
  ...{ words: [], headings: [], hidden: false },
});
const declaring = (desk: string) =>
  JSON.stringify({
    types: [],
    fields: [
      field("matters", "own_desk", desk),
      field("tasks", "own_tray"),
      field("hearings", "own_fee", "category", true),
    ],
  });

const pick = fc.record({
  user: fc.constantFrom("u-3", "u-4"),
  matter: fc.constantFrom("m-1", "m-5", "m-10"),
  client: fc.constantFrom("cl-100", "cl-202", "cl-404"),
  value: fc.constantFrom("Alpha", "Beta", "Gamma", "Delta"),
  isOn: fc.boolean(),
});

/** Each changes one table, so that no other's mark can cover for it. */
const WRITES: ((picked) => string)[] = [
  ({ matter, value }) => `update matters set court = '${value}' where firm_id = 1 and id = '${matter}'`,
  ({ matter, value }) => `update matters set own = '{"own_desk": "${value}"}' where firm_id = 1 and id = '${matter}'`,
  ({ matter }) => `update matters set restricted = not restricted where firm_id = 1 and id = '${matter}'`,
  () =>
    "update matters set client_id = case client_id when 'cl-100' then 'cl-303' else 'cl-100' end where firm_id = 1 and id = 'm-2'",
  ({ client, value }) => `update clients set city = '${value}' where firm_id = 1 and id = '${client}'`,
  ({ matter, value }) => `insert into hearings (firm_id, id, matter_id, date, purpose)
    values (1, '${value}', '${matter}', '2026-07-01', '${value}') on conflict (firm_id, id) do update set matter_id = '${matter}'`,
  ({ matter }) =>
    `delete from hearings where firm_id = 1 and matter_id = '${matter}' and id <> 'h-1' and judge is null`,
  ({ value }) => `insert into hearings_billing (firm_id, id, own) values (1, 'h-1', '{"own_fee": "${value}"}')
    on conflict (firm_id, id) do update set own = excluded.own`,
  ({ user, value }) => `update tasks set matter_id = null, assignee_id = '${user}', own = '{"own_tray": "${value}"}'
    where firm_id = 1 and id = 't-1'`,
  ({ user, matter }) =>
    `insert into walls (firm_id, user_id, matter_id) values (1, '${user}', '${matter}') on conflict do nothing`,
  ({ user, client }) =>
    `insert into walls (firm_id, user_id, client_id) values (1, '${user}', '${client}') on conflict do nothing`,
  ({ user }) => `delete from walls where firm_id = 1 and user_id = '${user}'`,
  ({ user }) =>
    `insert into matter_team (firm_id, matter_id, user_id) values (1, 'm-10', '${user}') on conflict do nothing`,
  ({ user }) => `delete from matter_team where firm_id = 1 and user_id = '${user}'`,
  ({ user, isOn }) => `update users set role = '${isOn ? "partner" : "runner"}' where firm_id = 1 and id = '${user}'`,
  ({ isOn }) => `update firm_roles set permissions = '{matters:read${isOn ? ",billing:read" : ""}}' where firm_id = 1`,
  ({ isOn }) => `update own_schemas set declared = '${declaring(isOn ? "category" : "text")}' where firm_id = 1`,
];

const keptOn = (db, user) =>
  brokerOn(db).inSession(user, async (session) => findCategories(session, await readVersions(session.tx)));

eachDatabase("the categories that a server keeps", (db) => {
  const kept = (user) => keptOn(db(), user);
  const listed = (user) => brokerOn(db()).inSession(user, (session) => findCategories(session));
  const asOwner = (text: string) => db().asOwner((tx) => tx.script(text));
  async function expectFresh(after: string) {
    for (const user of [USERS.walled, USERS.associate]) expect(await kept(user), after).toEqual(await listed(user));
  }
  // Each matter gets values of its own in other tables, so that hiding it shows there.
  beforeAll(() =>
    asOwner(`insert into own_schemas values (1, '${declaring("category")}');
      insert into firm_roles values (1, 'runner', '{matters:read}');
      insert into expenses (firm_id, id, matter_id, date, head, amount) select 1, id, id, '2026-07-01', id, 1 from matters where firm_id = 1;
      insert into hearings (firm_id, id, matter_id, date, judge) select 1, id, id, '2026-07-01', id from matters where firm_id = 1`),
  );

  test("are those that a plain listing gives, after any write", async () => {
    const round = fc.tuple(
      fc.shuffledSubarray(WRITES, { minLength: WRITES.length }),
      fc.array(fc.tuple(pick, fc.boolean()), { minLength: WRITES.length, maxLength: WRITES.length }),
    );
    for (const [writes, picks] of fc.sample(round, runs(3)))
      for (const [place, [picked, isOwners]] of picks.entries()) {
        const text = writes[place](picked);
        const mayLoad = !isOwners && !text.includes("firm_roles");
        await (mayLoad ? db().asLoader(1, (tx) => tx.script(text)) : asOwner(text));
        await expectFresh(text);
      }
  });

  test("are listed again only after a write to their own table or a barrier, in their own firm", async () => {
    const before = await kept(USERS.senior);
    await db().asLoader(2, (tx) => tx.script("update matters set court = court"));
    await db().asUser(USERS.partner, (tx) => tx.script("update hearings set purpose = 'Mention' where id = 'm-4'"));
    const after = await kept(USERS.senior);
    expect(after.court).toBe(before.court);
    expect(after.purpose).toContain("Mention");
    expect((await kept(USERS.otherFirm)).city).toEqual(["Kolkata", "Siliguri"]);
  });

  test("hold nothing of a transaction that has not ended", async () => {
    const undone = brokerOn(db()).inSession(USERS.senior, async (session) => {
      for (const city of ["Agra", "Ooty"]) {
        await session.tx.rows(sql`update clients set city = ${city} where id = 'cl-505'`);
        expect((await findCategories(session, await readVersions(session.tx))).city).toContain(city);
      }
      throw new Error("undone");
    });
    await expect(undone).rejects.toThrow("undone");
    expect((await kept(USERS.senior)).city).toContain("Goa");
  });

  test("follow what a host sends", async () => {
    await kept(USERS.senior);
    await sync(db(), LAW_FILES, 1, {
      upsert: { clients: [{ id: "cl-new", name: "Nilgiri Tea", city: "Coonoor" }] },
      delete: {},
    });
    expect((await kept(USERS.senior)).city).toContain("Coonoor");
    await sync(db(), LAW_FILES, 1, { upsert: {}, delete: { clients: ["cl-new"] } });
    expect((await kept(USERS.senior)).city).not.toContain("Coonoor");
  });
});

describe.skipIf(!POSTGRES_URL)("on a server", () => {
  const db = useDatabase({ kind: "server" });
  const kept = (user) => keptOn(db(), user);

  test("they follow two writers that overlap, and neither waits for the other", async () => {
    await db().asLoader(1, async (slow) => {
      await slow.script("update clients set city = 'Kochi' where id = 'cl-101'");
      await db().asLoader(1, (quick) => quick.script("update clients set city = 'Indore' where id = 'cl-505'"));
      expect((await kept(USERS.senior)).city).toContain("Indore");
    });
    expect((await kept(USERS.senior)).city).toContain("Kochi");
  });
});
