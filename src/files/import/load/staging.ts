import { raw, type Sql } from "sql-template-tag";
import { TABLE_NAMES, type TableName } from "../../../contracts/firm-records.ts";
import type { Transaction } from "../../../store/database.ts";
import { COLUMNS, type Column, columnNames, keyOf, type Values } from "../columns.ts";
import type { Findings, Place } from "../findings.ts";

const ROWS_A_COPY = 10_000;

export const staged = (table: TableName): Sql => raw(`staged_${table}`);

/** `names` as a list of one alias's columns. */
export const columnsOf = (alias: string, names: string[]): Sql =>
  raw(names.map((name) => `${alias}.${name}`).join(", "));

export const isGiven = ({ bit }: Column): Sql => raw(`(s.given & ${bit} <> 0)`);

/** Whether staged row `s` is stored row `t`. A wall leaves one of its keys null, and a join on that cannot be hashed. */
export const isSameRecord = (table: TableName): Sql =>
  raw(
    COLUMNS[table]
      .filter(({ name }) => keyOf(table).includes(name))
      .map(({ name, nullable }) =>
        nullable ? `coalesce(t.${name}, '') = coalesce(s.${name}, '')` : `t.${name} = s.${name}`,
      )
      .join(" and "),
  );

/** What a staged row carries besides its fields. */
export interface StagedPlace {
  sheet: number;
  line: number;
}

/**
 * Temporary twins of the firm's tables. Each row records which of its fields were given: only those may replace what
 * is stored, while the rest hold defaults for a new record.
 */
export class Staging {
  private readonly sheets: string[] = [];
  private readonly counts = new Map<TableName, number>();
  private readonly waiting = new Map<TableName, string[]>();

  private constructor(
    private readonly tx: Transaction,
    private readonly findings: Findings,
  ) {}

  static async create(tx: Transaction, findings: Findings): Promise<Staging> {
    const twins = TABLE_NAMES.map(
      (table) => `create temp table staged_${table} on commit drop as
        select 0 as position, 0 as sheet, 0 as line, 0 as given, ${columnNames(table)} from ${table} with no data`,
    );
    await tx.script(twins.join(";"));
    return new Staging(tx, findings);
  }

  /** The tables that hold any row, each after those it refers to. */
  get tables(): TableName[] {
    return TABLE_NAMES.filter((table) => this.counts.has(table));
  }

  count(table: TableName): number {
    return this.counts.get(table) ?? 0;
  }

  placeOf({ sheet, line }: StagedPlace): Place {
    return { sheet: this.sheets[sheet] ?? "", row: line || undefined };
  }

  async add(table: TableName, place: Place, values: Values, defaults: Values = {}): Promise<void> {
    let given = 0;
    let fields = "";
    for (const column of COLUMNS[table]) {
      const value = values[column.name];
      const fallback = defaults[column.name] ?? column.default;
      // An empty cell clears a field that may be empty, and otherwise says nothing: it never lifts a restriction.
      const isGiven = value !== undefined && (value !== null || column.nullable || fallback === undefined);
      if (isGiven) given |= column.bit;
      if (isGiven && value === null && !column.nullable)
        this.findings.problem(place, column.name, "This cannot be empty.");
      const text = isGiven ? value : fallback;
      fields += text ? `,"${text.replaceAll('"', '""')}"` : ",";
    }
    if (!this.sheets.includes(place.sheet)) this.sheets.push(place.sheet);
    const position = this.count(table);
    this.counts.set(table, position + 1);
    const lines = this.waiting.get(table) ?? [];
    this.waiting.set(table, lines);
    lines.push(`${position},${this.sheets.indexOf(place.sheet)},${place.row ?? 0},${given}${fields}\n`);
    if (lines.length >= ROWS_A_COPY) await this.flush(table);
  }

  async flush(table: TableName): Promise<void> {
    const lines = this.waiting.get(table)?.splice(0) ?? [];
    if (lines.length > 0) await this.tx.copy(`staged_${table}`, [lines.join("")]);
  }

  /** Readies the tables for queries. Nothing gathers a temporary table's statistics unless asked. */
  async finish(): Promise<void> {
    for (const table of this.tables) {
      await this.flush(table);
      await this.tx.script(
        `create index on staged_${table} (position); analyze staged_${table} (position, ${keyOf(table)})`,
      );
    }
  }
}
