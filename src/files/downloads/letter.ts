import { Document, type IParagraphOptions, Packer, Paragraph, Table, TableCell, TableRow, TextRun } from "docx";
import { formatReportCell, isFigure } from "../../answers/report.ts";
import { printable } from "../../contracts/printable.ts";
import type { Report } from "../../contracts/report.ts";

// Lengths are in twentieths of a point, and sizes of type in half points.

const MARGIN = 1000;
const TEXT_WIDTH = 11_906 - 2 * MARGIN;
const GAP = { spacing: { before: 200, after: 120 } };
const RULE = { style: "single", size: 4, color: "BBBBBB" } as const;
const NO_RULE = { style: "none" } as const;

const runs = (text: string, style: { bold?: boolean; size?: number } = {}): TextRun[] =>
  printable(text)
    .split(/\r?\n/)
    .map((line, at) => new TextRun({ ...style, text: line, break: at ? 1 : undefined }));

const paragraph = (children: TextRun[], options: IParagraphOptions = {}): Paragraph =>
  new Paragraph({ ...options, children });

const labelled = ({ label, text }: Report["facts"][number], options?: IParagraphOptions): Paragraph =>
  paragraph([...(label ? runs(`${label}: `, { bold: true }) : []), ...runs(text)], options);

function tableOf({ columns, rows, total }: Report): Table {
  const shares = columns.map(({ type }) => ({ text: 5, date: 3, money: 3.4, number: 2 })[type]);
  const widths = shares.map((share) => Math.floor((TEXT_WIDTH * share) / shares.reduce((all, one) => all + one)));
  const row = (cells: string[], { bold = false, tableHeader = false } = {}): TableRow =>
    new TableRow({
      cantSplit: true,
      tableHeader: tableHeader || undefined,
      children: columns.map((column, at) => {
        const text = runs(formatReportCell(column, cells[at]), { bold });
        return new TableCell({ children: [paragraph(text, { alignment: isFigure(column) ? "right" : "left" })] });
      }),
    });
  const labels = columns.map(({ label }) => label);
  return new Table({
    columnWidths: widths,
    width: { size: TEXT_WIDTH, type: "dxa" },
    margins: { top: 60, bottom: 60, left: 80, right: 80 },
    borders: {
      top: RULE,
      bottom: RULE,
      insideHorizontal: RULE,
      left: NO_RULE,
      right: NO_RULE,
      insideVertical: NO_RULE,
    },
    rows: [
      row(labels, { bold: true, tableHeader: true }),
      ...rows.map(({ cells }) => row(cells)),
      ...(total ? [row(total, { bold: true })] : []),
    ],
  });
}

/** A report as a Word document on A4, for the firm to edit and send. */
export async function toLetter(report: Report): Promise<Uint8Array<ArrayBuffer>> {
  const { title, about, to, facts, opening, rows, none, closing } = report;
  const [firm = "", ...letterhead] = report.from;
  const children = [
    paragraph(runs(firm, { bold: true, size: 36 })),
    paragraph(runs(letterhead.join("\n")), { border: { bottom: { ...RULE, color: "000000", space: 6 } } }),
    paragraph(runs(title, { bold: true, size: 28 }), GAP),
    paragraph(runs(to.length ? ["To", ...to].join("\n") : about), GAP),
    ...facts.map((fact) => labelled(fact)),
    paragraph(runs(opening ?? ""), GAP),
    rows.length ? tableOf(report) : paragraph(runs(none)),
    ...closing.map((part) => labelled(part, GAP)),
  ];
  const document = new Document({
    styles: { default: { document: { run: { font: "Calibri", size: 20 } } } },
    sections: [
      { properties: { page: { margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } } }, children },
    ],
  });
  return new Uint8Array(await Packer.toBuffer(document));
}
