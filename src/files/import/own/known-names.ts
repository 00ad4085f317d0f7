import sql from "sql-template-tag";
import { USERS } from "../../../access/tables.ts";
import { numberKey } from "../../../language/words.ts";
import type { Transaction } from "../../../store/database.ts";
import { listOf } from "../../stored.ts";
import type { Values } from "../../tables.ts";
import type { Sight } from "../load/sight.ts";
import type { Layout } from "../match/layout.ts";
import type { Vocabulary } from "../match/vocabulary.ts";
import { personKey } from "../resolve/directory.ts";
import { valuesIn } from "./sample.ts";

const recordKey = (text: string): string => numberKey(text) || text;

/** What the records of a table are called: those stored that the uploader may see, and those that the sheets name. */
export class KnownNames {
  private readonly gathered = new Map<string, Set<string>>();
  private readonly layouts: Layout[] = [];

  constructor(
    private readonly tx: Transaction,
    private readonly sight: Sight,
    private readonly vocabulary: Vocabulary,
  ) {}

  add(layout: Layout): void {
    this.layouts.push(layout);
    this.gathered.clear();
  }

  /** A test of whether a cell names one of them. */
  async of(table: string): Promise<(text: string) => boolean> {
    const keyOf = table === USERS.name ? personKey : recordKey;
    const keys = this.gathered.get(table) ?? new Set((await this.namesOf(table)).map(keyOf));
    this.gathered.set(table, keys);
    return (text) => keys.has(keyOf(text));
  }

  /** Whether a sheet's `inputs` name a record of its table that is stored, or on another sheet. */
  async areNamedIn(layout: Layout, table: string, inputs: string[]): Promise<boolean> {
    const others = this.layouts.filter(({ sheet }) => sheet !== layout.sheet);
    const keys = new Set((await this.namesOf(table, others, inputs)).map(recordKey));
    const naming = layout.columns.filter(({ field }) => field && inputs.includes(field));
    return (await valuesIn(layout, naming)).some((sample) =>
      [...sample.keys()].some((text) => keys.has(recordKey(text))),
    );
  }

  private async namesOf(name: string, layouts = this.layouts, also: string[] = []): Promise<string[]> {
    const { table, rules } = this.vocabulary.shape(name);
    // A user's id may be 1 or 2, and so may anything else.
    const naming = [...(name === USERS.name ? [] : ["id"]), ...table.key, ...(rules.namedBy ?? []), ...also];
    const columns = table.columns.filter((column) => naming.includes(column.name));
    const rows = await this.tx.rows<Values>(
      sql`select ${listOf("t", columns, "::text")} from ${this.sight.visible(table)}`,
    );
    let names = rows.flatMap((row) => Object.values(row).flatMap((text) => text ?? []));
    for (const layout of layouts) {
      if (!layout.table) continue;
      // A register brings in the clients and the lawyers that it names.
      const { table: other, references } = this.vocabulary.shape(layout.table);
      const links = other.columns.filter(({ refers }) => refers === name);
      const inputs = other === table ? naming : links.flatMap((link) => references[link.name]?.naming ?? []);
      const held = layout.columns.filter(
        ({ field }) => field && inputs.includes(field) && !(name === USERS.name && field.endsWith("_id")),
      );
      for (const counts of await valuesIn(layout, held, Number.POSITIVE_INFINITY))
        names = names.concat([...counts.keys()]);
    }
    return names;
  }
}
