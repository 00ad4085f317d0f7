import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { exportFirm } from "../../src/files/export.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { useFolders } from "../importer/support.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { cancelling, raising, useBooks } from "./support.ts";

const { accounts, associate, senior, admin } = USERS;
const folderOf = useFolders();
const db = useDatabase();
const { app, get, report, tool, write, query } = useBooks(db);

const LETTERHEAD = {
  address: "12 Fort Street\nMumbai",
  registrations: "PAN AAAFI0000X",
  how_to_pay: "A/c 001 <b>&",
  tax_note: "GST is payable by the recipient.",
  series: "IN/001",
};
const put = async (user, body: object) => (await app().as(user)).send("PUT", "/v1/letterhead", body);
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells);

test("a ledger has every bill and payment, with the balance after each", async () => {
  expect(cellsOf(await report("ledger?client_id=cl-100"))).toEqual([
    ["2026-03-20", "Bill INV-1002, IN-2024-0004 · Acme Corp v. Kiran Steel", "80000.00", "", "", "80000.00"],
    ["2026-03-20", "Paid on INV-1002, day not recorded", "", "80000.00", "", "0.00"],
    ["2026-05-01", "Bill INV-1001, IN-2025-0001 · Acme Corp v. Bolt Freight", "150000.00", "", "", "150000.00"],
    ["2026-06-05", "Payment on INV-1001, by NEFT", "", "45000.00", "5000.00", "100000.00"],
  ]);
  expect(cellsOf(await report("ledger?client_id=cl-100&year=2027"))).toEqual([
    ["2027-04-01", "Brought forward", "", "", "", "100000.00"],
  ]);
});

test("the firm's reports have the Dock's totals, for whoever asks", async () => {
  for (const user of [accounts, senior]) {
    const { totals } = (await tool(user, {}, "query_invoices")).result;
    expect((await report("ageing", user)).total.at(-1)).toBe(totals.outstanding);
  }
  expect(cellsOf(await report("ageing"))).toEqual([
    ["Zenith Pharma Ltd", "", "200000.00", "", "", "200000.00"],
    ["Acme Corp", "", "", "100000.00", "", "100000.00"],
    ["Sharma & Co", "45000.50", "", "", "", "45000.50"],
  ]);
  expect(cellsOf(await report("tds"))).toEqual([["Acme Corp", "45000.00", "5000.00", "50000.00"]]);
  expect((await report("tds?year=2025")).rows).toEqual([]);
  expect((await report("unbilled")).total).toEqual(["Total", "", "7.75", "51000.00", "1500.00", "52500.00"]);
});

test("a hidden client or bill is as one that never was, and money needs its permission", async () => {
  for (const name of ["ledger", "ageing", "tds", "unbilled", "reminder", "status"]) {
    expect(await report(`${name}?client_id=cl-303`)).toEqual(await report(`${name}?client_id=cl-none`));
    expect((await get(associate, `/v1/reports/${name}/csv?client_id=cl-100`)).status).toBe(
      name === "status" ? 200 : 403,
    );
  }
  expect(await report("bill?invoice_id=i-10")).toEqual(await report("bill?invoice_id=i-none"));
  expect(JSON.stringify(await report("status?client_id=cl-505"))).not.toContain("Falcon");
  for (const [path, status] of Object.entries({ ledger: 400, "tds?year=x": 400, profit: 404, "tds/pdf": 404 }))
    expect((await get(accounts, `/v1/reports/${path}`)).status, path).toBe(status);
});

test("a status report tells the last and the next date, and no letter holds a note", async () => {
  await query(`insert into hearings (firm_id, id, matter_id, date, outcome, proceedings, purpose) values
    (1, 'h-a', 'm-3', '2026-07-15', 'adjourned', 'Judge on leave', null), (1, 'h-b', 'm-3', '2026-08-14', null, null, 'Evidence')`);
  expect(cellsOf(await report("status?client_id=cl-100", associate))).toContainEqual([
    "IN-2026-0003 · Acme Corp warehouse lease",
    "On hold",
    "2026-07-15",
    "Adjourned. Judge on leave.",
    "2026-08-14",
    "Evidence",
  ]);
  await query("delete from hearings where id = 'h-b'");
  expect((await report("status?client_id=cl-100")).cautions).toContain("IN-2026-0003 has no next date.");
  expect((await get(accounts, "/v1/reports/status/csv?client_id=cl-100")).body).not.toContain("no next date");
  for (const name of ["status", "reminder"])
    expect(JSON.stringify(await report(`${name}?client_id=cl-100`))).not.toMatch(/settlement/i);
});

test("the letterhead is changed by those who bill, is logged, and is on a bill in Word", async () => {
  expect((await put(associate, LETTERHEAD)).status).toBe(403);
  await expect(db().asUser(associate, (tx) => tx.script("insert into letterheads values (1, '{}')"))).rejects.toThrow(
    /row-level/,
  );
  expect((await put(accounts, { series: "IN" })).status).toBe(400);
  expect((await put(accounts, LETTERHEAD)).body).toEqual(LETTERHEAD);
  expect((await get({ firmId: 2, userId: "u-1" }, "/v1/letterhead")).body.address).toBe("");
  expect(JSON.stringify((await get(admin, "/v1/admin/audit?action=letterhead")).body)).toContain(
    "how to pay to “A/c 001",
  );

  const { token } = await app().as(accounts);
  const file = await fetch(`${app().url}/v1/reports/bill/docx?invoice_id=i-3`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(file.headers.get("content-disposition")).toBe('attachment; filename="bill-inv-1003-sharma-co.docx"');
  const xml = strFromU8(unzipSync(new Uint8Array(await file.arrayBuffer()))["word/document.xml"]);
  for (const words of [
    "12 Fort Street",
    "₹45,000.50",
    "Rupees Forty Five Thousand and Fifty Paise Only",
    LETTERHEAD.tax_note,
    "A/c 001 &lt;b&gt;&amp;",
  ])
    expect(xml).toContain(words);
});

test("an export carries the letterhead and a cancelled bill, and an import puts nothing on that bill", async () => {
  await put(accounts, LETTERHEAD);
  await write(accounts, cancelling("i-3"));
  const folder = folderOf();
  await exportFirm(db(), LAW_FILES, "iyer", folder);
  const { firmId } = await importFirm(db(), LAW_FILES, { firm: "copy", paths: [folder] });
  expect((await get({ ...accounts, firmId }, "/v1/letterhead")).body).toEqual(LETTERHEAD);
  expect(await report("ageing", { ...accounts, firmId })).toEqual(await report("ageing"));

  const problems = async (files) =>
    (await importFirm(db(), LAW_FILES, { firm: "copy", paths: [folderOf(files)], dryRun: true })).problems.map(
      ({ message }) => message,
    );
  expect(await problems({ "payments.csv": "id,invoice_id,received_on,amount\np-9,i-3,2026-07-15,5\n" })).toEqual([
    "That invoice is cancelled, so nothing can be put on it.",
  ]);
  const head = "id,matter_id,number,amount,paid_amount,cancelled_on";
  expect(
    await problems({ "invoices.csv": `${head}\ni-3,m-5,INV-1003,9,9,\ni-1,m-1,INV-1001,150000,0,2026-07-15\n` }),
  ).toEqual([
    "This invoice is cancelled, so nothing can be paid on it.",
    "This invoice has payments or work on it. Cancel it on its page in Atlas.",
  ]);
});

test("an older export of the firm's files leaves a cancelled bill cancelled, and its work free", async () => {
  const { id } = (await write(accounts, raising("m-1", { time_entry_ids: ["te-1"], expense_ids: ["e-1"] }))).changes[0];
  const folder = folderOf();
  await exportFirm(db(), LAW_FILES, "iyer", folder);
  await write(accounts, cancelling(id));
  const before = [await report("unbilled"), await report("ageing")];
  await importFirm(db(), LAW_FILES, { firm: "iyer", paths: [folder] });
  expect([await report("unbilled"), await report("ageing")]).toEqual(before);
});
