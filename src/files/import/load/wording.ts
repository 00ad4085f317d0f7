import sql from "sql-template-tag";
import { formatValue } from "../../../answers/format.ts";
import type { Column, Table, Values } from "../../tables.ts";
import { asText } from "./parts.ts";
import type { Run } from "./run.ts";
import { staged } from "./staging.ts";

const LONGEST_NAME = 80;

/** The columns that say which record a row is. */
export const namingColumns = ({ key, columns, parent }: Table): Column[] => [
  ...key.flatMap((name) => columns.filter((column) => column.name === name && column !== parent)),
  ...(parent ? [parent] : []),
];

/** A value that has been read, as a person reads it. */
export const inWords = ({ field }: Column, value: string): string =>
  formatValue(field, field.type === "flag" ? value === "true" : value);

/** Puts records and values into words, from nothing but the staged rows and what the person importing may see. */
export class Wording {
  private readonly known = new Map<string, Map<string, Values>>();

  constructor(private readonly run: Run) {}

  /** Reads what it takes to name these records. A stored one goes by the name that it has now. */
  async learn(table: Table, ids: Values[string][]): Promise<void> {
    const known = this.known.get(table.name) ?? new Map<string, Values>();
    this.known.set(table.name, known);
    const wanted = [...new Set(ids)].filter((id) => id && !known.has(id));
    if (wanted.length === 0) return;
    const columns = namingColumns(table);
    for (const from of [sql`${staged(table)} t`, this.run.sight.visible(table)]) {
      const rows = await this.run.tx.rows<{ id: string; held: Values }>(sql`
        select id, ${asText(columns, ({ name }) => `t.${name}`)} as held from ${from} where id = any (${wanted}::text[])`);
      for (const { id, held } of rows) known.set(id, { ...held, id });
    }
    await this.learnReferred(columns, [...known.values()]);
  }

  /** Reads what it takes to name the records that these rows refer to. */
  async learnReferred(columns: Column[], rows: Values[]): Promise<void> {
    for (const { name, refers } of columns)
      if (refers)
        await this.learn(
          this.run.vocabulary.table(refers),
          rows.map((row) => row[name]),
        );
  }

  value(column: Column, value: Values[string]): string | null {
    const { refers } = column;
    if (!value) return null;
    if (refers) return this.record(this.run.vocabulary.table(refers), value).record;
    return inWords(column, value);
  }

  record(table: Table, id: string): { record: string; under?: string } {
    return this.row(table, this.known.get(table.name)?.get(id) ?? {});
  }

  /** A record's name, and that of what it belongs to. An id says nothing to a person, and may be a hidden record's. */
  row(table: Table, values: Values): { record: string; under?: string } {
    const { parent } = table;
    const words = namingColumns(table)
      .filter((column) => column !== parent && values[column.name] !== values.id)
      .flatMap((column) => this.value(column, values[column.name]) ?? []);
    const under = parent && this.value(parent, values[parent.name]);
    return { record: words.map(shortened).join(" · ") || table.singular, ...(under && { under }) };
  }
}

function shortened(text: string): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : letters.join("");
}
