import { parse } from "csv-parse/sync";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { useDatabase } from "../support/database.ts";
import { CLEAN, useFirms } from "./support.ts";

const newFirm = useFirms(useDatabase({ fixture: false }));

function typed(text: string) {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return { value: new Date(text), format: "mm/dd/yy" };
  if (/^[\d.]+$/.test(text)) return { value: Number(text), format: '"Rs." #,##0.00' };
  if (text === "14:30") return { value: 14.5 / 24, format: "h:mm AM/PM" };
  return ["true", "false"].includes(text) ? text === "true" : text || null;
}

/** A workbook of one sheet, as programs other than Excel write them. */
function handMade(rows: string, settings = "") {
  const parts = {
    "xl/workbook.xml": `<x:workbook xmlns:x="m" xmlns:r="r">${settings}<x:sheet name="Sheet1" r:id="a"/></x:workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="t/worksheet" Target="/xl/s.xml"/>
      <Relationship Id="b" Type="t/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    "xl/s.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
const cell = (content: string) =>
  content.startsWith("<") ? content : `<c t="inlineStr"><is><t>${content}</t></is></c>`;
const row = (...cells: string[]) => `<row>${cells.map(cell).join("")}</row>`;

test("a workbook with a sheet for each table gives the same data as the CSV files", async () => {
  const sheets = Object.entries(CLEAN).map(([name, csv]) => ({
    sheet: name.replace(".csv", "").replace("_", " ").toUpperCase(),
    data: [["Iyer & Nair"], [], ...parse(csv).map((cells) => cells.map(typed))],
  }));
  const book = await writeExcelFile([...sheets, { sheet: "Read me", data: [["Ask the clerk"]] }]).toBuffer();
  const [fromCsv, fromBook] = [newFirm(), newFirm()];
  await fromCsv.import(CLEAN);
  const { notices } = await fromBook.import({ "firm.xlsx": book });
  expect(await fromBook.everything()).toEqual(await fromCsv.everything());
  expect(notices).toEqual([expect.stringMatching(/^Left out.*firm\.xlsx \[Read me\]/)]);
});

test("a cell merged down holds for each of its rows", async () => {
  const book = await writeExcelFile([
    ["Client", "Case No.", "Restricted"],
    [{ value: "Acme", rowSpan: 2 }, "WP/1", { value: "Yes", rowSpan: 2 }],
    [null, "WP/2", null],
    ["Bolt", "WP/3", null],
  ]).toBuffer();
  const firm = newFirm();
  await firm.import({ "register.xlsx": book });
  expect(await firm.lines("select title, restricted from matters")).toEqual([
    "Acme: WP/1|true",
    "Acme: WP/2|true",
    "Bolt: WP/3|false",
  ]);
});

test("rich text, formulas' results and dates counted from 1904", async () => {
  const client = '<c t="inlineStr"><is><r><t>Rao &amp; </t></r><r><t>Sons</t></r><rPh><t>ラオ</t></rPh></is></c>';
  const number = '<c t="str"><f>"0"&amp;12</f><v>012</v></c>';
  const rows = row("Client", "File No.", "Filing date") + row(client, number, '<c s="1"><v>44777</v></c>');
  const firm = newFirm();
  await firm.import({ "cases.xlsx": handMade(rows, '<x:workbookPr date1904="1"/>') });
  expect(await firm.lines("select title, opened_on from matters")).toEqual(["Rao & Sons: 012|2026-08-05"]);
});

test.each(['<c t="e"><v>#N/A</v></c>', "<c><f>A1</f><v></v></c>"])(
  "%s is not taken for an empty cell",
  async (restricted) => {
    const book = handMade(row("Client", "Case No.", "Restricted") + row("Acme", "WP/1", restricted));
    expect(await newFirm().problems({ "cases.xlsx": book })).toEqual([
      expect.stringMatching(/^cases\.xlsx \[Sheet1\] 2 Restricted: .* (is a spreadsheet's error|never calculated)/),
    ]);
  },
);

test("the unpacked size is limited, whatever size the workbook declares", async () => {
  const declaring = (bytes: number) => {
    const book = handMade(row("Client", "Case No.") + row("Acme", "WP/1").repeat(100));
    book.writeUInt32LE(bytes, book.lastIndexOf("PK\x01\x02") + 24);
    return { "cases.xlsx": book };
  };
  await expect(newFirm().import(declaring(2 ** 30))).rejects.toThrow(/unpacked.*limit is 500 MiB/);
  expect((await newFirm().problems(declaring(100))).join()).toContain("damaged (too many bytes");
});
