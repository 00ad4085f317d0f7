import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { useDatabase } from "../support/database.ts";
import { useFirms } from "./support.ts";

const newFirm = useFirms(useDatabase({ fixture: false }));

const CASES = { "cases.csv": "File No.,Client,Case No.,Court\nK-1,Lark Mills,WP 1/2025,Pune Court\n" };
const BILL = ["Bill No", "File No.", "Amount"];
const PARTIES = "select title, c.name, opposing_party from matters join clients c on c.id = client_id";

const beside = async (name: string, rows) => ({ ...CASES, [`${name}.xlsx`]: await writeExcelFile(rows).toBuffer() });
const zipped = (parts: object) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));

/** A workbook whose main part has an unusual name. */
function written(rows: string[][], settings = "") {
  const cell = (text: string) => (text.startsWith("<") ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`);
  return zipped({
    "_rels/.rels": '<Relationships><Relationship Type="t/officeDocument" Target="book/main.xml"/></Relationships>',
    "book/main.xml": `<workbook xmlns:r="r"><sheet name="Sheet1" r:id="a"/>${settings}</workbook>`,
    "book/_rels/main.xml.rels":
      '<Relationships><Relationship Id="a" Type="t/worksheet" Target="s.xml"/></Relationships>',
    "book/s.xml": `<worksheet>${rows.map((cells) => `<row>${cells.map(cell).join("")}</row>`).join("")}</worksheet>`,
  });
}

async function imported(files, statement: string, options = {}) {
  const firm = newFirm();
  const { notices } = await firm.import(files, options);
  return { lines: await firm.lines(statement), notices: notices.join("\n"), firm };
}

describe("a workbook", () => {
  test("gives a code as it is shown, and an amount in full", async () => {
    const files = await beside("bills", [
      BILL,
      [{ value: 43, format: '"KL/"0000' }, "K-1", { value: 99.5, format: "#,##0" }],
    ]);
    expect((await imported(files, "select number, amount from invoices")).lines).toEqual(["KL/0043|99.50"]);
  });

  test.each([
    [[BILL, ["B-1", "K-1", { value: 50, format: "[$$-409]0" }]], '2 Amount: "$50" is not an amount in rupees'],
    [
      [
        ["Bill No", "File No.", "Amount (€)"],
        ["B-1", "K-1", 50],
      ],
      "1 Amount (€): These amounts are not in rupees",
    ],
    [
      [
        [...BILL, "Paid in USD"],
        ["B-1", "K-1", 50, 1],
      ],
      "1 Paid in USD: These amounts are not in rupees",
    ],
    [[["Bills (Rs. in lakhs)"], BILL, ["B-1", "K-1", 50]], "says that the amounts are not plain rupees"],
    [[BILL, ["B-1", "K-1", { value: 50, rowSpan: 2 }], ["B-2", "K-1", null]], '3 Amount: "50" is merged over several'],
  ])("with amounts in doubt is refused: %#", async (rows, problem) => {
    expect(await newFirm().problems(await beside("bills", rows))).toEqual([expect.stringContaining(problem)]);
  });

  test("may merge an amount over the rows of one invoice", async () => {
    const files = await beside("bills", [BILL, ["B-1", "K-1", { value: 50, rowSpan: 2 }], ["B-1", "K-1", null]]);
    expect((await imported(files, "select number, amount from invoices")).lines).toEqual(["B-1|50.00"]);
  });

  test("has a formula's zero believed only if it was calculated", async () => {
    const rows = [BILL, ["B-1", "K-1", "<c><f>5*2</f><v>0</v></c>"]];
    expect(await newFirm().problems({ ...CASES, "bills.xlsx": written(rows) })).toEqual([]);
    expect(await newFirm().problems({ ...CASES, "bills.xlsx": written(rows, '<calcPr fullCalcOnLoad="1"/>') })).toEqual(
      [expect.stringContaining("the formula in C2, which was never calculated")],
    );
  });

  test("has its escapes decoded, whatever its parts are called", async () => {
    const files = {
      "clients.xlsx": written([
        ["Name", "City"],
        ["Lark_x000d_", "Pune_x005F_x0041_"],
      ]),
    };
    expect((await imported(files, "select name, city from clients")).lines).toEqual(["Lark|Pune_x0041_"]);
  });

  test("may have checkboxes in rows that are not yet used", async () => {
    const files = await beside("tasks", [
      ["Sr. No.", "File No.", "Task", "Done"],
      [1, "K-1", "Reply", true],
      [2, null, null, false],
      [null, null, null, false],
    ]);
    expect((await imported(files, "select title, status from tasks")).lines).toEqual(["Reply|done"]);
  });

  describe("in which Excel made dates of only some cells", () => {
    const diary = (day: string, format = "m/d/yyyy") =>
      beside("hearings", [
        ["File No.", "Date"],
        ["K-1", { value: new Date(day), format }],
        ["K-1", "25/01/2027"],
      ]);

    test("is refused until the order is given, and then read as it was typed", async () => {
      const files = await diary("2027-05-01");
      expect(await newFirm().problems(files)).toEqual([expect.stringMatching(/swapped.*--date-order day-first/)]);
      const { lines } = await imported(files, "select date from hearings", { dateOrder: "day-first" });
      expect(lines).toEqual(["2027-01-05", "2027-01-25"]);
    });

    test.each([
      ["2027-05-13", undefined],
      ["2027-05-01", "d-mmm-yy"],
    ])("is believed with %s as %s", async (day, format) => {
      const { lines } = await imported(await diary(day, format), "select date from hearings", {
        dateOrder: "day-first",
      });
      expect(lines).toEqual(["2027-01-25", day]);
    });
  });
});

describe("a clerk's register", () => {
  test("has ditto marks, sections, remarks and both parties in one cell", async () => {
    const register = `Party Name,Case No.,Court,NDOH
HIGH COURT,,,
Wren Steel vs. Union of India,WP 1/2025,Madras High Court,05.08.2026 (for orders)
State v/s Anil V. Shah,CC 2/2025,〃,06.08.2026 2:15
JULY 2026,,,
Tern Foods,CS 3/2025,-do-,07.08.2026 - evidence
-do-,CS 4/2025,madras  highcourt,Disposed of
`;
    const { lines, firm, notices } = await imported({ "cases.csv": register }, PARTIES);
    expect(lines).toEqual([
      "State v. Anil V. Shah|Anil V. Shah|State",
      "Tern Foods: CS 3/2025|Tern Foods|",
      "Tern Foods: CS 4/2025|Tern Foods|",
      "Wren Steel v. Union of India|Wren Steel|Union of India",
    ]);
    expect(await firm.lines("select court, status, count(*) from matters group by 1, 2")).toEqual([
      "Madras High Court|closed|1",
      "Madras High Court|open|3",
    ]);
    expect(await firm.lines("select date, time, purpose from hearings")).toEqual([
      "2026-08-05||for orders",
      "2026-08-06|14:15|",
      "2026-08-07||evidence",
    ]);
    expect(notices).toMatch(/no court sits between 01:00 and 07:00: cases.csv row 4/);
    const before = await firm.everything();
    await firm.import({ "cases.csv": register });
    expect(await firm.everything()).toEqual(before);
  });

  test.each([
    ["-do-,WP 1/2025,", '2 Client: "-do-" stands for the cell above, which holds nothing'],
    ["CONFIDENTIAL MATTERS,,\nLark,WP 1/2025,", "may say who can see the rows below it"],
    ["??? ???,WP 1/2025,", "Save the original as CSV UTF-8"],
    ["Lark,WP 1/2025,05.08.2026 or 06.08.2026", "is not a date"],
    ["Lark,WP 1/2025,05.08.2026 (cancelled)", "is not a date"],
    [",WP 1/2025,", "This cannot be empty"],
  ])("is refused with %j", async (rows, problem) => {
    expect((await newFirm().problems({ "cases.csv": `Client,Case No.,NDOH\n${rows}\n` })).join()).toContain(problem);
  });

  test("says when amounts are not rupees", async () => {
    const expenses = "File No.,Date,Amount,Currency\nK-1,2026-07-01,50,USD\n";
    expect((await newFirm().problems({ ...CASES, "expenses.csv": expenses })).join()).toContain('"USD" is not INR');
    const { notices } = await imported({ "cases.csv": "Client,Case No.,Claim\nLark,WP 1,$500\n" }, "select 1");
    expect(notices).toMatch(/Kept as written and cannot be added up.*: Claim/);
  });

  test("has its subtotals passed over, but not a client called Total", async () => {
    const files = {
      "cases.csv": "Client,Case No.\nTotal Gas,12\n",
      "bills.csv": "Client,Bill No,Amount\nTotal Gas,1,50\nTotal Gas Total,,50\nSub total for July,,50\n",
    };
    expect((await imported(files, "select number, amount from invoices")).lines).toEqual(["1|50.00"]);
  });

  test("may write versus as a capital V only where that is no initial", async () => {
    const { lines } = await imported(
      { "cases.csv": "Party,Case No.\nWREN LTD V. TERN,WP 1\nAnil V. Shah,WP 2\n" },
      PARTIES,
    );
    expect(lines).toEqual(["Anil V. Shah: WP 2|Anil V. Shah|", "WREN LTD v. TERN|WREN LTD|TERN"]);
  });

  test("loses no party", async () => {
    const register = `Client,Title,Petitioner,Respondent
Lark,One,,Otter Freight
Lark,Two,Otter Freight,Lark & Ors
Lark,Three,Stoat,Vole
`;
    const { lines, firm } = await imported({ "cases.csv": register }, PARTIES);
    expect(lines).toEqual(["One|Lark|Otter Freight", "Three|Lark|", "Two|Lark|Otter Freight"]);
    expect(await firm.lines("select body from notes")).toEqual(["Parties: Stoat; Vole"]);
  });

  test("spells a category as the firm has it, and so knows an expense again", async () => {
    const expenses = (head: string) => ({ "expenses.csv": `File No.,Date,Head,Amount\nK-1,2026-07-01,${head},50\n` });
    const { firm } = await imported({ ...CASES, ...expenses("Court fee") }, "select 1");
    await firm.import(expenses("COURT  FEE"));
    expect(await firm.lines("select head from expenses")).toEqual(["Court fee"]);
  });

  test("closes the matters of a section of disposed ones, unless a row says otherwise", async () => {
    const register = `Client,Case No.,NDOH
Lark,WP 1,
DISPOSED MATTERS,,
Lark,WP 2,
Lark,WP 3,05.08.2026
NEW MATTERS,,
Lark,WP 4,
`;
    const { lines, notices } = await imported({ "cases.csv": register }, "select case_number, status from matters");
    expect(lines).toEqual(["WP 1|open", "WP 2|closed", "WP 3|open", "WP 4|open"]);
    expect(notices).toContain("Taken as closed, as its section says: cases.csv row 4.");
  });

  test("may head a section in a column of serial numbers, or in a list of names", async () => {
    const files = {
      "clients.csv": "Name,City\nCorporate clients,\nLARK,\n",
      "cases.csv": "S.No,Client,Case No.\nCourt No. 4,,\n1,LARK,WP 1\n",
    };
    expect((await imported(files, "select name from clients")).lines).toEqual(["LARK"]);
  });

  test.each(["File No.", "Case No."])("needs no client to change a matter, known by its %s", async (heading) => {
    const { firm } = await imported(CASES, "select 1");
    const key = heading === "File No." ? "K-1" : "WP 1/2025";
    await firm.import({ "cases.csv": `${heading},Stage\n${key},Evidence\n` });
    expect(await firm.lines("select number, stage from matters")).toEqual(["K-1|Evidence"]);
    expect(await firm.problems({ "cases.csv": `${heading},Stage\n${key},Reply\nK-9,Reply\n` })).toContainEqual(
      expect.stringMatching(/^cases.csv 3 client_id: A new matter needs this/),
    );
  });

  test.each(["File No.,Date\nK-1,2026-08-05", "File No.,Date,Hours,Remarks\nK-1,2026-08-05,2,Read"])(
    "is not known by a date and a matter alone: %#",
    async (sheet) => {
      const { firm } = await imported(CASES, "select 1");
      const { sheets, problems } = await firm.import({ "Sheet1.csv": sheet }, { dryRun: true });
      expect(sheets[0].table).not.toBe("hearings");
      expect(sheets[0].table === "matters" && problems.length === 0).toBe(false);
    },
  );
});

describe("the eCourts app's file", () => {
  const caseOf = (no: number, dates: object) =>
    JSON.stringify({
      cino: `ABCD01000${no}2025`,
      type_name: "OS",
      reg_no: no,
      reg_year: 2025,
      petparty_name: "Stoat",
      resparty_name: "Vole",
      ...dates,
    });
  const cases = [caseOf(1, { date_next_list: "2026-08-05" }), caseOf(2, { date_next_list: "5000-01-01" })];
  const files = { "myCases.txt": JSON.stringify(cases) };

  test("keeps both parties, and says how to change sides", async () => {
    const { lines, firm, notices } = await imported(files, PARTIES);
    expect(lines).toEqual(Array(2).fill("Stoat v. Vole|Stoat|Vole"));
    expect(await firm.lines("select date from hearings")).toEqual(["2026-08-05"]);
    expect(notices).toContain('--map "resparty_name=client"');
    await firm.import(files, { corrections: [{ heading: "resparty_name", to: "client" }] });
    expect(await firm.lines(PARTIES)).toEqual(Array(2).fill("Stoat v. Vole|Vole|Stoat"));
  });

  test("may have a petition against nobody", async () => {
    const { lines } = await imported({ "myCases.txt": JSON.stringify([caseOf(1, { resparty_name: "" })]) }, PARTIES);
    expect(lines).toEqual(["Stoat: OS 1/2025|Stoat|"]);
  });

  test("leaves a stored matter with its client", async () => {
    const { firm } = await imported({ "cases.csv": "File No.,Client,CNR\nK-1,Vole,ABCD0100012025\n" }, "select 1");
    await firm.import(files);
    expect(await firm.lines(PARTIES)).toEqual(Array(2).fill("Stoat v. Vole|Vole|Stoat"));
  });
});
