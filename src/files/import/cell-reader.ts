import type { DateOrder } from "../../contracts/imports.ts";
import type { OwnField } from "../../contracts/own.ts";
import { describePlace, type Findings, quoted } from "./findings.ts";
import { settleDateOrders } from "./match/date-order.ts";
import type { Layout, LayoutColumn } from "./match/layout.ts";
import { canBeSwapped, findSwappedDates, swapped } from "./match/swapped-dates.ts";
import type { Shape, Vocabulary } from "./match/vocabulary.ts";
import { fieldForStrays } from "./own/fields.ts";
import type { SheetRow } from "./read/sheet.ts";
import { type Reading, type Row, readInto, readingOf } from "./source.ts";
import { DATE_READERS, isPlaceholder, nextDate, orderShownBy, splitRemark, time } from "./values/dates.ts";
import { money } from "./values/money.ts";
import { hours, number } from "./values/numbers.ts";
import { fits, type Reader, type ReadingRules } from "./values/reader.ts";
import { clean, hasLostLetters } from "./values/text.ts";

const SUMMED: ReadonlySet<Reader> = new Set([money, hours]);
const FIGURES: ReadonlySet<Reader> = new Set([...SUMMED, number, time, ...DATE_READERS]);

const CODE = /(?:^|_)(?:id|number)$/;

const MERGED = "is merged over several rows, and would count once for each. Give each row its own share";
const LOST = "has lost its letters, as happens when Excel saves plain CSV. Save the original as CSV UTF-8 or .xlsx";

interface UsedColumn extends Reading {
  column: LayoutColumn;
  /** It says which record a row is, or whose. */
  isNaming: boolean;
  strays?: OwnField;
}

/** Reads the cells of one sheet's records, in order, as whoever typed them meant them. */
export class CellReader {
  private readonly used: UsedColumn[];
  private readonly dated: LayoutColumn[];
  private swaps?: Set<LayoutColumn>;
  private above?: SheetRow;

  constructor(
    private readonly layout: Layout,
    vocabulary: Vocabulary,
    private readonly shape: Shape,
    private readonly findings: Findings,
    private readonly given: { timeZone: string; dateOrder?: DateOrder },
  ) {
    const { sheet, columns } = layout;
    const naming = ["id", ...shape.needs.flat(), ...Object.values(shape.references).flatMap(({ naming }) => naming)];
    this.used = columns.flatMap((column) => {
      const { field } = column;
      if (!field) return [];
      const strays = fieldForStrays(vocabulary.own, field);
      const isFree = !columns.some((other) => other.field === strays?.name);
      const reading = readingOf(vocabulary, shape.name, field);
      return { column, ...reading, isNaming: naming.includes(field), strays: isFree ? strays : undefined };
    });
    this.dated = this.used.filter(({ read }) => DATE_READERS.has(read)).map(({ column }) => column);
    findings.useHeadings(sheet.name, new Map(this.used.map(({ column, field }) => [field, column.heading])));
  }

  async read(line: SheetRow): Promise<Row> {
    const { layout, findings, given } = this;
    const origin: ReadingRules["origin"] = layout.isExport ? "export" : "typed";
    const row: Row = { sheet: layout.sheet.name, row: line.row, values: {}, origin };
    for (const used of this.used) {
      const { column, field, read } = used;
      const [cell = "", beneath] = [line.cells[column.index], line.beneath?.[column.index]];
      let text =
        (FIGURES.has(read) && beneath?.figure) || (layout.isExport ? cell.replaceAll("\0", "").trim() : clean(cell));
      const fault = beneath?.fault ?? this.faultIn(used, text, line);
      if (fault) {
        findings.problem(row, field, `${quoted(text)} ${fault}.`);
        row.values[field] = null;
        continue;
      }
      if (beneath?.isDitto) findings.notice("A ditto mark was read as the cell above it", describePlace(row));
      if (beneath?.dateShown && CODE.test(field))
        findings.notice("Excel seems to have made a date of a number such as 3/2025, so check it", describePlace(row));
      text = this.withoutStray(used, text, row);
      if (text && DATE_READERS.has(read)) {
        if (beneath?.dateShown && canBeSwapped(text)) {
          this.swaps ??= await findSwappedDates(layout, this.dated, given.dateOrder, findings);
          if (this.swaps.has(column)) text = swapped(text);
        }
        if (!layout.isExport) text = this.dateIn(used, text, row);
        if (!column.dateOrder && orderShownBy(text)) {
          if (given.dateOrder) column.dateOrder = given.dateOrder;
          else await settleDateOrders(layout, this.dated, findings);
        }
      }
      readInto(
        row,
        used,
        text,
        { dateOrder: column.dateOrder ?? "day-first", timeZone: given.timeZone, origin },
        findings,
      );
    }
    this.above = line;
    return row;
  }

  private faultIn({ column, read, isNaming }: UsedColumn, text: string, line: SheetRow): string | undefined {
    if (this.layout.isExport) return undefined;
    if (hasLostLetters(text, isNaming)) return LOST;
    const isRepeated = line.beneath?.[column.index]?.isMerged && SUMMED.has(read) && /[1-9]/.test(text);
    return isRepeated && !this.continuesRecord(line) ? MERGED : undefined;
  }

  /** Whether a row is the record above it again. Without a stager of its own, a table keeps such twins apart. */
  private continuesRecord({ cells }: SheetRow): boolean {
    const isSame = ({ column: { index } }: UsedColumn): boolean => cells[index] === this.above?.cells[index];
    return this.shape.rules.stager !== undefined && this.used.filter(({ isNaming }) => isNaming).every(isSame);
  }

  private withoutStray({ read, strays }: UsedColumn, text: string, row: Row): string {
    if (!strays) return text;
    const isStray = text !== "" && !fits(read, text);
    row.values[strays.name] = isStray ? text : null;
    if (!isStray) return text;
    const example = `${quoted(text)} in ${describePlace(row)}`;
    this.findings.notice(`Not of its field's type, so kept in ${quoted(strays.label)}`, example);
    return "";
  }

  /** A date cell without its remark, which goes to the input that is meant for it, if that has no column. */
  private dateIn({ field, read }: UsedColumn, text: string, row: Row): string {
    const example = (): string => `${quoted(text)} in ${describePlace(row)}`;
    if (isPlaceholder(text, read === nextDate)) {
      this.findings.notice("Read as no date, being what a program writes for none", example());
      return "";
    }
    const [date, remark] = splitRemark(text, read);
    if (!remark) return text;
    const target = this.shape.rules.remarks?.[field];
    row.remarks = { ...row.remarks, [field]: remark };
    if (!date) return text;
    if (target && !this.used.some((other) => other.field === target)) row.values[target] = remark;
    else this.findings.notice("A remark after a date was left out", example());
    return date;
  }
}
