import { readFileSync } from "node:fs";
import sql, { raw } from "sql-template-tag";
import { describe, expect, test } from "vitest";
import type { Resemblance } from "../../src/contracts/identity.ts";
import { decide, listResemblances, mergeRecords } from "../../src/files/duplicates/duplicates.ts";
import { importUpload } from "../../src/files/import/import-firm.ts";
import { findLastImport, undoLastImport } from "../../src/files/import/undo/undo.ts";
import { sync } from "../../src/files/sync.ts";
import { packagePath } from "../../src/package-path.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { useDatabase } from "../support/database.ts";
import { type Files, useFirms } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);

const USERS = `id,name,email,role
admin,Meera Iyer,meera@iyer.example,admin
other,Tara Bose,tara@iyer.example,admin
out,Sana Qureshi,sana@iyer.example,associate
`;
const register = (...rows: string[]): Files => ({
  "cases.csv": ["Case No.,Client,Court,Opposite Party,Remarks", ...rows].join("\n"),
});
const SUIT = "WP/1078/2024,Acme Corp,Bombay High Court,Bolt,Settle at 40 lakh";
const answer = ({ table, record, like }: Resemblance, same: boolean) => ({
  table,
  id: record.id,
  like_id: like.id,
  same,
});

async function firmWith(files: Files = {}) {
  const firm = newFirm();
  await firm.import({ "users.csv": USERS, ...files });
  const as = (userId: string) => ({ firmId: firm.id, userId });
  const inApp = (script: string) => db().asUser(as("admin"), (tx) => tx.script(script));
  return Object.assign(firm, {
    as,
    inApp,
    restrict: () =>
      inApp(`insert into matter_team (firm_id, matter_id, user_id) select firm_id, id, 'admin' from matters;
             update matters set restricted = true`),
    wall: (user: string) =>
      inApp(`insert into walls (firm_id, user_id, client_id) select firm_id, '${user}', id from clients`),
    async seenBy(user: string, what = "body from notes") {
      const rows = await db().asUser(as(user), (tx) => tx.rows<object>(sql`select ${raw(what)}`));
      return rows.map((row) => Object.values(row).join("|")).sort();
    },
    sync: (batch: object) => sync(db(), LAW_FILES, firm.id, { upsert: {}, delete: {}, ...batch }),
    upload: (user: string, files: Files, options = {}) =>
      importUpload(
        db(),
        LAW_FILES,
        as(user),
        Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
        options,
      ),
    questions: async (user: string) => (await listResemblances(db(), as(user))).resemblances,
    async merge(table: string, keep: string, merge: string, user = "admin") {
      const idOf = async (where: string) => (await firm.lines(`select id from ${table} where ${where}`))[0] ?? "";
      return mergeRecords(db(), schemaFor, as(user), { table, keep_id: await idOf(keep), merge_id: await idOf(merge) });
    },
  });
}

describe("a restricted matter whose case number is corrected", () => {
  test("in the app is still that row's matter", async () => {
    const firm = await firmWith({
      "matters.csv":
        "id,number,title,client_id,court,case_number,opposing_party\nm-1,F/1,Suit,c-1,Bombay High Court,WP/1078/2024,Bolt",
      "clients.csv": "id,name\nc-1,Acme Corp",
    });
    await firm.restrict();
    await firm.inApp("update matters set case_number = 'WP/1087/2024'");
    const report = await firm.import(register(SUIT));
    expect(await firm.seenBy("out")).toEqual([]);
    expect(await firm.lines("select id, case_number from matters")).toEqual(["m-1|WP/1087/2024"]);
    expect(report.taken_as_one).toMatchObject([{ table: "matters", record: { id: "m-1" }, reason: "a former number" }]);
  });

  test("in its type alone is recognised by its parties, court, number and year", async () => {
    const firm = await firmWith(register(SUIT));
    await firm.import(register(SUIT.replace("WP/1078/2024", "W.P.(C) 01078 of 24")));
    expect(await firm.lines("select case_number from matters")).toEqual(["W.P.(C) 01078 of 24"]);
  });

  test("in the register is asked about, and the copy is restricted meanwhile", async () => {
    const firm = await firmWith(register(SUIT));
    await firm.restrict();
    const corrected = {
      "cases.csv":
        "Case No.,Client,Court,Opposite Party,Remarks,Restricted,Team\nWP/1087/2024,Acme Corp,Bombay High Court,Bolt,Settle,No,Sana Qureshi",
    };
    for (const _twice of [1, 2]) {
      const { resemblances } = await firm.import(corrected);
      expect(resemblances).toMatchObject([{ table: "matters", reason: "the same parties", guarded: true }]);
      expect([await firm.seenBy("out"), await firm.seenBy("other")]).toEqual([[], []]);
    }
    expect(await firm.questions("other")).toEqual([]);

    await decide(
      db(),
      firm.as("admin"),
      (await firm.questions("admin")).map((one) => answer(one, false)),
    );
    expect((await firm.import(corrected)).resemblances).toEqual([]);
    expect([await firm.seenBy("out"), await firm.seenBy("other")]).toEqual([["Settle"], ["Settle"]]);
  });

  test.each(["before", "after"])("is one matter once that is said, %s the copy is added", async (when) => {
    const firm = await firmWith(register(SUIT));
    await firm.restrict();
    const corrected = register(SUIT.replace("1078", "1087"));
    const { resemblances } = await firm.import(corrected, { dryRun: when === "before" });
    await firm.import(corrected, { decisions: resemblances.map((one) => answer(one, true)) });
    expect((await firm.import(corrected)).resemblances).toEqual([]);
    expect(await firm.lines("select restricted from matters")).toEqual(["true"]);
    expect(await firm.seenBy("out")).toEqual([]);
    if (when === "before") expect(await firm.lines("select case_number from matters")).toEqual(["WP/1087/2024"]);
  });

  test("leaves nothing behind when the import that copied it is undone", async () => {
    const firm = await firmWith(register(SUIT));
    await firm.restrict();
    await firm.wall("out");
    const [before, operator] = [await firm.everything(), { firmId: firm.id }];
    const copy = register(SUIT.replace("1078", "1087").replace("Corp", "Ltd"));
    await firm.import(copy);
    await undoLastImport(db(), LAW_FILES, operator, (await findLastImport(db(), LAW_FILES, operator))?.id ?? "");
    expect([await firm.everything(), await firm.questions("admin")]).toEqual([before, []]);
    await firm.import(copy);
    expect(await firm.seenBy("other")).toEqual([]);
  });

  test("gives up its old number to another matter that has it", async () => {
    const firm = await firmWith({ "a.csv": "File No.,Client,Opponent\n5,Acme,Bolt" });
    await firm.inApp("update matters set number = '6'");
    await firm.import({ "a.csv": "File No.,Client,Opponent\n5,Zenith,Apex" });
    await firm.import({ "a.csv": "File No.,Client,Opponent\n5,Zenith,Apex\n6,Acme,Bolt" });
    expect(await firm.lines("select number, title from matters")).toEqual(["5|Zenith v. Apex", "6|Acme v. Bolt"]);
  });
});

describe("what is behind a barrier", () => {
  const numbered = (one: string, other: string): Files => ({
    "cases.csv": `File No.,Case No.,Client,Remarks\n${one},WP 1/2024,Acme Corp,Settle at 40 lakh\n${other},CS 2/2024,Lark Mills,Routine`,
  });
  async function withOneRestricted() {
    const firm = await firmWith(numbered("K-1", "K-2"));
    const team = "File No.,Restricted,Team\nK-1,Yes,Meera Iyer";
    await firm.import({ "cases.csv": team });
    return firm;
  }

  test("is not written over another matter by a register that has been renumbered", async () => {
    const firm = await withOneRestricted();
    expect(await firm.problems(numbered("K-2", "K-1"))).toEqual([
      expect.stringMatching(/^cases.csv 2 File No.: This number is one matter's/),
    ]);
    const before = await firm.everything();
    expect((await firm.upload("other", numbered("K-2", "K-1"), { dryRun: true })).problems).toEqual([]);
    await firm.upload("other", numbered("K-2", "K-1"));
    expect((await firm.everything()).matters).toEqual(before.matters);
    expect(await firm.seenBy("out")).toEqual(["Routine"]);
  });

  test("moves only to where nobody new sees it, by a file or a sync", async () => {
    const firm = await withOneRestricted();
    const [secret, open] = await firm
      .lines("select number, id from matters")
      .then((rows) => rows.map((row) => row.slice(4)));
    const note = (matter_id: string) => ({ id: "n-1", matter_id, body: "Offer" });
    const bill = (id: string, matter_id: string) => ({ id, matter_id, number: id, amount: "100" });
    const payment = (invoice_id: string) => ({ id: "p-1", invoice_id, received_on: "2026-07-01", amount: "50" });
    await firm.sync({
      upsert: { notes: [note(open)], invoices: [bill("i-1", secret), bill("i-2", open)], payments: [payment("i-1")] },
    });
    await firm.sync({ upsert: { notes: [note(secret)] } });

    for (const upsert of [{ notes: [note(open)] }, { invoices: [bill("i-1", open)] }, { payments: [payment("i-2")] }])
      await expect(firm.sync({ upsert })).rejects.toThrow(/could show it to someone/);
    expect(await firm.problems({ "invoices.csv": `id,matter_id\ni-1,${open}` })).toEqual([
      expect.stringMatching(/^invoices.csv 2 matter_id: Moving this invoice/),
    ]);
    expect(await firm.seenBy("out")).toEqual(["Routine"]);

    const matters = [{ id: "m-9", number: "K-9", title: "Appeal", client_id: "c-9", restricted: true }];
    await firm.sync({ upsert: { clients: [{ id: "c-9", name: "Wren" }], matters, notes: [note("m-9")] } });
    expect(await firm.lines("select matter_id from notes where id = 'n-1'")).toEqual(["m-9"]);
  });
});

describe("a walled client", () => {
  async function addedInApp() {
    const firm = await firmWith();
    await firm.inApp("insert into clients (firm_id, id, name) values (current_firm(), 'c-1', 'Acme Corp')");
    await firm.wall("out");
    return firm;
  }

  test("that was renamed is found by its old name, in a register, a list and a wall", async () => {
    const firm = await addedInApp();
    await firm.inApp("update clients set name = 'Apogee India'");
    await firm.import(register(SUIT, "CS/2/2025,Apogee India,Pune,Apex,"));
    await firm.import({ "clients.csv": "Name,City\nAcme Corp,Pune", "walls.csv": "user,client\nTara Bose,Acme Corp" });
    expect(await firm.lines("select id, name from clients")).toEqual(["c-1|Apogee India"]);
    expect([await firm.seenBy("out"), await firm.seenBy("other")]).toEqual([[], []]);
  });

  test("lends its walls to one with a similar name, until they are said to be one", async () => {
    const firm = await addedInApp();
    const files = register(SUIT.replace("Corp", "Corp Ltd"));
    const { resemblances } = await firm.import(files);
    expect(resemblances).toMatchObject([{ record: { label: "Acme Corp Ltd" }, like: { id: "c-1" }, guarded: true }]);
    expect(await firm.seenBy("out", "name from clients")).toEqual([]);
    await decide(
      db(),
      firm.as("admin"),
      resemblances.map((one) => answer(one, true)),
    );
    await firm.import(register(SUIT.replace("Corp", "Corp Ltd"), "CS/2/2025,Acme Corp Ltd,Pune,Apex,More"));
    expect(await firm.lines("select c.name, count(*) from clients c, matters group by 1")).toEqual(["Acme Corp|2"]);
    expect(await firm.seenBy("out")).toEqual([]);
  });

  test("lends nothing to one that the preview said is another, and keeps a wall that the files put up", async () => {
    const firm = await addedInApp();
    const files = { "clients.csv": "Name\nAcme Corp Ltd\nAcme Corp LLP" };
    const { resemblances } = await firm.import(files, { dryRun: true });
    const [ltd, llp] = resemblances.filter(({ like }) => like.id === "c-1").map((one) => answer(one, false));
    await firm.import(files, { decisions: [ltd] });
    expect(await firm.seenBy("out", "name from clients")).toEqual(["Acme Corp Ltd"]);
    await firm.import({ "walls.csv": "user,client\nSana Qureshi,Acme Corp LLP" });
    await decide(
      db(),
      firm.as("admin"),
      (await firm.questions("admin")).map((one) => answer(one, false)),
    );
    expect([llp.same, await firm.seenBy("out", "name from clients")]).toEqual([false, ["Acme Corp Ltd"]]);
  });

  test("covers its look-alike in the same first import", async () => {
    const firm = await firmWith({
      ...register(SUIT.replace("Corp", "Corp Ltd"), "CS/2/2025,Acme Corp,Pune,Apex,"),
      "walls.csv": "user,client\nSana Qureshi,Acme Corp",
    });
    expect(await firm.seenBy("out")).toEqual([]);
  });

  test.each(["Apogee", "Acme Corp", "Apogee Ltd"])(
    "is not told of to an admin behind the wall who uploads %s",
    async (name) => {
      const [walled, bare] = [await addedInApp(), await firmWith()];
      await walled.wall("other");
      await walled.inApp("update clients set name = 'Apogee'");
      const files = register(SUIT.replace("Acme Corp", name));
      const preview = async (firm: typeof bare) => ({
        ...(await firm.upload("other", files, { dryRun: true })),
        firmId: 0,
      });
      expect(await preview(walled)).toEqual(await preview(bare));
      const report = await walled.upload("other", files);
      expect(JSON.stringify(report)).not.toContain("c-1");
      expect([report.resemblances, await walled.questions("other"), await walled.seenBy("other")]).toEqual([
        [],
        [],
        [],
      ]);
      expect(await walled.questions("admin")).toHaveLength(name === "Apogee Ltd" ? 1 : 0);
    },
  );
});

describe("a host's own id for a walled matter", () => {
  const STORED = {
    "clients.csv": "id,name\nc-1,Acme\nc-2,Zenith",
    "matters.csv": "id,number,title,client_id\nm-1,F/1,Suit,c-1",
    "walls.csv": "user_id,matter_id\nout,m-1",
  };
  const upsert = {
    matters: [{ id: "h-9", number: "F/1", title: "The suit", client_id: "c-2" }],
    notes: [{ id: "n-1", matter_id: "h-9", body: "Secret" }],
  };

  test("is behind the same walls, and then stands for the matter", async () => {
    const firm = await firmWith(STORED);
    const { resemblances } = await firm.sync({ upsert });
    expect(resemblances).toMatchObject([{ record: { id: "h-9" }, like: { id: "m-1" }, guarded: true }]);
    expect(await firm.seenBy("out")).toEqual([]);

    const decisions = resemblances.map((one) => answer(one, true));
    for (const _twice of [1, 2])
      expect(await firm.sync({ upsert, decisions })).toMatchObject({ notices: [], resemblances: [] });
    await firm.sync({
      upsert: { matters: [{ id: "h-9", status: "closed" }], notes: [{ id: "n-2", matter_id: "h-9", body: "More" }] },
    });
    expect(await firm.lines("select id, title, status from matters")).toEqual(["m-1|Suit|closed"]);
    expect([await firm.seenBy("out"), await firm.seenBy("admin")]).toEqual([[], ["More", "Secret"]]);
  });

  test("cannot be decided to be a matter that is not there", async () => {
    const firm = await firmWith(STORED);
    const decisions = [{ table: "matters", id: "h-9", like_id: "m-404", same: true }];
    await expect(firm.sync({ upsert, decisions })).rejects.toThrow('No matter has the id "m-404"');
  });
});

describe("a lawyer", () => {
  test("who is renamed in the app does not come back as a second user", async () => {
    const firm = await firmWith();
    await firm.inApp("update users set name = 'Sana Khan', email = 'khan@iyer.example' where id = 'out'");
    await firm.import({
      "a.csv": "Case No.,Client,Advocate\nWP/1,Acme,Sana Qureshi\nWP/2,Acme,Sana Khan\nWP/3,Acme,Qureshi",
    });
    await firm.import({ "staff.csv": "Name,Email,Role\nSana Qureshi,sana@iyer.example,associate" });
    expect(await firm.lines("select distinct responsible_id from matters")).toEqual(["out"]);
    expect(await firm.lines("select name from users")).toEqual(["Meera Iyer", "Sana Khan", "Tara Bose"]);
  });

  test("under a second id is behind the first one's walls", async () => {
    const firm = await firmWith(register(SUIT));
    await firm.wall("out");
    await firm.sync({
      upsert: { users: [{ id: "h-1", name: "Sana Qureshi", email: "s@host.example", role: "partner" }] },
    });
    expect(await firm.seenBy("h-1")).toEqual([]);
  });
});

test("an upgrade learns former names from the history and the audit log", async () => {
  const firm = await firmWith({ "clients.csv": "id,name,city\nc-1,Third,Pune" });
  const edit = (before: object) =>
    `(${firm.id}, 'admin', gen_random_uuid(), false, 'clients', 'c-1', '${JSON.stringify({ before })}', 'matters:read', '{}', '{}')`;
  const renaming = { before: { id: "out", name: "Sana Mirza" }, after: { id: "out", name: "Sana Qureshi" } };
  const migration = readFileSync(packagePath("migrations/175_lasting_identity.sql"), "utf8");
  await db().asOwner((tx) =>
    tx.script(`
      insert into history (firm_id, user_id, proposal_id, is_undo, record, record_id, change, permission, matter_ids, client_ids)
        values ${edit({ name: "First" })}, ${edit({ name: "Second", city: "Goa" })};
      insert into audit_log (firm_id, action, outcome, tool, detail)
        values (${firm.id}, 'admin', 'executed', 'change_user', '${JSON.stringify(renaming)}');
      ${migration.match(/^insert into former_identities[^;]+/m)}`),
  );
  await firm.import({ "a.csv": "Case No.,Client,City,Advocate\nWP/1,First,Goa,Sana Mirza\nWP/2,Second,,Sana Mirza" });
  expect(await firm.lines("select distinct client_id, responsible_id from matters")).toEqual(["c-1|out"]);
});

describe("merging", () => {
  const TWO = {
    "cases.csv": `File No.,Client,Opposite Party,Advocate,Team,Restricted,NDOH,Remarks,Claim Amount,Almirah
1,Acme,Bolt,Meera Iyer,Meera Iyer / Sana Qureshi,No,05/08/2036,First,,A
2,Zenith,Apex,Sana K Rao,Meera Iyer / Tara Bose,Yes,06/08/2036,Second,50000,B`,
    "invoices.csv": "Bill No.,File No.,Amount\nB/1,2,900",
    "payments.csv": "Bill No.,Date,Amount\nB/1,05/08/2026,400",
    "Inspections.csv": "File No.,Place,Inspected by\n2,Godown,Tara Bose",
  };
  const added = ({ changes }) => changes.reduce((sum, change) => sum + change.added, 0);

  test("two matters moves every record, adds up the barriers, and outlasts the next import", async () => {
    const firm = await firmWith({ ...TWO, "walls.csv": "user,client\nTara Bose,Zenith" });
    const merged = await firm.merge("matters", "number = '1'", "number = '2'");
    expect(merged.moved.map(({ table }) => table).sort()).toEqual(["hearings", "invoices", "notes", "own_inspections"]);
    expect(merged.dropped).toContainEqual({ label: "Almirah", kept: "A", dropped: "B" });
    expect(merged.shut_out.map(({ label }) => label)).toEqual(["Sana K Rao", "Sana Qureshi", "Tara Bose"]);
    const state = async () => [
      await firm.rows("matters", "number, restricted, own_almirah"),
      ...(await Promise.all(["admin", "other", "out"].map((user) => firm.seenBy(user)))),
    ];
    const expected = [[{ number: "1", restricted: true, own_almirah: "A" }], ["First", "Second"], [], []];
    expect(await state()).toEqual(expected);
    expect(await firm.rows("matters", "own_claim_amount")).toEqual([{ own_claim_amount: "50000.00" }]);
    expect(added(await firm.import(TWO))).toBe(0);
    expect(await state()).toEqual(expected);
    await firm.import({ "cases.csv": TWO["cases.csv"].replace(/\n2,.*/, "") });
    expect(await state()).toEqual(expected);
    expect(await firm.seenBy("admin", "tool from audit_log where action = 'admin'")).toEqual(["merge_records"]);
  });

  test("keeps what was logged of the merged record from those who could not see it", async () => {
    const firm = await firmWith(register(SUIT, "CS/2/2025,Zenith,Pune,Apex,"));
    await firm.import({ "walls.csv": "user,client\nTara Bose,Zenith" });
    await firm.merge("clients", "name = 'Acme Corp'", "name = 'Zenith'");
    expect(await firm.seenBy("other", "id from audit_log where client_ids <> '{}'")).toEqual([]);
    expect(
      added(
        await firm.import({
          ...register(SUIT, "CS/2/2025,Zenith,Pune,Apex,"),
          "clients.csv": "Name\nZenith\nAcme Corp",
        }),
      ),
    ).toBe(0);
    expect([await firm.lines("select name from clients"), await firm.seenBy("other")]).toEqual([["Acme Corp"], []]);
  });

  test("two people moves their work, the firm's own fields too, and their walls", async () => {
    const firm = await firmWith({ ...TWO, "walls.csv": "user,client\nTara Bose,Acme" });
    await firm.merge("users", "id = 'out'", "name = 'Sana K Rao'");
    await firm.merge("users", "id = 'out'", "id = 'other'");
    expect(added(await firm.import({ ...TWO, "users.csv": USERS }))).toBe(0);
    expect(await firm.lines("select name, role from users")).toEqual(["Meera Iyer|admin", "Sana Qureshi|associate"]);
    expect(await firm.rows("own_inspections", "own_inspected_by")).toEqual([{ own_inspected_by: "out" }]);
    expect(await firm.seenBy("out")).toEqual(["Second"]);
  });

  test("gives an admin nothing that was hidden from them, and is for admins", async () => {
    const firm = await firmWith(register(SUIT));
    await firm.restrict();
    await firm.import(register("CS/2/2025,Zenith,Pune,Apex,"));
    await expect(firm.merge("matters", "not restricted", "restricted", "other")).rejects.toThrow(
      "There is no such matter.",
    );
    await expect(firm.merge("users", "id = 'other'", "id = 'admin'", "other")).rejects.toThrow(
      "may have access that you do not",
    );
    await expect(firm.merge("clients", "name = 'Zenith'", "name = 'Acme Corp'", "out")).rejects.toThrow(
      "Only an admin",
    );
    await expect(firm.merge("clients", "name = 'Zenith'", "name = 'Zenith'")).rejects.toThrow("two different");
    expect((await firm.merge("clients", "name = 'Zenith'", "name = 'Acme Corp'", "other")).moved).toEqual([]);
  });
});
