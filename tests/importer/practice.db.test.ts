import { describe, expect, test } from "vitest";
import { sync } from "../../src/files/sync.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { useDatabase } from "../support/database.ts";
import { CLEAN, useFirms } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);

async function loadedFirm(files = {}) {
  const firm = newFirm();
  await firm.import({ ...CLEAN, "invoices.csv": "id,matter_id,number,amount\ni-1,m-1,B/1,1000\n", ...files });
  const inAtlas = (statement: string) => db().asUser({ firmId: firm.id, userId: "u-1" }, (tx) => tx.script(statement));
  return Object.assign(firm, {
    inAtlas,
    sync: (batch) => sync(db(), LAW_FILES, firm.id, { upsert: {}, delete: {}, ...batch }),
  });
}

describe("a register's court columns", () => {
  const register = (...rows: string[]) => ({
    "a.csv": [
      "File No.,Client,Contact Person,CNR No.,Judge,Stage,LDOH,Last Order,NDOH,Court Hall,Item No.",
      ...rows,
    ].join("\n"),
  });

  test("go to the client, the matter and its hearings", async () => {
    const firm = newFirm();
    await firm.import(
      register(
        "1,Acme,A. Rao,DL01,Justice Oak,Reply,01/07/2026,Notice issued,05/08/2026,41,23",
        "2,Acme,,,Justice Elm,Reserved,02/07/2026,Heard,,7,9",
        "3,Acme,,,,,,Stay granted,,,",
      ),
    );
    expect(await firm.lines("select contact_person from clients")).toEqual(["A. Rao"]);
    expect(await firm.lines("select number, cnr, judge, stage from matters")).toEqual([
      "1|DL01|Justice Oak|Reply",
      "2||Justice Elm|Reserved",
      "3|||",
    ]);
    expect(await firm.lines("select date, purpose, court_hall, item_no, proceedings from hearings")).toEqual([
      "2026-07-01||||Notice issued",
      "2026-07-02||7|9|Heard",
      "2026-08-05|Reply|41|23|",
    ]);
    expect(await firm.lines("select body from notes")).toEqual(["Stay granted"]);
  });

  test("a CNR alone finds a matter that has a number of its own", async () => {
    const firm = newFirm();
    await firm.import({ "a.csv": "File No.,Client,CNR\nA/1,Acme,DL01\n" });
    await firm.import({ "cases.csv": "CNR,Client,Judge\nDL01,Acme,Justice Oak\n" });
    expect(await firm.lines("select number, judge from matters")).toEqual(["A/1|Justice Oak"]);
  });
});

describe("a register's limitation", () => {
  const register = (day: string) => ({
    "a.csv": `File No.,Client,Advocate,Limitation Date\nIN-1,Acme Corp,Meera Iyer,${day}\n`,
  });
  const TASKS = "select type, due_on, status, assignee_id from tasks";

  test("is one task, which moves with the date until it is done", async () => {
    const firm = await loadedFirm();
    for (const day of ["27/11/2026", "27/11/2026", "", "30/11/2026"]) await firm.import(register(day));
    expect(await firm.lines(TASKS)).toEqual(["limitation|2026-11-30|open|u-1"]);
    await firm.inAtlas("update tasks set status = 'done', title = 'Appeal'");
    for (const day of ["30/11/2026", "15/03/2027"]) await firm.import(register(day));
    expect(await firm.lines(TASKS)).toEqual(["limitation|2026-11-30|done|u-1", "limitation|2027-03-15|open|u-1"]);
  });

  test("is not doubled by a sheet of tasks that lists it too", async () => {
    const tasks = { "Deadlines.csv": "File No.,Work,Last Date,Type\nIN-1,File the appeal,27/11/2026,Limitation\n" };
    const firm = await loadedFirm();
    await firm.import({ ...register("27/11/2026"), ...tasks });
    await firm.import(register("27/11/2026"));
    expect(await firm.lines("select title from tasks")).toEqual(["File the appeal"]);
  });
});

test("a task may have no matter, but an empty cell takes none out of its matter", async () => {
  const firm = await loadedFirm({ "tasks.csv": "id,matter_id,title\nt-1,m-2,Secret\n" });
  const files = {
    "tasks.csv":
      "id,matter_id,title,assignee,done_on\nt-1,,Secret,u-2,\n,,Renew the card,u-1,1 Jul 2026\n,,Renew the card,u-2,\n",
  };
  await firm.import(files);
  await firm.import(files);
  expect(await firm.lines("select matter_id, assignee_id, status from tasks")).toEqual([
    "m-2|u-2|open",
    "|u-1|done",
    "|u-2|open",
  ]);
});

test("time and expenses name their matters, lawyers and bills, and two that are alike are two", async () => {
  const files = {
    "Timesheet.csv":
      "File No.,Advocate,Date,Hours,Work Done,Billable,Rate,Bill No.\nIN-1,Sana Qureshi,05/08/2026,1:30,Drafting,No,4000,B/1\n",
    "Disbursements.csv": "File No.,Date,Head,Amount\nIN-1,05/08/2026,Courier,200\nIN-1,05/08/2026,Courier,200\n",
  };
  const firm = await loadedFirm(files);
  await firm.import(files);
  expect(await firm.rows("time_entries")).toMatchObject([
    { user_id: "u-2", hours: "1.5", billable: false, rate: "4000.00", invoice_id: "i-1" },
  ]);
  expect(await firm.lines("select head, amount from expenses")).toEqual(["Courier|200.00", "Courier|200.00"]);
});

describe("what was paid on an invoice", () => {
  const PAID = "select paid_amount, received, tds from invoices";
  const paid = (amount: number) => ({ "invoices.csv": `id,paid_amount\ni-1,${amount}\n` });
  const RECEIPTS = { "Receipts.csv": "Bill No.,Date,Amount,TDS\nB/1,05/08/2026,270,30\n" };
  const PAY_50 =
    "insert into payments (firm_id, id, invoice_id, received_on, amount) values (current_firm(), 'p', 'i-1', '2026-09-01', 50)";

  test("is counted once where a file gives both the sum and the payments", async () => {
    const firm = await loadedFirm();
    for (const files of [{ ...paid(400), ...RECEIPTS }, { ...paid(400), ...RECEIPTS }, paid(400), RECEIPTS]) {
      await firm.import(files);
      expect(await firm.lines(PAID)).toEqual(["100.00|270.00|30.00"]);
    }
  });

  test("gains payments that come by themselves, with a notice", async () => {
    const firm = await loadedFirm();
    await firm.import(paid(400));
    expect((await firm.import(RECEIPTS)).notices.join()).toContain("Counted on top of");
    expect(await firm.lines(PAID)).toEqual(["400.00|270.00|30.00"]);
  });

  test.each([
    ["has not caught up with", 400, "400.00"],
    ["has caught up with", 450, "400.00"],
    ["has gone beyond", 600, "550.00"],
  ])("is right when next month's register %s a payment added in Atlas", async (_, total, opening) => {
    const firm = await loadedFirm();
    await firm.import(paid(400));
    await firm.inAtlas(PAY_50);
    await firm.import(paid(total));
    await firm.import(paid(total));
    expect(await firm.lines(PAID)).toEqual([`${opening}|50.00|0.00`]);
  });

  test("becomes payments where the bill's own row says when it came", async () => {
    const bills = (cells: string) => ({
      "Bills.csv": `Bill No.,File No.,Total,TDS,Amount Received,Date of Receipt,Mode,Balance\nB/1,IN-1,1000,${cells}\n`,
    });
    const firm = await loadedFirm();
    const PAYMENTS = "select received_on, amount, tds, mode from payments";
    await firm.import(bills("100,0,,,1000"));
    await firm.import(bills("40,360,05/08/2026,NEFT,600"));
    await firm.inAtlas(PAY_50);
    for (const cells of [
      "40,360,05/08/2026,NEFT,600",
      "40,410,02/09/2026,UPI,550",
      "100,900,05/10/2026,Cheque,0",
      "100,900,05/10/2026,Cheque,0",
    ])
      await firm.import(bills(cells));
    expect(await firm.lines(PAYMENTS)).toEqual([
      "2026-08-05|360.00|40.00|NEFT",
      "2026-09-01|50.00|0.00|",
      "2026-10-05|490.00|60.00|Cheque",
    ]);
    expect(await firm.lines(PAID)).toEqual(["0.00|900.00|100.00"]);
  });

  test("is read alike from a host system", async () => {
    const firm = await loadedFirm();
    const payments = [{ id: "p-1", invoice_id: "i-1", received_on: "2026-08-05", amount: 270, tds: "30" }];
    await firm.sync({ upsert: { invoices: [{ id: "i-1", paid_amount: 400 }], payments } });
    expect(await firm.lines(PAID)).toEqual(["100.00|270.00|30.00"]);
  });
});

test("a host system syncs the new records and the firm's own, and deletes them with what they belong to", async () => {
  const firm = await loadedFirm({
    "Copies.csv": "File No.,Pages,Applied By\nIN-1,3,Meera Iyer\n",
    "Gifts.csv": "Client,Occasion\nAcme Corp,Diwali\n",
  });
  await firm.import({ "matters.csv": "id,Claim Amount\nm-1,500\n" });
  const upsert = {
    users: [{ id: "u-3", name: "Ram Lal", role: "clerk" }],
    matters: [{ id: "m-1", judge: "Justice Oak", own_claim_amount: 750.5 }],
    own_copies: [{ id: "cc-1", matter_id: "m-1", own_pages: 12, own_applied_by: "u-3" }],
    payments: [{ id: "p-1", invoice_id: "i-1", received_on: "2026-08-05", amount: 270 }],
    time_entries: [{ id: "w-1", matter_id: "m-1", date: "2026-08-05", hours: 1.5, rate: "4000", invoice_id: "i-1" }],
  };
  await firm.sync({ upsert });
  expect((await firm.sync({ upsert })).changes.filter(({ added, updated }) => added + updated)).toEqual([]);
  expect((await firm.rows("matters"))[0]).toMatchObject({ judge: "Justice Oak", own_claim_amount: "750.50" });
  expect(await firm.rows("own_copies")).toContainEqual({
    id: "cc-1",
    matter_id: "m-1",
    own_pages: "12",
    own_applied_by: "u-3",
  });
  await expect(firm.sync({ upsert: { own_copies: [{ id: "cc-1", own_pages: "many" }] } })).rejects.toThrow("own_pages");
  await expect(firm.sync({ delete: { own_widgets: ["w"] } })).rejects.toThrow("own_widgets");

  expect((await firm.sync({ delete: { matters: ["m-1"], clients: ["c-1"] } })).deleted).toEqual({
    matters: 1,
    clients: 1,
  });
  expect(await firm.everything()).toMatchObject({
    own_copies: [],
    own_gifts: [],
    payments: [],
    time_entries: [],
    invoices: [],
  });
});
