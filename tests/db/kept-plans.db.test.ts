import sql, { raw } from "sql-template-tag";
import { expect, onTestFinished, test } from "vitest";
import { KEEP_PLAN } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { eachDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

eachDatabase("the plans that a connection keeps", (shared) => {
  async function oneConnection() {
    if ("directory" in shared().store) return shared();
    const db = await openDatabase(shared().store, { connections: 1 });
    onTestFinished(() => db.close());
    return db;
  }
  const keptOn = (db) =>
    db.asOwner((tx) => tx.rows(sql`select statement, generic_plans::integer as reused from pg_prepared_statements`));

  test("one serves every user of a firm, and each sees only their own", async () => {
    const db = await oneConnection();
    const count = sql`select count(*)::integer from matters where id <> ${"none"}`;
    for (let round = 0; round < 4; round++)
      for (const [who, expected] of Object.entries({ senior: 11, walled: 7, guest: 0, admin: 9, otherFirm: 2 }))
        expect(await db.asUser(USERS[who], (tx) => tx.rows(count, KEEP_PLAN)), who).toEqual([{ count: expected }]);
    const kept = (await keptOn(db)).filter(({ statement }) => statement === count.text);
    expect(kept).toHaveLength(2);
    expect(kept.some(({ reused }) => reused > 0)).toBe(true);
  });

  test("they are bounded, and a failure among them leaves none behind or half made", async () => {
    const db = await oneConnection();
    const numbers = Array.from({ length: 150 }, (_, index) => index);
    const ask = (all: (number | string)[]) =>
      db.asUser(USERS.admin, (tx) => Promise.all(all.map((one) => tx.rows(raw(`select ${one} as one`), KEEP_PLAN))));
    for (const failing of ["1 / 0", "no_such_column"]) {
      expect((await ask(numbers)).flat()).toEqual(numbers.map((one) => ({ one })));
      await expect(ask([failing, ...numbers.map((one) => one + 1000)])).rejects.toThrow(/zero|no_such_column/);
    }
    expect((await ask(numbers.map((one) => one + 1000))).at(-1)).toEqual([{ one: 1149 }]);
    expect((await keptOn(db)).length).toBeLessThanOrEqual(100);
  });
});
