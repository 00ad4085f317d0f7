import fc from "fast-check";
import sql, { raw } from "sql-template-tag";
import { expect, test } from "vitest";
import type { Identity } from "../../src/store/database.ts";
import { runs } from "../properties/runs.ts";
import { anyDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { mattersSeenBy, runAsOwner, useFreshFirm } from "./firm.ts";

const credential = (user: string, kind: string) => `
  insert into credentials (digest, firm_id, user_id, kind, expires_at) values ('d', 1, '${user}', '${kind}', now())`;
const wall = (user: string, column: string, id: string) =>
  `insert into walls (firm_id, user_id, ${column}) values (1, '${user}', '${id}')`;
const member = (matter: string, user: string) =>
  `insert into matter_team (firm_id, matter_id, user_id) values (1, '${matter}', '${user}')`;

const ADMINS_ALONE = [
  "insert into users (firm_id, id, name, role) values (1, 'u-0', 'New', 'admin')",
  "update users set role = 'admin' where id = 'u-2'",
  "update matters set restricted = true where id = 'm-1'",
  wall("u-4", "client_id", "cl-100"),
  wall("u-4", "matter_id", "m-1"),
  "delete from walls where matter_id = 'm-9'",
  member("m-1", "u-4"),
  "delete from matter_team where matter_id = 'm-2'",
  credential("u-4", "invite"),
  "delete from credentials where user_id = 'u-4'",
];

const NOT_EVEN_ADMINS = [
  "delete from walls where user_id = 'u-1'",
  "update walls set user_id = 'u-9'",
  wall("u-9", "client_id", "cl-303"),
  wall("u-9", "matter_id", "m-10"),
  member("m-10", "u-1"),
  "delete from matter_team where matter_id = 'm-10'",
  "update matters set restricted = false where id = 'm-10'",
  "update users set email = 'meera2@iyer.example' where id = 'u-9'",
  "update users set id = 'u-0' where id = 'u-6'",
  "delete from users where id = 'u-6'",
  "insert into users (firm_id, id, name, role) values (2, 'u-0', 'New', 'admin')",
  "update users set role = 'guest' where firm_id = 2",
  credential("u-2", "invite"),
  credential("u-4", "token"),
];

anyDatabase("the policies, with no code in front of them", (db) => {
  const app = useFreshFirm(db);

  /** Whether the statement changed a row. Any failure but a refusal is the test's own mistake. */
  const takesEffect = (user: Identity, statement: string) =>
    db()
      .asUser(user, async (tx) => (await tx.rows(raw(`${statement} returning 1`))).length > 0)
      .catch((error) => (error.code === "42501" ? false : Promise.reject(error)));

  test("only an admin manages users, teams and walls", async () => {
    await app().as(USERS.associate);
    for (const statement of ADMINS_ALONE) {
      for (const user of [USERS.partner, USERS.guest, { firmId: 1, userId: "nobody" }]) {
        expect(await takesEffect(user, statement), `${user.userId}: ${statement}`).toBe(false);
      }
      expect(await takesEffect(USERS.admin, statement), statement).toBe(true);
      await runAsOwner(db(), "update users set role = 'partner' where firm_id = 1 and id = 'u-2'");
      await runAsOwner(db(), "update matters set restricted = false where id = 'm-1'");
    }
  });

  test("an admin reaches nothing hidden from them", async () => {
    for (const statement of NOT_EVEN_ADMINS) expect(await takesEffect(USERS.admin, statement), statement).toBe(false);
  });

  test("a statement with no condition leaves hidden rows alone", async () => {
    await db().asUser(USERS.admin, (tx) =>
      tx.script("delete from walls; delete from matter_team; update matters set restricted = false"),
    );
    expect(await mattersSeenBy(db(), "u-1")).toHaveLength(9);
    expect(await mattersSeenBy(db(), "u-2")).toContain("m-10");
  });

  test("neither a user nor an import commits the loss of the last admin", async () => {
    for (const change of ["role = 'partner'", "active = false", "email = null"]) {
      const statement = raw(`update users set ${change} where id = 'u-1'`);
      await expect(db().asUser(USERS.admin, (tx) => tx.rows(statement))).rejects.toThrow("last admin");
      await expect(db().asLoader(1, (tx) => tx.rows(statement))).rejects.toThrow("last admin");
    }
    await db().asLoader(1, (tx) =>
      tx.script("update users set role = 'guest' where id = 'u-1'; update users set role = 'admin' where id = 'u-2'"),
    );
    expect(await mattersSeenBy(db(), "u-1")).toEqual([]);
  });

  test("a colleague sees more exactly when the admin, lifting all they can, could see more as them", async () => {
    const barriers = ["u-1", "u-6"].flatMap((user) => [
      wall(user, "client_id", "cl-505"),
      wall(user, "matter_id", "m-9"),
      wall(user, "matter_id", "m-10"),
      member("m-10", user),
    ]);
    const everything = sql`select id from matters union all select id from clients`;
    const seenBy = async (user: Identity) =>
      (await db().asUser(user, (tx) => tx.rows<{ id: string }>(everything))).map(({ id }) => id);

    const property = fc.asyncProperty(fc.subarray(barriers), async (chosen) => {
      const clear = "delete from walls where client_id is distinct from 'cl-303'; delete from matter_team";
      await runAsOwner(db(), [clear, ...chosen].join(";"));
      const verdict = await db().asUser(USERS.admin, (tx) => tx.rows(sql`select where sees_more_than_member('u-6')`));

      await db().asUser(USERS.admin, (tx) => tx.script("delete from walls"));
      const own = await seenBy(USERS.admin);
      expect(verdict.length > 0).toBe((await seenBy(USERS.viewer)).some((id) => !own.includes(id)));
    });
    await fc.assert(property, runs(27));
  });
});
