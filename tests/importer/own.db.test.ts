import { raw } from "sql-template-tag";
import { describe, expect, test } from "vitest";
import { MAX_OWN_FIELDS, MAX_OWN_TYPES } from "../../src/contracts/own.ts";
import { describeReport } from "../../src/files/import/report.ts";
import { saveOwnSchema } from "../../src/store/own-schema.ts";
import { useDatabase } from "../support/database.ts";
import { CLEAN, useFirms } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);

async function loadedFirm(files = {}, options = {}) {
  const firm = newFirm();
  await firm.import({ ...CLEAN, ...files }, options);
  return firm;
}
const declared = async (firm) =>
  (await firm.own()).fields.map(({ record, label, type }) => `${record} ${label} ${type}`);
const tablesIn = ({ sheets }) => sheets.map(({ table }) => table);
const cases = (headings: string, ...rows: string[]) => ({
  "cases.csv": [`File No.,Client,${headings}`, ...rows.map((row, at) => `A/${at + 1},Acme Corp,${row}`)].join("\n"),
});

describe("a column that Atlas does not know", () => {
  const REGISTER = cases("Fee Agreed,Served On,Drafted By,Vakalat", '"15,00,000",13/08/2026,Sana Qureshi,Yes', ",,,");

  test("becomes a field, once, and its money is kept from those without billing access", async () => {
    const firm = await loadedFirm();
    const dry = await firm.import(REGISTER, { dryRun: true });
    expect(describeReport(dry)).toContain("New fields of matters: Fee Agreed (money, seen only with billing access);");
    expect(await declared(firm)).toEqual([]);

    await firm.import(REGISTER);
    const again = await firm.import(REGISTER);
    expect(again.changes).toContainEqual({ table: "matters", added: 0, updated: 0, unchanged: 2 });
    expect(await declared(firm)).toHaveLength(4);
    expect(await firm.rows("matters")).toContainEqual(
      expect.objectContaining({
        own_fee_agreed: "1500000.00",
        own_served_on: "2026-08-13",
        own_drafted_by: "u-2",
        own_vakalat: "true",
      }),
    );
    await firm.import({ "users.csv": "id,name,role\nu-3,Ravi Rao,associate\n" });
    const seenBy = (userId: string) =>
      db().asUser({ firmId: firm.id, userId }, (tx) =>
        tx.rows(raw("select own from matters where own::text ~ '1500000' union all select own from matters_billing")),
      );
    expect([await seenBy("u-1"), await seenBy("u-3")]).toEqual([[{ own: { own_fee_agreed: "1500000.00" } }], []]);
  });

  test("is changed by a later file, cleared by an empty cell and left alone by a missing column", async () => {
    const firm = await loadedFirm(REGISTER);
    const { changes } = await firm.import(cases("Fee Agreed,Vakalat", ",Yes", "700,"));
    expect(changes).toContainEqual({ table: "matters", added: 0, updated: 2, unchanged: 0 });
    const rows = await firm.rows("matters", "number, own_fee_agreed as fee, own_served_on as served");
    expect(rows).toContainEqual({ number: "A/1", fee: null, served: "2026-08-13" });
    expect(rows).toContainEqual({ number: "A/2", fee: "700.00", served: null });
  });

  test("keeps what was written through Atlas until the file has caught up", async () => {
    const firm = await loadedFirm(cases("Fee Agreed", "500"));
    await db().asUser({ firmId: firm.id, userId: "u-1" }, (tx) =>
      tx.script(`update matters_billing set own = '{"own_fee_agreed": "900.00"}'`),
    );
    const { notices } = await firm.import(cases("Fee Agreed", "500"));
    expect(notices).toContain("Kept as it was changed in Atlas: Fee Agreed of cases.csv row 2.");
    for (const fee of ["900", "950"]) await firm.import(cases("Fee Agreed", fee));
    expect(await firm.lines("select own ->> 'own_fee_agreed' from matters_billing")).toEqual(["950.00"]);
  });

  test("must fit its field in a later file, whatever the field has been renamed to", async () => {
    const firm = await loadedFirm(REGISTER);
    const own = await firm.own();
    const fields = own.fields.map((field) => ({ ...field, label: `New ${field.label}`, hidden: true }));
    await db().asLoader(firm.id, (tx) => saveOwnSchema(tx, { ...own, fields }));
    expect(await firm.problems(cases("Fee Agreed,New Drafted By", "lots,Nobody"))).toEqual([
      `cases.csv 2 Fee Agreed: "lots" is not an amount in rupees. The firm's field "New Fee Agreed" holds money values. Correct the cell, or change the field's type.`,
      'cases.csv 2 New Drafted By: No user is called "Nobody".',
    ]);
  });

  test("keeps a stray cell as it was written, as guarded as its column", async () => {
    const register = (last: string) => cases("Fee Agreed", "1000", "2000", "3000", "4000", last);
    const firm = await loadedFirm(register("500 p.m."));
    const LAST = "select own::text from matters_billing where id = (select id from matters where number = 'A/5')";
    await firm.import(register("500 p.m."));
    expect(await firm.lines(LAST)).toEqual(['{"own_fee_agreed_as_written": "500 p.m."}']);
    await firm.import(register("6000"));
    expect(await firm.lines(LAST)).toEqual(['{"own_fee_agreed": "6000.00"}']);
  });

  test("may share its heading with a built-in field whose values it does not hold", async () => {
    const files = { "tasks.csv": "Matter No.,Task,Type\nIN-1,Ring them,Call\nIN-1,Write,Letter\n" };
    const firm = await loadedFirm(files);
    await firm.import({ "tasks.csv": "Matter No.,Task,Type\nIN-1,Lodge it,Filing\n" });
    expect(await firm.lines("select type, own ->> 'own_type' as own from tasks")).toEqual([
      "|Call",
      "|Filing",
      "|Letter",
    ]);
  });

  test("may differ between the rows of one record, and the report says so", async () => {
    const firm = newFirm();
    const { notices } = await firm.import({ "a.csv": "File No.,Client,Shelf,Stage\n1,Acme,A,Reply\n1,Acme,B,\n" });
    expect(notices.join()).toContain("only the last value was kept: Shelf of a.csv row 2");
    expect(await firm.lines("select own ->> 'own_shelf' as shelf, stage from matters")).toEqual(["B|Reply"]);
  });

  test.each([
    ["cases.csv", "File No.,Client,Who can access\n1,Acme,Partners\n"],
    ["notes.csv", "matter_id,body,Privileged\nm-1,Advice,Yes\n"],
    ["Opinions.csv", "File No.,Given to,Confidential\nIN-1,The board,Yes\n"],
  ])("that sounds like a restriction in %s is a problem, even if it is called a field", async (name, csv) => {
    const heading = csv.split("\n")[0].split(",")[2];
    for (const corrections of [[], [{ heading, to: "own:text" }]])
      expect(await newFirm().problems({ ...CLEAN, [name]: csv }, { corrections })).toEqual([
        expect.stringContaining("may say who can see"),
      ]);
  });

  test("is a problem once the firm has all the fields that it can", async () => {
    const headings = Array.from({ length: MAX_OWN_FIELDS + 1 }, (_, at) => `Box ${at}`);
    const files = cases(headings.join(), headings.join().toLowerCase());
    expect(await newFirm().problems(files)).toEqual([
      expect.stringMatching(/Box 200: A firm can have at most 200 fields/),
    ]);
    const firm = newFirm();
    await firm.import(files, { corrections: [{ heading: "Box 0", to: "ignore" }] });
    expect(await firm.lines("select own ->> 'own_box_200' from matters")).toEqual(["box 200"]);
  });
});

describe("a sheet that Atlas does not know", () => {
  const copies = (...rows: string[]) => ({
    "Certified_copies 2026.csv": ["File No.,Client,Copy Of,Date,Status", ...rows].join("\n"),
  });

  test("becomes a record type, whose rows are recognised next time", async () => {
    const firm = await loadedFirm();
    const first = await firm.import(
      copies("IN-1,Acme Corp,Order,,Applied", "IN-1,Acme Corp,Decree,05/08/2026,Applied"),
    );
    expect(first.notices).toContain("New record types, each belonging to a matter: Certified copies.");
    expect((await firm.own()).types).toMatchObject([{ name: "own_certified_copies", singular: "Certified copy" }]);
    const { changes } = await firm.import(
      copies(
        "IN-1,Acme Corp,Decree,09/09/2026,Applied",
        "IN-1,Acme Corp,Order,01/08/2026,Collected",
        "IN-1,Acme Corp,Decree,05/08/2026,Applied",
      ),
    );
    expect(changes).toEqual([{ table: "own_certified_copies", added: 1, updated: 1, unchanged: 1 }]);
  });

  test.each([
    ["Gifts.csv", "Client,Occasion\nAcme Corp,Diwali\n", "own_gifts"],
    ["Visitors.csv", "File No.,Date,Time,Purpose,Visitor\nIN-1,05/08/2026,10:30,Signing,A. Rao\n", "own_visitors"],
    ["Meetings.csv", "File No.,Date,Lawyer,Purpose,Outcome\nIN-1,05/08/2026,Meera Iyer,Terms,Agreed\n", "own_meetings"],
    ["Witnesses.csv", "File No.,Name,Role\nIN-1,A. Rao,Expert\n", "own_witnesses"],
    ["File movement.csv", "File No.,Client,Taken by\nIN-1,Acme Corp,Meera Iyer\n", "own_file_movement"],
    ["Sheet1.csv", "matter_id,user_id,date,hours,narrative\nm-1,u-1,2026-08-05,2,Drafting\n", "time_entries"],
    ["July.csv", "File No.,Hearing date,Court hall\nIN-1,05/09/2026,4\n", "hearings"],
    ["Arbitrations.csv", "File No.,Client,Seat\nARB-1,Acme Corp,Delhi\n", "matters"],
    ["Sheet1.csv", "File No.,Date,Visitor\nIN-1,05/08/2026,A. Rao\n", null],
    ["Vendors.csv", "Name,Phone,City\nQuick Couriers,111,Pune\n", null],
    ["documents.csv", "id,matter_id,title,date,file\nd-1,m-1,Order,2026-08-05,\n", "documents"],
  ])("%s (%#) is taken for what it is", async (name, csv, table) => {
    const { sheets, notices, problems } = await newFirm().import({ ...CLEAN, [name]: csv }, { dryRun: true });
    expect([sheets.find((sheet) => sheet.name === name).table, problems]).toEqual([table, []]);
    if (!table) expect(notices.join()).toContain(name);
  });

  test.each([
    ["Excluded lawyers.csv", "Lawyer,File No.,Since\nSana Qureshi,IN-1,2020\n"],
    ["Restricted list.csv", "File No.,Since,Why\nIN-1,2020,Press\n"],
  ])("%s may say who is shut out, and is a problem", async (name, csv) => {
    expect(await newFirm().problems({ ...CLEAN, [name]: csv })).toEqual([
      expect.stringContaining("Say which table it is"),
    ]);
  });

  test("may hang on a register that comes with it, however little their names say", async () => {
    const report = await newFirm().import({
      "Inspections.csv": "File No.,Client,Site\nA/1,Acme,Pune\n",
      "Sheet1.csv": "File No.,Client,Shelf\nA/1,Acme,4\n",
    });
    expect(tablesIn(report)).toEqual(["own_inspections", "matters"]);
  });

  test("is a problem once the firm has all the types that it can", async () => {
    const sheets = Array.from({ length: MAX_OWN_TYPES + 1 }, (_, at) => [
      `Log ${"xyz".repeat(at + 1).slice(0, at + 2)}.csv`,
      "File No.,Entry\nIN-1,x\n",
    ]);
    expect(await newFirm().problems({ ...CLEAN, ...Object.fromEntries(sheets) })).toEqual([
      expect.stringContaining("A firm can have at most 30 record types"),
    ]);
  });
});

describe("a correction", () => {
  const files = {
    ...cases("Shelf,Stamp,Pudhil,Colour", "4,500,05/08/2026,Red"),
    "Sheet1.csv": "File No.,Date,Visitor\nA/1,05/08/2026,A. Rao\n",
    "Gifts.csv": "Client,Occasion\nAcme Corp,Diwali\n",
  };
  const corrections = [
    { heading: "Shelf", to: "own:text" },
    { heading: "Stamp", to: "own:number" },
    { heading: "Pudhil", to: "next date" },
    { heading: "Colour", to: "ignore" },
    { sheet: "Sheet1", to: "own:Visits" },
    { sheet: "Gifts", to: "ignore" },
  ];

  test("is remembered for that firm alone, until another replaces it", async () => {
    const firm = newFirm();
    await firm.import(files, { corrections });
    const own = await firm.own();
    expect(own.fields.filter(({ record }) => record === "matters")).toMatchObject([
      { label: "Shelf", type: "text", guarded: false },
      { label: "Stamp", type: "number", guarded: true },
    ]);
    for (const options of [{}, { corrections }]) {
      const again = await firm.import(files, options);
      expect(tablesIn(again)).toEqual([null, "own_visits", "matters"]);
      expect(again.sheets[2].columns.slice(2).map(({ field }) => field)).toEqual([
        "own_shelf",
        "own_stamp",
        "next_date",
        null,
      ]);
      expect(await firm.own()).toEqual(own);
    }
    expect(tablesIn(await newFirm().import(files))).toEqual(["own_gifts", null, "matters"]);

    await firm.import(files, {
      corrections: [
        { heading: "Colour", to: "own:category" },
        { sheet: "Gifts", to: "own" },
      ],
    });
    expect((await firm.import(files)).sheets.flatMap(({ columns }) => columns.filter(({ field }) => !field))).toEqual(
      [],
    );
  });

  test("that leaves out walls or a restriction is not remembered", async () => {
    const firm = newFirm();
    await firm.import(CLEAN, {
      corrections: [
        { sheet: "walls", to: "ignore" },
        { heading: "restricted", to: "ignore" },
      ],
    });
    await firm.import({ "Walls.csv": CLEAN["walls.csv"], "cases.csv": "id,Restricted\nm-2,Yes\n" });
    expect([await firm.rows("walls"), await firm.lines("select id from matters where restricted")]).toMatchObject([
      [{}],
      ["m-2"],
    ]);
  });

  test("does not retype a field that there is", async () => {
    const firm = await loadedFirm(cases("Stamp", "500"));
    expect(await firm.problems(cases("Stamp", "500"), { corrections: [{ heading: "Stamp", to: "own:text" }] })).toEqual(
      [expect.stringContaining("This is a money field already")],
    );
  });
});

test("a row of the firm's own type whose date or text was corrected is pointed out, but next month's is not", async () => {
  const visits = (...rows: string[]) => ({ "Site visits.csv": ["File No.,Place,Visited On", ...rows].join("\n") });
  const [jetty, plant, farm] = ["A/1,Jetty,13/08/2026", "A/1,Plant,14/08/2026", "A/2,Farm,15/08/2026"];
  const firm = await loadedFirm({ ...cases("Court", "Pune", "Goa"), ...visits(jetty, plant, farm) });
  const pointedOut = async (...rows: string[]) =>
    (await firm.import(visits(...rows), { dryRun: true })).notices.filter((one) => one.includes("no longer lists"));
  expect(await pointedOut("A/1,Old jetty,13/08/2026", plant, "A/2,Farm,16/08/2026", "A/2,Mill,20/08/2026")).toEqual([
    expect.stringMatching(/: Site visits.csv row 2; Site visits.csv row 4\.$/),
  ]);
  expect(await pointedOut("A/1,Jetty,13/09/2026", jetty, plant, farm)).toEqual([]);
  expect(await pointedOut("A/1,Jetty,13/09/2026")).toEqual([]);
});
