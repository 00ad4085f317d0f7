import { truncateSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import iconv from "iconv-lite";
import { beforeAll, describe, expect, test } from "vitest";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { COMMAND_LIMITS } from "../../src/files/import/limits.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { useDatabase } from "../support/database.ts";
import { CLEAN, useFirms, useFolders } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);
const folderOf = useFolders();

const resaved =
  (change: (rows: string[][]) => string[][], options = {}) =>
  (csv: string) =>
    stringify(change(parse(csv)), options);
const saved = (options: object) => resaved((rows) => rows, options);
const dates = (pattern: string) => (csv: string) => csv.replace(/(\d{4})-(\d\d)-(\d\d)/g, pattern);

const WAYS = {
  semicolons: saved({ delimiter: ";" }),
  tabs: saved({ delimiter: "\t" }),
  "a sep= line": (csv) => `sep=;\n${saved({ delimiter: ";" })(csv)}`,
  "every cell quoted, after a space": saved({ delimiter: ", ", quoted: true, quoted_empty: true }),
  "a byte-order mark": (csv) => `\ufeff${csv}`,
  "UTF-16": (csv) => iconv.encode(saved({ delimiter: "\t" })(csv), "utf-16"),
  "UTF-16, big-endian": (csv) => iconv.encode(csv, "utf-16be", { addBOM: true }),
  "Windows-1252": (csv) => iconv.encode(csv, "windows-1252"),
  "decomposed accents": (csv) => csv.normalize("NFD"),
  "mixed line ends": (csv) => csv.replace("\n", "\r\n").replace(/\n$/, "\r"),
  "a title": (csv) => `Iyer & Nair, Advocates\nExported on:,15/07/2026\n\n${csv}`,
  "empty rows and columns": resaved((rows) => rows.flatMap((row) => [["", ...row, ""], [" "], row.map(() => "")])),
  "the headings again on each page": resaved(([headings, ...rows]) => rows.flatMap((row) => [headings, row])),
  "columns reversed": resaved((rows) => rows.map((row) => row.toReversed())),
  "headings as words": resaved(([headings, ...rows]) => [
    headings.map((name) => name.toUpperCase().replace("_", " ")),
    ...rows,
  ]),
  "dates day first": dates("$3.$2.$1"),
  "dates month first": dates("$2/$3/$1"),
  "people's words": (csv) =>
    csv
      .replace("false", "No")
      .replace("true", "Yes")
      .replace(",closed,", ",Disposed,")
      .replace(",open,", ",Pending,")
      .replace("125000.00", '"Rs. 1,25,000/-"')
      .replace("14:30", "2:30 PM"),
};

describe("files as people save them", () => {
  let expected: object;
  beforeAll(async () => {
    const firm = newFirm();
    await firm.import(CLEAN);
    expected = await firm.everything();
  });

  test("clean ones give what they say", () => {
    expect(expected).toMatchObject({
      matters: [
        { title: "Acme Corp v. Bolt, Freight; Co", opened_on: "2026-08-05", restricted: false },
        { title: "D’Souza – café lease", status: "closed", court: null, restricted: true },
      ],
      walls: [{ user_id: "u-2", client_id: "c-1", matter_id: null }],
      hearings: [{ time: "14:30", outcome: null }, { time: null }],
      invoices: [{ amount: "125000.00" }, { amount: "1234.50", paid_amount: "1000.00" }],
    });
  });

  test.each(Object.entries(WAYS))("%s", async (_way, save) => {
    const firm = newFirm();
    await firm.import(Object.fromEntries(Object.entries(CLEAN).map(([name, csv]) => [name, save(csv)])));
    expect(await firm.everything()).toEqual(expected);
  });

  test.each(["utf-16le", "utf-16be"])("%s without a mark is read once it is named", async (encoding) => {
    const firm = newFirm();
    const files = Object.fromEntries(Object.entries(CLEAN).map(([name, csv]) => [name, iconv.encode(csv, encoding)]));
    expect((await firm.problems(files)).join()).toMatch(/save (the file|it) as CSV UTF-8/i);
    await firm.import(files, { encoding });
    expect(await firm.everything()).toEqual(expected);
  });

  test("a row of totals is passed over, and said to be", async () => {
    const firm = newFirm();
    const { notices } = await firm.import({
      ...CLEAN,
      "invoices.csv": `${CLEAN["invoices.csv"]}Total,,,,126234.50,1000\n`,
    });
    expect(await firm.everything()).toEqual(expected);
    expect(notices).toContain("Passed over, as a row of totals: invoices.csv row 4.");
  });
});

describe("the order of day and month", () => {
  const register = (...rows: string[]) => ({
    "cases.csv": `Case No.,Client,Open Date,Close Date\n${rows.map((row, index) => `WP/${index},Acme,${row}`).join("\n")}`,
  });

  test.each([
    ["is day first unless proved otherwise", ["05/08/2026,"], undefined, "2026-08-05", "day-first"],
    ["is proved by a later row", ["05/08/2026,", "12/31/2026,"], undefined, "2026-05-08", "month-first"],
    ["is proved by another column", ["05/08/2026,12/31/2026"], undefined, "2026-05-08", "month-first"],
    ["is as the option says", ["05/08/2026,"], "month-first", "2026-05-08", "month-first"],
  ])("%s", async (_name, rows, dateOrder, day, reported) => {
    const firm = newFirm();
    const { sheets } = await firm.import(register(...rows), { dateOrder });
    expect(await firm.lines("select opened_on from matters where number = 'WP/0'")).toEqual([day]);
    expect(sheets[0].columns[2]).toEqual({ heading: "Open Date", field: "opened_on", date_order: reported });
  });

  test("both ways in one column is a problem", async () => {
    expect(await newFirm().problems(register("31/12/2026,", "12/31/2026,"))).toEqual([
      'cases.csv 3 Open Date: "12/31/2026" has the month first, but "31/12/2026" in row 2 has the day first. Write them one way.',
    ]);
  });
});

describe("problems", () => {
  test("are all reported in one run, by file, row and column, and leave no firm behind", async () => {
    const firm = newFirm();
    const files = {
      ...CLEAN,
      "matters.csv": CLEAN["matters.csv"].replace("2026-08-05,false", "31/02/2026,maybe").replace("c-2", "c-9"),
      "hearings.csv": `${CLEAN["hearings.csv"]}\nh-1,m-1,2026-08-06,14:30,Arguments,u-1,\nh-3,m-1,,,,,\n`,
      "invoices.csv": CLEAN["invoices.csv"].replace("1234.50", "#REF!"),
      "walls.csv": `${CLEAN["walls.csv"]}u-7,c-1,,\nu-2,,,\n`,
    };
    expect(await firm.problems(files)).toEqual([
      "hearings.csv 5 date: This is the same hearing as hearings.csv row 2, but the two differ here.",
      "hearings.csv 6 date: This cannot be empty.",
      `invoices.csv 3 amount: "#REF!" is a spreadsheet's error, not a value.`,
      'matters.csv 2 opened_on: "31/02/2026" is not a day of the calendar, read day-first.',
      'matters.csv 2 restricted: "maybe" is not one of: Yes, No.',
      'matters.csv 3 client_id: No client has the id "c-9".',
      'walls.csv 3 user_id: No user has the id "u-7".',
      "walls.csv 4: A wall is around one client or one matter, and this row names neither.",
    ]);
    await expect(firm.import(files)).rejects.toMatchObject({ code: "invalid", details: { problem_count: 8 } });
    expect(
      await db().asGate((tx) => tx.rows({ text: "select from firms where slug = $1", values: [firm.slug] })),
    ).toEqual([]);
  });

  test.each([
    ["walls.csv", "", "The file is empty"],
    ["walls.csv", "u-2,c-1,,Former employer\n", "No column of these walls"],
    ["Ethical walls 2026.csv", "Who,What\nu-2,c-1\n", "No column of these walls"],
    ["walls.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), "old .xls format"],
    ["walls.xlsx", Buffer.from("PK\x03\x04 cut short"), "damaged"],
    ["notes.csv", Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), "neither text nor"],
    [
      "walls.csv",
      "user_id,matter_id\nu-2,m-1\n\nuser_id,client_id,reason\nu-2,c-1,x\n",
      "Rows 1 and 4 both look like headings",
    ],
    ["list.csv", "Lawyer ID,Matter ID\nu-2,m-1\n", "may list walls"],
    ["walls.csv", 'user_id,client_id,reason\nu-1,c-1,"open\nu-2,c-2,x\n', "walls.csv 2: A quotation mark"],
    ["notes.csv", "matter_id,body\nm-1,Call, then write\n", '"then write" lies beyond the last heading'],
    [
      "notes.csv",
      Buffer.concat([Buffer.from("matter_id,body\nm-1,₹\nm-1,"), Buffer.from([0xe9])]),
      "notes.csv 3: A letter here is not in the encoding of the rest",
    ],
    ["cases.csv", "Case No.,Client,Confidentiality level\nWP/1,Acme,High\n", "may say who can see a matter"],
    ["cases.csv", "Case No.,Client,Restricted\nWP/1,Acme\n", "The row ends before this column"],
    ["cases.csv", "Case No.,Client,Court,Court\nWP/1,Acme,A,B\n", '"Court" and "Court (D)" could both be court'],
    ["Restricted matters.csv", "Case No.,Client\nWP/1,Acme\n", "Add a Restricted column"],
    ["notes.csv", `matter_id,body\nm-1,"${"long\n".repeat(300_000)}`, "notes.csv 2: This row is too long"],
    ["bills.csv", "Bill No,Matter ID,Amount (in lakhs)\n1,m-1,2\n", "No column of these invoices gives amount"],
    [
      "users2.csv",
      "id,name,email,role\nu-3,Meera,MEERA@iyer.example,viewer\n",
      'belongs to the user with the id "u-1"',
    ],
  ])("%s: %#", async (name, content, cause) => {
    expect((await newFirm().problems({ ...CLEAN, [name]: content })).join("\n")).toContain(cause);
  });

  test("files beyond the size limit are refused unread", async () => {
    const folder = folderOf({ "matters.csv": "" });
    truncateSync(join(folder, "matters.csv"), COMMAND_LIMITS.bytes + 1);
    await expect(importFirm(db(), LAW_FILES, { firm: "large", paths: [folder] })).rejects.toThrow(
      "201 MiB, and the limit is 200 MiB",
    );
  });
});

describe("corrections", () => {
  const files = { "book.csv": "Mukadma,Muvakkil,Court,Shelf\nWP/1,Acme,Tennis,4\n" };

  test("name a sheet's table and its columns, and the rest become fields", async () => {
    const firm = newFirm();
    const corrections = [
      { sheet: "book", to: "matters" },
      { heading: "mukadma", to: "case_number" },
      { sheet: "book.csv", heading: "Muvakkil", to: "client_name" },
      { heading: "Court", to: "ignore" },
    ];
    const { sheets } = await firm.import(files, { corrections });
    expect(sheets[0].columns.map(({ field }) => field)).toEqual(["case_number", "client", null, "own_shelf"]);
    expect(await firm.lines("select title, case_number, court from matters")).toEqual(["Acme: WP/1|WP/1|"]);
  });

  test("that match nothing are problems", async () => {
    const corrections = [
      { heading: "Bench", to: "court" },
      { heading: "court", to: "umpire" },
      { sheet: "diary", to: "hearings" },
    ];
    expect(await newFirm().problems(CLEAN, { corrections })).toEqual([
      'Any sheet: No column is headed "Bench".',
      expect.stringContaining('"umpire" is not a field of matters'),
      "diary: There is no file or sheet of this name.",
    ]);
  });
});
