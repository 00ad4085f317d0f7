import { describe, expect, test } from "vitest";
import { useDatabase } from "../support/database.ts";
import { CLEAN, useFirms } from "./support.ts";

const newFirm = useFirms(useDatabase({ fixture: false }));

const REGISTER = `Case register
Sr. No.,Client Name,Case No.,Court,Opposite Party,Advocate,NDOH,Stage,Status,Remarks
1,M/s Acme Pvt. Ltd.,WP/1/2026,Bombay High Court,Bolt,Adv. Meera Iyer,05/08/2026,Arguments,Pending,Call the client
2,ACME Private Limited,WP/1/2026,Delhi High Court,Apex,Sana Qureshi,Awaited,,Pending,
3,Anil Gupta,CS/9/2025,Pune District Court,Metro,Sana Qureshi,,,Disposed,
`;
const MATTERS = `select m.title, m.court, m.status, u.name from matters m left join users u on u.id = m.responsible_id`;
const HEARINGS = "select m.case_number, h.date, h.purpose from hearings h join matters m on m.id = h.matter_id";
const added = ({ changes }) => changes.reduce((sum, change) => sum + change.added, 0);

describe("a case register", () => {
  test("yields users, clients, matters, hearings and notes", async () => {
    const firm = newFirm();
    await firm.import({ "Book1.csv": REGISTER }, { admin: "Meera.Iyer@iyer.example" });
    expect(await firm.lines("select name, email, role from users")).toEqual([
      "Meera Iyer|meera.iyer@iyer.example|admin",
      "Sana Qureshi||associate",
    ]);
    expect(await firm.lines("select name from clients")).toEqual(["Anil Gupta", "M/s Acme Pvt. Ltd."]);
    expect(await firm.lines(MATTERS)).toEqual([
      "Anil Gupta v. Metro|Pune District Court|closed|Sana Qureshi",
      "M/s Acme Pvt. Ltd. v. Apex|Delhi High Court|open|Sana Qureshi",
      "M/s Acme Pvt. Ltd. v. Bolt|Bombay High Court|open|Meera Iyer",
    ]);
    expect(await firm.lines(HEARINGS)).toEqual(["WP/1/2026|2026-08-05|Arguments"]);
    expect(await firm.lines("select body from notes")).toEqual(["Call the client"]);
  });

  test("imports again, sorted otherwise and corrected, without a duplicate", async () => {
    const firm = newFirm();
    expect((await firm.import({ "Book1.csv": REGISTER })).notices.join()).toContain("--admin");
    const [title, headings, ...rows] = REGISTER.replace("Pune District Court", "Pune Civil Court").trim().split("\n");
    const again = await firm.import(
      { "July.csv": [title, headings, ...rows.reverse()].join("\n") },
      { admin: "Meera Iyer <m@iyer.example>" },
    );
    expect(added(again)).toBe(0);
    expect(await firm.lines(MATTERS)).toContain("Anil Gupta v. Metro|Pune Civil Court|closed|Sana Qureshi");
    expect(await firm.lines("select name, role from users where email is not null")).toEqual(["Meera Iyer|admin"]);
  });

  test("a new next date moves a hearing that is still to come, and follows one that has passed", async () => {
    const firm = newFirm();
    await firm.import({ "a.csv": REGISTER });
    await firm.import({ "a.csv": REGISTER.replace("05/08", "12/08") });
    expect(await firm.lines(HEARINGS)).toEqual(["WP/1/2026|2026-08-12|Arguments"]);
    await firm.import(
      { "a.csv": REGISTER.replace("05/08/2026,Arguments", "01/09/2026,Orders") },
      { now: new Date("2026-08-12T12:00Z") },
    );
    expect(await firm.lines(HEARINGS)).toEqual(["WP/1/2026|2026-08-12|Arguments", "WP/1/2026|2026-09-01|Orders"]);
  });

  test("finds the records that came with ids", async () => {
    const firm = newFirm();
    await firm.import(CLEAN);
    const report = await firm.import({
      "a.csv": "File No.,Client,Advocate,Next Date,Status\nin 1,acme corp,Sana,5-Aug-26,Stayed\n",
    });
    expect(added(report)).toBe(0);
    expect((await firm.rows("matters"))[0]).toMatchObject({
      id: "m-1",
      status: "on_hold",
      responsible_id: "u-2",
      client_id: "c-1",
    });
    expect(report.notices).toContain('Taken to be one person: "Sana" and Sana Qureshi.');
  });

  test("does not double a matter that a sheet with ids gives in the same import", async () => {
    expect(await newFirm().problems({ ...CLEAN, "a.csv": "File No.,Client\nIN-2,Zoë D’Souza\n" })).toEqual([
      expect.stringContaining("This is the same matter as matters.csv row 3"),
    ]);
  });

  test("matters that are not yet filed are told apart by their parties, and recognised once they are", async () => {
    const register = (number: string) => ({
      "a.csv": `Case No.,Client,Opponent\n${number},Acme,Bolt\nNot filed,Acme,Apex\n`,
    });
    const firm = newFirm();
    await firm.import(register("Not filed"));
    await firm.import(register("WP/4/2026"));
    expect(await firm.lines("select title, case_number from matters")).toEqual([
      "Acme v. Apex|Not filed",
      "Acme v. Bolt|WP/4/2026",
    ]);
  });

  test("a row that fits two stored matters is a problem", async () => {
    const firm = newFirm();
    await firm.import({ "a.csv": "File No.,Client,Title\n1,Acme,Recovery suit\n2,Acme,Recovery suit\n" });
    expect(await firm.problems({ "a.csv": "Client,Title,Status\nAcme,Recovery suit,Closed\n" })).toEqual([
      "a.csv 2: This could be any of 2 matters. Give its own number or id.",
    ]);
  });

  test("part of a name puts nobody on a team", async () => {
    expect(
      await newFirm().problems({ ...CLEAN, "a.csv": "Case No.,Client,Team\nWP/1,Acme Corp,Meera Iyer / Sana\n" }),
    ).toEqual(['a.csv 2 Team: No user is called "Sana".']);
  });

  test("a lawyer who could be either of two is asked about", async () => {
    const users = `${CLEAN["users.csv"]}u-3,Sana Pillai,pillai@iyer.example,associate\n`;
    expect(
      await newFirm().problems({ "users.csv": users, "a.csv": "Case No.,Client,Advocate\nWP/1,Acme,Sana\n" }),
    ).toEqual([expect.stringMatching(/^a.csv 2 Advocate: "Sana" could be Sana Qureshi .* or Sana Pillai/)]);
  });

  test("a client's new name does not bring its matters out from behind a wall", async () => {
    const firm = newFirm();
    await firm.import(CLEAN);
    await firm.import({ "a.csv": "File No.,Client\nIN-1,Acme India\n" });
    expect(await firm.lines("select user_id, client_id, matter_id from walls")).toEqual(["u-2|c-1|", "u-2||m-1"]);
  });
});

describe("two clients with one name", () => {
  const register = (...cities: string[]) => ({
    "cases.csv": `Case No.,Client,City\n${cities.map((city, index) => `WP/${index},Anil Gupta,${city}`).join("\n")}`,
  });
  const OWNERS = "select m.number, c.city from matters m join clients c on c.id = m.client_id";

  test("are kept apart by a detail, on every import", async () => {
    const firm = newFirm();
    const { notices } = await firm.import(register("Pune", "Jaipur", "Pune"));
    expect(notices).toContain("Kept apart as different clients with one name: Anil Gupta.");
    expect(added(await firm.import(register("Pune", "Jaipur", "Pune")))).toBe(0);
    expect(await firm.lines(OWNERS)).toEqual(["WP/0|Pune", "WP/1|Jaipur", "WP/2|Pune"]);
  });

  test("without one are taken as one, aloud, and can be parted later", async () => {
    const firm = newFirm();
    expect((await firm.import(register("", ""))).notices.join("\n")).toMatch(/Taken as one client.*Anil Gupta/);
    await firm.import(register("Pune", "Jaipur"));
    expect(await firm.lines(OWNERS)).toEqual(["WP/0|Pune", "WP/1|Jaipur"]);
  });

  test.each([
    [["", "Pune", "Jaipur"], 2],
    [["Pune", "Jaipur", ""], 4],
  ])("make a row that does not say which a problem: %j", async (cities, row) => {
    expect(await newFirm().problems(register(...cities))).toEqual([
      expect.stringContaining(`cases.csv ${row} Client: Several clients`),
    ]);
  });

  test("stay two in a list of clients without ids", async () => {
    const firm = newFirm();
    await firm.import({ "clients.csv": "Name,City,Mobile\nAnil Gupta,Pune,111\n" });
    await firm.import({ "clients.csv": "Name,City,Mobile\nAnil Gupta,Jaipur,222\nAnil Gupta,Pune,333\n" });
    expect(await firm.lines("select city, phone from clients")).toEqual(["Jaipur|222", "Pune|333"]);
  });
});

describe("other systems' exports", () => {
  test("Clio's contacts and matters", async () => {
    const firm = newFirm();
    await firm.import({
      "contacts.csv": `title,first_name,last_name,company,business_city,email_address,primary_phone
Mr,Anil,Gupta,,Pune,anil@gupta.example,111
,,,Acme Corp,Mumbai,,`,
      "matters.csv": `status,client_reference,description,open_date,close_date,custom_number,client_first_name,client_last_name,client_company_name
Open,X1,Lease dispute,03/04/2026,,0001,Anil,Gupta,
Closed,X2,Tax appeal,01/25/2025,02/03/2026,0002,,,Acme Corp`,
    });
    expect(
      await firm.lines(
        "select number, title, opened_on, closed_on, name, kind from matters m join clients c on c.id = client_id",
      ),
    ).toEqual([
      "0001|Lease dispute|2026-03-04||Anil Gupta|individual",
      "0002|Tax appeal|2025-01-25|2026-02-03|Acme Corp|company",
    ]);
  });

  test("the eCourts app's cases, once told which party is the client", async () => {
    const record = {
      cino: "MHPU010012342025",
      type_name: "R.C.S.",
      case_no: "200100012342025",
      reg_no: 1234,
      reg_year: 2025,
      petparty_name: "Anil Gupta",
      resparty_name: "Metro",
      date_next_list: "2026-08-05",
      date_of_decision: null,
      purpose_name: "Evidence",
    };
    const corrections = [
      { heading: "petparty_name", to: "client" },
      { heading: "resparty_name", to: "opposing_party" },
    ];
    const firm = newFirm();
    await firm.import({ "myCases.txt": JSON.stringify([JSON.stringify(record)]) }, { corrections });
    expect(await firm.lines("select number, title from matters")).toEqual(["MHPU010012342025|Anil Gupta v. Metro"]);
    expect(await firm.lines(HEARINGS)).toEqual(["R.C.S. 1234/2025|2026-08-05|Evidence"]);
  });

  test("Zoho's invoices, a row for each item, and then Tally's balances", async () => {
    const firm = newFirm();
    const INVOICES = "select number, matter_id, amount, paid_amount from invoices where number like 'Z%'";
    await firm.import({
      ...CLEAN,
      "Invoice.csv": `Invoice Number,Invoice Date,Invoice Status,Customer Name,Currency Code,Item Name,Item Price,Total
Z-1,2026-04-01,Overdue,Acme Corp,INR,Drafting,600,1180
Z-1,2026-04-01,Overdue,Acme Corp,INR,Filing,400,1180
Z-2,2026-04-02,Closed,Acme Corp,INR,Advice,500,590
Z-3,2026-04-03,Draft,Acme Corp,INR,Advice,500,590`,
    });
    expect(await firm.lines(INVOICES)).toEqual(["Z-1|m-1|1180.00|0.00", "Z-2|m-1|590.00|590.00"]);
    await firm.import({
      "tally.csv": `Date,Ref No.,Party’s Name,Pending Amount,Due on,Overdue by days\n1-Apr-26,Z-1,Acme Corp,180.00 Dr,1-May-26,75\n,,,180.00 Dr,,`,
    });
    expect(await firm.lines(INVOICES)).toEqual(["Z-1|m-1|1180.00|1000.00", "Z-2|m-1|590.00|590.00"]);
  });

  test("tasks and walls that name things instead of giving ids", async () => {
    const firm = newFirm();
    const tasks = (...rows: string[]) => ({
      "Sheet.csv": `Task Name,Assignee,Priority,Matter,Due at\n${rows.join("\n")}`,
    });
    await firm.import({
      ...CLEAN,
      ...tasks("File reply,Meera Iyer,High,IN-1,1-Aug-26"),
      "screens.csv": "Lawyer,Matter No.\nsana@iyer.example,IN-2",
    });
    const [first] = await firm.rows("tasks");
    await firm.import(tasks("File reply,Meera Iyer,Low,IN-1,9-Sep-26", "File reply,Meera Iyer,High,IN-1,1-Aug-26"));
    expect(await firm.rows("tasks")).toHaveLength(2);
    expect(await firm.rows("tasks")).toContainEqual({
      ...first,
      matter_id: "m-1",
      assignee_id: "u-1",
      due_on: "2026-08-01",
    });
    expect(await firm.lines("select user_id, matter_id from walls where client_id is null")).toEqual(["u-2|m-2"]);
  });
});
