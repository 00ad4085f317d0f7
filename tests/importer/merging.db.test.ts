import { describe, expect, test } from "vitest";
import { importUpload } from "../../src/files/import/import-firm.ts";
import { describeReport } from "../../src/files/import/report.ts";
import { sync } from "../../src/files/sync.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { useDatabase } from "../support/database.ts";
import { NOW, TODAY } from "../support/fixture.ts";
import { adding, correcting, removing, useWrites } from "../writes/support.ts";
import { useFirms } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);
const { act, write, query } = useWrites(db);

const USERS = "id,name,email,role\nu-1,Meera Iyer,meera@iyer.example,admin\nu-2,Sana Khan,sana@iyer.example,associate";
const FIRST = { "File No": "A/1", Client: "Acme", Title: "Lease", Court: "Pune", NDOH: "05/08/2026", Remarks: "" };

/** A firm with a register of one row. */
async function registered(first = {}) {
  const firm = newFirm();
  const file = (cells = {}) => {
    const row = { ...FIRST, "Fee Agreed": "500", ...first, ...cells };
    return `${Object.keys(row)}\n${Object.values(row)}\n`;
  };
  await firm.import({ "users.csv": USERS, "cases.csv": file() });
  const admin = { firmId: firm.id, userId: "u-1" };
  const only = async (table: string) => (await firm.lines(`select id from ${table}`))[0];
  return {
    ...firm,
    admin,
    matter: await only("matters"),
    says: (cells = {}, options = {}) => firm.import({ "cases.csv": file(cells) }, options),
    upload: (cells: object, options: object) =>
      importUpload(db(), LAW_FILES, admin, [{ name: "cases.csv", bytes: Buffer.from(file(cells)) }], {
        now: new Date(NOW),
        ...options,
      }),
    edit: async (table: string, values: object) => write(admin, correcting(table, await only(table), values)),
    remove: async (table: string) => write(admin, removing(table, await only(table))),
    value: async (field: string) => (await firm.rows("matters", `${field} as value`))[0].value,
    dates: () => firm.lines("select date from hearings"),
    notes: () => firm.lines("select body, written_on from notes"),
  };
}

const keeping = (keep: string, { conflicts }) => ({ settle: conflicts.map(({ id }) => ({ conflict: id, keep })) });

describe.each([
  { field: "court", heading: "Court", first: "Pune", app: "Thane", file: "Nashik", shown: ["Thane", "Nashik"] },
  {
    field: "own_fee_agreed",
    heading: "Fee Agreed",
    first: "500.00",
    app: "700.00",
    file: "900.00",
    shown: ["₹700", "₹900"],
  },
])("$heading", ({ field, heading, first, app, file, shown }) => {
  test("follows the file again once an edit is undone", async () => {
    const firm = await registered();
    await act(firm.admin, (await firm.edit("matters", { [field]: app })).id, "undo");
    await firm.says({ [heading]: file });
    expect(await firm.value(field)).toBe(file);
  });

  test("changed on both sides is a conflict until a person settles it", async () => {
    const firm = await registered();
    await firm.edit("matters", { [field]: app });
    expect((await firm.says({ [heading]: first })).conflicts).toEqual([]);
    const report = await firm.says({ [heading]: file });
    expect(report.conflicts).toMatchObject([
      { record: "A/1 · Lease", label: heading, in_atlas: shown[0], in_file: shown[1], row: 2 },
    ]);
    expect((await firm.says({ [heading]: file })).conflicts).toEqual(report.conflicts);
    expect(await firm.value(field)).toBe(app);

    await firm.says({ [heading]: file }, keeping("file", report));
    expect(await firm.value(field)).toBe(file);
    await firm.says({ [heading]: first });
    expect(await firm.value(field)).toBe(first);
  });

  test("settled for Atlas is not asked about again until the file changes", async () => {
    const firm = await registered();
    await firm.edit("matters", { [field]: app });
    await firm.says({ [heading]: file }, keeping("atlas", await firm.says({ [heading]: file })));
    expect((await firm.says({ [heading]: file })).conflicts).toEqual([]);
    expect((await firm.says({ [heading]: first })).conflicts).toHaveLength(1);
    expect(await firm.value(field)).toBe(app);
  });
});

describe("a value", () => {
  test("is not settled by a choice that was made between other values", async () => {
    const firm = await registered();
    await firm.edit("matters", { court: "Thane" });
    const report = await firm.says({ Court: "Nashik" });
    await firm.edit("matters", { court: "Satara" });
    const again = await firm.says({ Court: "Nashik" }, keeping("file", report));
    expect(again.conflicts).toMatchObject([{ in_atlas: "Satara" }]);
    expect(again.notices.join()).toContain(report.conflicts[0].id);
  });

  test("edited in a store that kept no base stands, and is a conflict once the file changes", async () => {
    const firm = await registered();
    await query(`update matters set court = 'Thane', edited_in_atlas = '{court}' where firm_id = ${firm.id}`);
    expect((await firm.says({ Court: "Satara" })).conflicts).toEqual([]);
    expect((await firm.says({ Court: "Nashik" })).conflicts).toHaveLength(1);
    expect(await firm.value("court")).toBe("Thane");
  });

  test("that a host system changed is not taken back by a file that lags", async () => {
    const firm = await registered();
    await sync(db(), LAW_FILES, firm.id, { upsert: { matters: [{ id: firm.matter, court: "Goa" }] }, delete: {} });
    await firm.says();
    expect(await firm.value("court")).toBe("Goa");
  });

  test("of a record that both sides added is a conflict where they differ", async () => {
    const firm = await registered();
    const [client_id] = await firm.lines("select id from clients");
    await write(firm.admin, adding("matters", { number: "A/2", title: "Lease", client_id, court: "Thane" }));
    const { conflicts } = await firm.says({ "File No": "A/2" });
    expect(conflicts).toMatchObject([{ record: "A/2 · Lease", in_atlas: "Thane", in_file: "Pune" }]);
  });

  test("of a hidden record is not told to an admin, who sees the row as new", async () => {
    const firm = await registered();
    await firm.edit("matters", { court: "Thane", title: "Secret" });
    await query(`update matters set restricted = true where firm_id = ${firm.id}`);
    const [hidden, fresh] = [
      await firm.upload({ Court: "Nashik" }, { dryRun: true }),
      await firm.upload({ Court: "Nashik", "File No": "A/2" }, { dryRun: true }),
    ];
    expect(JSON.stringify(hidden).replaceAll("A/1", "A/2")).toBe(JSON.stringify(fresh));
    expect(await firm.upload({ Court: "Nashik" }, { settle: [{ keep: "file" }] })).toMatchObject({
      conflicts: [],
      details: [],
    });
    expect(await firm.value("court")).toBe("Thane");
  });
});

describe("a next date", () => {
  const PASSED = { NDOH: "01/07/2026" };
  const list = (firm, date: string) => write(firm.admin, adding("hearings", { matter_id: firm.matter, date }));

  test("given on both sides leaves one next hearing, and a conflict", async () => {
    const firm = await registered(PASSED);
    await list(firm, "2026-08-12");
    const report = await firm.says({ NDOH: "19/08/2026" });
    expect(await firm.dates()).toEqual(["2026-07-01", "2026-08-12"]);
    expect(report.conflicts).toMatchObject([{ under: "A/1 · Lease", in_atlas: "12 Aug 2026", in_file: "19 Aug 2026" }]);
    await firm.says({ NDOH: "19/08/2026" }, keeping("file", report));
    expect(await firm.dates()).toEqual(["2026-07-01", "2026-08-19"]);
  });

  test("that both sides gave is the register's to move, and no longer the app's to undo", async () => {
    const firm = await registered(PASSED);
    const listed = await list(firm, "2026-08-12");
    await firm.says({ NDOH: "12/08/2026" });
    expect((await act(firm.admin, listed.id, "undo")).status).toBe(409);
    await firm.says({ NDOH: "19/08/2026" });
    expect(await firm.dates()).toEqual(["2026-07-01", "2026-08-19"]);
  });

  test("that catches up with a hearing added in Atlas takes the old one away", async () => {
    const firm = await registered();
    await list(firm, "2026-08-12");
    await firm.says({ NDOH: "12/08/2026" });
    expect(await firm.dates()).toEqual(["2026-08-12"]);
  });

  test.each(["Disposed", ""])("that becomes '%s' is no longer listed", async (NDOH) => {
    const firm = await registered();
    await list(firm, "2026-12-01");
    const { details } = await firm.says({ NDOH });
    expect(await firm.dates()).toEqual(["2026-12-01"]);
    expect(details.at(-1)).toMatchObject({ action: "removed", record: "5 Aug 2026", under: "A/1 · Lease" });
  });

  test("that goes blank after it was moved in Atlas is a conflict", async () => {
    const firm = await registered();
    await firm.edit("hearings", { date: "2026-08-12" });
    const report = await firm.says({ NDOH: "" });
    expect(report.conflicts).toMatchObject([{ in_atlas: "12 Aug 2026", in_file: null }]);
    await firm.says({ NDOH: "" }, keeping("atlas", report));
    expect([(await firm.says({ NDOH: "" })).conflicts, await firm.dates()]).toEqual([[], ["2026-08-12"]]);
  });

  test("that was moved and then removed in Atlas does not come back", async () => {
    const firm = await registered();
    await firm.says({ NDOH: "12/08/2026" });
    await firm.remove("hearings");
    await firm.says({ NDOH: "12/08/2026" });
    expect(await firm.dates()).toEqual([]);
  });
});

test("a row without an id finds a record that both sides added, after its date is corrected in Atlas", async () => {
  const firm = await registered({ NDOH: "" });
  await write(firm.admin, adding("hearings", { matter_id: firm.matter, date: "2026-08-12" }));
  const files = { "hearings.csv": "File No,Date\nA/1,12/08/2026\n" };
  await firm.import(files);
  await firm.edit("hearings", { date: "2026-08-13" });
  await firm.import(files);
  expect(await firm.dates()).toEqual(["2026-08-13"]);
});

describe("remarks", () => {
  test("that are edited stay one note, and new ones are dated", async () => {
    const firm = await registered({ Remarks: "Reply to be filed" });
    await firm.says({ Remarks: "Reply to be filed by Monday" });
    expect(await firm.notes()).toEqual([`Reply to be filed by Monday|${TODAY}`]);
    for (const _ of [1, 2]) await firm.says({ Remarks: "Client has paid" });
    expect(await firm.notes()).toEqual([`Client has paid|${TODAY}`, `Reply to be filed by Monday|${TODAY}`]);
  });

  test("that were corrected in Atlas are not added again", async () => {
    const firm = await registered({ Remarks: "Reply to be filed" });
    await firm.says({ Remarks: "Reply to be filed by Monday" });
    await firm.edit("notes", { body: "Filed" });
    await firm.says({ Remarks: "Reply to be filed by Monday" });
    expect(await firm.notes()).toEqual([`Filed|${TODAY}`]);
  });
});

test("a dry run shows the changes themselves", async () => {
  const firm = await registered();
  await firm.edit("matters", { title: "Lease of Shop 4" });
  const rows = "A/1,Acme,Lease of Shop 5,Thane,12/08/2026,Sana Khan\nA/2,Bolt,Will,,,";
  const files = { "cases.csv": `File No,Client,Title,Court,NDOH,Advocate\n${rows}` };
  const printed = describeReport(await firm.import(files, { dryRun: true }));
  for (const line of [
    "A/2 · Will",
    "A/1 · Lease of Shop 4 (Acme): Court Pune → Thane",
    "Date 5 Aug 2026 → 12 Aug 2026; Counsel (empty) → Sana Khan",
    "Title is “Lease of Shop 4” in Atlas and “Lease of Shop 5” in cases.csv row 2",
  ])
    expect(printed).toContain(line);
});
