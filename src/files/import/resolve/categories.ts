import sql from "sql-template-tag";
import { categoryKey } from "../../../schema/values.ts";
import { listOf } from "../../stored.ts";
import type { Column, Table, Values } from "../../tables.ts";
import { quoted } from "../findings.ts";
import type { Run } from "../load/run.ts";

/** Gives one spelling to the courts, cities and the like that differ only in case or spacing. */
export class Categories {
  private readonly spellings = new Map<Column, Map<string, string>>();

  constructor(private readonly run: Run) {}

  /** Respells `values` as most stored records have them, or else as this import first did. Their names may have a `prefix`. */
  async respell(table: Table, values: Values, prefix = ""): Promise<void> {
    for (const column of table.columns) {
      const written = column.field.type === "category" && values[prefix + column.name];
      if (!written) continue;
      const known = this.spellings.get(column) ?? (await this.stored(table, column));
      const key = categoryKey(written);
      const spelling = known.get(key) ?? written.replace(/ +/g, " ");
      known.set(key, spelling);
      if (spelling === written) continue;
      values[prefix + column.name] = spelling;
      this.run.findings.notice("Spelt as elsewhere", `${quoted(written)} as ${quoted(spelling)}`);
    }
  }

  private async stored(table: Table, column: Column): Promise<Map<string, string>> {
    const rows = await this.run.tx.rows<Values>(sql`
      select ${listOf("t", [column], "::text")} from ${this.run.sight.visible(table)}
      group by 1 order by count(*), 1 desc`);
    const known = new Map(rows.flatMap((row) => row[column.name] || []).map((text) => [categoryKey(text), text]));
    this.spellings.set(column, known);
    return known;
  }
}
