import sql, { raw } from "sql-template-tag";
import { expect, test } from "vitest";
import { policyGaps } from "../../src/store/policy-check.ts";
import { eachDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const ACME_AND_SHARMAS = [1, 2, 3, 4, 5, 6, 11];
const CLIENTS = ["cl-100", "cl-101", "cl-202", "cl-505"];

/** What each user of the first firm sees, written out from the rules and not from the policies. */
const SIGHT = {
  senior: { matters: [...ACME_AND_SHARMAS, 7, 8, 9, 10], clients: [...CLIENTS, "cl-303", "cl-404"], billing: true },
  partner: { matters: [...ACME_AND_SHARMAS, 8, 9, 10], clients: [...CLIENTS, "cl-404"], billing: true },
  admin: { matters: [...ACME_AND_SHARMAS, 8, 9], clients: [...CLIENTS, "cl-404"], billing: true },
  accounts: { matters: [...ACME_AND_SHARMAS, 8, 9], clients: [...CLIENTS, "cl-404"], billing: true },
  associate: { matters: [...ACME_AND_SHARMAS, 8, 9], clients: [...CLIENTS, "cl-404"], billing: false },
  viewer: { matters: [...ACME_AND_SHARMAS, 8, 9], clients: [...CLIENTS, "cl-404"], billing: false },
  walled: { matters: ACME_AND_SHARMAS, clients: CLIENTS, billing: false },
  guest: { matters: [], clients: [], billing: false },
  departed: { matters: [], clients: [], billing: false },
};
const FOLLOW_THEIR_MATTER = ["matter_team", "hearings", "tasks", "notes", "invoices"];
const RECORD_TABLES = ["clients", "matters", "walls", ...FOLLOW_THEIR_MATTER];

const everything = (table) => (tx) => tx.rows(sql`select * from ${raw(table)}`);
const column = (rows, name) => rows.map((row) => row[name]).sort();

const UNPROTECTED = sql`
  select relname from pg_class c where relnamespace = 'public'::regnamespace and relkind in ('r', 'p')
    and not (relrowsecurity and exists (select from pg_policy where polrelid = c.oid))`;

eachDatabase("row-level security, for a query with no WHERE clause", (db) => {
  test.each(Object.entries(SIGHT))("%s sees just what they should", async (who, { matters, clients, billing }) => {
    const read = (table) => db().asUser(USERS[who], everything(table));
    const matterIds = matters.map((number) => `m-${number}`).sort();
    expect(column(await read("matters"), "id")).toEqual(matterIds);
    expect(column(await read("clients"), "id")).toEqual(clients.toSorted());
    for (const table of FOLLOW_THEIR_MATTER) {
      const mayRead = billing || table !== "invoices";
      const expected = (await db().asOwner(everything(table))).filter(
        (row) => mayRead && row.firm_id === 1 && matterIds.includes(row.matter_id),
      );
      expect(column(await read(table), "matter_id"), table).toEqual(column(expected, "matter_id"));
    }
  });

  test("a parallel worker sees what its leader would", async () => {
    const hearings = (settings: string) =>
      db().asUser(USERS.walled, async (tx) => {
        await tx.script(settings);
        const plan = JSON.stringify(await tx.rows(sql`explain select * from hearings`));
        return { isParallel: plan.includes("Gather"), ids: column(await everything("hearings")(tx), "id") };
      });
    const inWorkers = `set local parallel_setup_cost = 0; set local parallel_tuple_cost = 0;
      set local min_parallel_table_scan_size = 0; set local parallel_leader_participation = off;
      set local enable_indexscan = off; set local enable_bitmapscan = off`;
    const { ids } = await hearings("set local max_parallel_workers_per_gather = 0");
    expect(await hearings(inWorkers)).toEqual({ isParallel: "url" in db().store, ids });
  });

  test("a search finds what the policy passes, among its first few rows and after them", async () => {
    await db().asOwner((tx) =>
      tx.script(`insert into notes (firm_id, id, matter_id, body)
        select 1, 'many-' || copy || id, id, 'quorum' from generate_series(1, 9) copy, matters where firm_id = 1`),
    );
    for (const who of Object.keys(SIGHT)) {
      const ids = async (statement) => column(await db().asUser(USERS[who], (tx) => tx.rows(statement)), "id");
      expect(await ids(sql`select id from search_ids('{notes}', '{1wquorum}')`), who).toEqual(
        await ids(sql`select id from notes where body = 'quorum'`),
      );
    }
    await db().asOwner((tx) => tx.script("delete from notes where body = 'quorum'"));
  });

  test("no readable table shows a row of another firm, to a user or to a loader", async () => {
    const readable = (role) => sql`
      select attrelid::regclass::text as name from pg_attribute join pg_class c on c.oid = attrelid
      where attname = 'firm_id' and relkind in ('r', 'p', 'v') and has_column_privilege(${role}, attrelid, attnum, 'select')`;
    const callers = {
      atlas_app: (work) => db().asUser(USERS.otherFirm, work),
      atlas_loader: (work) => db().asLoader(2, work),
    };
    for (const [role, as] of Object.entries(callers)) {
      const tables = column(await db().asOwner((tx) => tx.rows(readable(role))), "name");
      expect(tables).toEqual(expect.arrayContaining([...RECORD_TABLES, "users"]));
      for (const table of tables) {
        const firms = column(await as((tx) => tx.rows(sql`select distinct firm_id from ${raw(table)}`)), "firm_id");
        expect(firms, `${role} on ${table}`).not.toContain(1);
        if (RECORD_TABLES.includes(table)) expect(firms).toEqual([2]);
      }
      expect(column(await as(everything("firms")), "slug")).toEqual(["bose"]);
    }
  });

  test("a wall or a restriction in one firm does not hide the same id in another", async () => {
    const read = (userId) => db().asUser({ firmId: 2, userId }, everything("matters"));
    expect(column(await read("u-1"), "id")).toEqual(["m-1", "m-10"]);
    expect(column(await read("u-2"), "id")).toEqual(["m-1"]);
  });

  test.each([
    ["an unknown user", { firmId: 1, userId: "u-404" }],
    ["no user", { firmId: 1, userId: "" }],
    ["a user of another firm", { firmId: 2, userId: "u-9" }],
    ["an id full of quotes", { firmId: 1, userId: "u-9', true); --" }],
  ])("%s sees nothing", async (_, identity) => {
    for (const table of [...RECORD_TABLES, "users"]) {
      expect(await db().asUser(identity, everything(table)), table).toEqual([]);
    }
  });

  test("a guest sees no colleague", async () => {
    expect(column(await db().asUser(USERS.guest, everything("users")), "id")).toEqual(["u-7"]);
  });

  test("only an admin reads walls, and none around what is hidden from them", async () => {
    const walls = await db().asUser(USERS.admin, everything("walls"));
    expect(walls.map((wall) => wall.client_id ?? wall.matter_id).sort()).toEqual(["cl-404", "m-9"]);
    expect(await db().asUser(USERS.senior, everything("walls"))).toEqual([]);
  });

  test("the gate reads no record, and a user no credential", async () => {
    for (const table of [...RECORD_TABLES, "conversations", "turns", "audit_log"]) {
      await expect(db().asGate(everything(table)), table).rejects.toThrow("permission denied");
    }
    for (const table of ["credentials", "signing_key"]) {
      await expect(db().asUser(USERS.admin, everything(table)), table).rejects.toThrow("permission denied");
    }
  });

  test.each([
    ["viewer", "update matters set title = 'x' returning id"],
    ["accounts", "update tasks set title = 'x' returning id"],
    ["walled", "update tasks set title = 'x' where matter_id in ('m-8', 'm-9', 'm-10') returning id"],
    ["walled", "insert into notes (firm_id, id, matter_id, author_id, body) values (1, 'x', 'm-9', 'u-3', 'x')"],
    ["partner", "insert into notes (firm_id, id, matter_id, author_id, body) values (2, 'x', 'm-1', 'u-2', 'x')"],
    ["walled", "delete from walls returning user_id"],
    ["walled", "insert into matter_team values (1, 'm-10', 'u-3')"],
    ["partner", "update users set role = 'admin' returning id"],
    ["admin", "update built_in_roles set permissions = '{}' returning name"],
    ["partner", "insert into firm_roles values (1, 'x', '{}')"],
    ["admin", "insert into firm_roles values (2, 'x', '{}')"],
    ["admin", "delete from audit_log"],
  ])("%s cannot: %s", async (who, statement) => {
    const attempt = db().asUser(USERS[who], (tx) => tx.rows(raw(statement)));
    if (statement.includes("returning"))
      expect(await attempt.catch((error) => (error.code === "42501" ? [] : error))).toEqual([]);
    else await expect(attempt).rejects.toMatchObject({ code: "42501" });
  });

  test("search, which runs as its definer, finds only what the caller sees", async () => {
    const find = async (user, source, word) => {
      const query = `'${user.firmId}w${word}'`;
      const found = await db().asUser(user, (tx) =>
        tx.rows(sql`select id from search_ids(array[${source}::text], array[${query}::tsquery])`),
      );
      return column(found, "id");
    };
    expect(await find(USERS.senior, "clients", "sharma")).toEqual(["cl-101", "cl-202", "cl-303"]);
    expect(await find(USERS.partner, "clients", "sharma")).toEqual(["cl-101", "cl-202"]);
    expect(await find(USERS.partner, "notes", "settlement")).toEqual(["n-1"]);
    expect(await find(USERS.admin, "matters", "falcon")).toEqual([]);
    expect(await find(USERS.guest, "clients", "sharma")).toEqual([]);
  });

  test("every definer function fixes its search path", async () => {
    const definers = await db().asOwner((tx) =>
      tx.rows(sql`select proname, proconfig from pg_proc where prosecdef and pronamespace = 'public'::regnamespace`),
    );
    expect(definers.length).toBeGreaterThan(3);
    for (const { proname, proconfig } of definers) expect(proconfig, proname).toContain("search_path=public, pg_temp");
  });

  test("every table has a policy, and the check notices one that has none", async () => {
    expect(await db().asOwner((tx) => tx.rows(UNPROTECTED))).toEqual([]);
    expect(await policyGaps(db())).toEqual([]);

    await db().asOwner((tx) =>
      tx.script(`create table exhibits (firm_id integer); create view all_matters as select * from matters;
                 grant select on exhibits, all_matters to atlas_app`),
    );
    expect(await db().asOwner((tx) => tx.rows(UNPROTECTED))).toEqual([{ relname: "exhibits" }]);
    expect(await policyGaps(db())).toEqual([
      "the table exhibits has no row-level security",
      "the view all_matters reads as its owner",
    ]);
    await db().asOwner((tx) => tx.script("drop table exhibits; drop view all_matters"));
  });

  test("a connection keeps neither role nor identity, even after a failure", async () => {
    await expect(db().asUser(USERS.senior, (tx) => tx.script("select 1 / 0"))).rejects.toThrow("division by zero");
    await db().asUser(USERS.senior, everything("matters"));
    const state = sql`select current_user = session_user as is_login, current_firm() as firm, current_member() as member`;
    expect(await db().asOwner((tx) => tx.rows(state))).toEqual([{ is_login: true, firm: null, member: null }]);
  });

  test("work that swallows a failed statement is not acknowledged", async () => {
    const work = (tx) => tx.script("select 1 / 0").catch(() => "done");
    await expect(db().asOwner(work)).rejects.toThrow("rolled back");
  });

  test("a loader copies into a table of its own, and never past a policy", async () => {
    const staged = await db().asLoader(1, async (tx) => {
      await tx.script("create temporary table staged (name text) on commit drop");
      await tx.copy("staged", ['"a, b"\n']);
      return tx.rows(sql`select name from staged`);
    });
    expect(staged).toEqual([{ name: "a, b" }]);
    const direct = db().asLoader(1, (tx) => tx.copy("clients (firm_id, id, name)", ["2,x,Intruder\n"]));
    await expect(direct).rejects.toThrow("row-level security");
  });

  test("dates and money come back exact", async () => {
    const values = sql`select date '2026-07-15' as day, 90071992547409.93 as amount, 9007199254740993 as big`;
    expect(await db().asGate((tx) => tx.rows(values))).toEqual([
      { day: "2026-07-15", amount: "90071992547409.93", big: "9007199254740993" },
    ]);
  });
});
