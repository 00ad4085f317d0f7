import { raw, type Sql } from "sql-template-tag";
import type { Transaction } from "../../../store/database.ts";
import { listOf, stored } from "../../stored.ts";
import { namesOf, type Table, type Values } from "../../tables.ts";
import type { Findings, Place } from "../findings.ts";

const ROWS_A_COPY = 10_000;

export const staged = ({ name }: Table): Sql => raw(`staged_${name}`);

/** Whether staged row `s` gives this field. */
export function isGiven({ name, columns }: Table, field: string): Sql {
  const place = namesOf(columns).indexOf(field);
  if (place < 0) throw new Error(`${name} has no column ${field}`);
  return raw(`(get_bit(s._given, ${place}) = 1)`);
}

/** Whether staged row `s` is stored row `t`. A wall leaves one of its keys null, and a join on that cannot be hashed. */
export const isSameRecord = ({ identity }: Table): Sql =>
  raw(
    identity
      .map(({ name, nullable }) =>
        nullable ? `coalesce(t.${name}, '') = coalesce(s.${name}, '')` : `t.${name} = s.${name}`,
      )
      .join(" and "),
  );

/** Where a staged row came from. No field's name starts as these do. */
export interface StagedPlace {
  _sheet: number;
  _line: number;
}

/** A stored record that a row has taken back, by emptying the cell that gave it this field. */
export interface Withdrawal extends StagedPlace {
  id: string;
  field: string;
}

/**
 * Temporary copies of the firm's tables, with a column for every field. Each row records which of its fields were given:
 * only those may replace what is stored, while the rest hold defaults for a new record.
 */
export class Staging {
  private readonly sheets: string[] = [];
  private readonly counts = new Map<Table, number>();
  private readonly waiting = new Map<Table, string[]>();
  private readonly withdrawals = new Map<Table, Map<string, Withdrawal>>();

  private constructor(
    private readonly tx: Transaction,
    private readonly all: Table[],
    private readonly findings: Findings,
  ) {}

  static async create(tx: Transaction, tables: Table[], findings: Findings): Promise<Staging> {
    const copies = tables.map(
      (table) => `create temp table ${staged(table).text} on commit drop as
        select 0 as _position, 0 as _sheet, 0 as _line, null::bit(${table.columns.length}) as _given,
          ${listOf("t", table.columns).text} from ${stored(table).text} t with no data`,
    );
    await tx.script(copies.join(";"));
    return new Staging(tx, tables, findings);
  }

  /** The tables that hold any row, each after those it refers to. */
  get tables(): Table[] {
    return this.all.filter((table) => this.counts.has(table));
  }

  count(table: Table): number {
    return this.counts.get(table) ?? 0;
  }

  /** The numbers of the sheets that have a column for this input. */
  sheetsWith(input: string): number[] {
    return this.sheets.flatMap((sheet, number) => (this.findings.hasColumn(sheet, input) ? number : []));
  }

  placeOf({ _sheet, _line }: StagedPlace): Place {
    return { sheet: this.sheets[_sheet] ?? "", row: _line || undefined };
  }

  async add(table: Table, place: Place, values: Values, defaults: Values = {}): Promise<void> {
    let given = "";
    let fields = "";
    for (const column of table.columns) {
      const value = values[column.name];
      const fallback = defaults[column.name] ?? column.field.default;
      // An empty cell clears a field that may be empty, and otherwise says nothing. So it never lifts a restriction, nor
      // takes a record out from under its parent's.
      const isEmptied = column.nullable ? column !== table.parent : fallback === undefined;
      const isGiven = value !== undefined && (value !== null || isEmptied);
      given += isGiven ? "1" : "0";
      if (isGiven && value === null && !column.nullable)
        this.findings.problem(place, column.name, "This cannot be empty.");
      const text = isGiven ? value : fallback;
      fields += text ? `,"${text.replaceAll('"', '""')}"` : ",";
    }
    const { _sheet, _line } = this.numbered(place);
    const position = this.count(table);
    this.counts.set(table, position + 1);
    const lines = this.waiting.get(table) ?? [];
    this.waiting.set(table, lines);
    lines.push(`${position},${_sheet},${_line},${given}${fields}\n`);
    if (lines.length >= ROWS_A_COPY) await this.flush(table);
  }

  withdraw(table: Table, place: Place, id: string, field: string): void {
    this.counts.set(table, this.count(table));
    this.withdrawals.set(table, this.withdrawalsFrom(table).set(id, { id, field, ...this.numbered(place) }));
  }

  /** By id. */
  withdrawalsFrom(table: Table): Map<string, Withdrawal> {
    return this.withdrawals.get(table) ?? new Map();
  }

  private numbered({ sheet, row = 0 }: Place): StagedPlace {
    if (!this.sheets.includes(sheet)) this.sheets.push(sheet);
    return { _sheet: this.sheets.indexOf(sheet), _line: row };
  }

  async flush(table: Table): Promise<void> {
    const lines = this.waiting.get(table)?.splice(0) ?? [];
    if (lines.length > 0) await this.tx.copy(staged(table).text, [lines.join("")]);
  }

  /** Readies the tables for queries. Nothing gathers a temporary table's statistics unless asked. */
  async finish(): Promise<void> {
    for (const table of this.tables) {
      await this.flush(table);
      const name = staged(table).text;
      await this.tx.script(
        `create index on ${name} (_position); analyze ${name} (_position, ${namesOf(table.identity)})`,
      );
    }
  }
}
