import sql from "sql-template-tag";
import { nameWords, numberKey } from "../../../language/words.ts";
import type { Keys } from "../../rules.ts";
import { listOf, stored } from "../../stored.ts";
import type { Table, Values } from "../../tables.ts";
import type { Run } from "../load/run.ts";
import { staged } from "../load/staging.ts";

/** A record that is stored, or listed in this import, or both. */
export interface Entry {
  id: string;
  values: Values;
  stored: boolean;
  listed: boolean;
  /** Stored, hidden from the uploader, and not listed. */
  hidden: boolean;
  createdInAtlas: boolean;
}

const TITLES = /^(?:(?:sr )?adv|advocate|mr|mrs|ms|dr|shri|smt) | (?:adv|advocate)$/g;

export const nameKey = (name: string): string => nameWords(name).join(" ") || name;
export const personKey = (name: string): string => nameKey(name).replace(TITLES, "");

export const referenceKey = (text: Values[string]): Values[string] => text && (numberKey(text) || text);

/** What any record can be found by: the first field of its key, alone or under its parent. */
const keysOf = ({ key: [first], parent }: Table): Keys => ({
  called: (values) => referenceKey(first && values[first]),
  key: (values) => `${referenceKey(first && values[first]) ?? ""}\n${parent ? values[parent.name] : ""}`,
});

/** One table in memory, for rows that name a record without its id. A file that has ids never needs one. */
export class Directory {
  private readonly entries = new Map<string, Entry>();
  private readonly indexes = new Map<string, Map<string, Set<Entry>>>();

  private constructor(
    readonly table: Table,
    readonly idPrefix: string,
    private readonly keys: Keys,
  ) {}

  static async load({ tx, staging, sight, vocabulary }: Run, name: string): Promise<Directory> {
    const { table, rules } = vocabulary.shape(name);
    const directory = new Directory(table, rules.idPrefix ?? name.charAt(0), { ...keysOf(table), ...rules.keys });
    const asText = listOf("t", table.columns, "::text");
    const rows = await tx.rows<Values & { id: string; _hidden: boolean; _atlas: boolean }>(sql`
      select ${asText}, ${sight.hides(table)} as _hidden, created_in_atlas as _atlas from ${stored(table)} t order by t.id`);
    for (const { _hidden: hidden, _atlas: atlas, ...values } of rows)
      directory.entries.set(values.id, {
        id: values.id,
        values,
        stored: true,
        listed: false,
        hidden,
        createdInAtlas: atlas,
      });

    await staging.flush(table);
    const listed = await tx.rows<Values & { id: string; _given: string }>(sql`
      select ${asText}, _given::text from ${staged(table)} t order by _position`);
    for (const row of listed) {
      const pick = (bit: string): Values =>
        Object.fromEntries(
          table.columns.filter((_, at) => row._given[at] === bit).map(({ name }) => [name, row[name]]),
        );
      directory.list(row.id, pick("1"), pick("0"));
    }
    return directory;
  }

  get(id: string): Entry | undefined {
    return this.entries.get(id);
  }

  all(): Entry[] {
    return [...this.entries.values()];
  }

  keyOf(by: string, values: Values): string | null | undefined {
    return this.keys[by]?.(values);
  }

  /** The records, hidden ones included, whose key `by` is that of `values`. */
  find(by: string, values: Values): Entry[] {
    const key = this.keyOf(by, values);
    if (!key) return [];
    if (!this.indexes.has(by)) {
      this.indexes.set(by, new Map());
      for (const entry of this.entries.values()) this.bucket(by, entry)?.add(entry);
    }
    return [...(this.indexes.get(by)?.get(key) ?? [])];
  }

  /** Notes a staged row. Of a hidden record, only what the row itself says can be found from then on. */
  list(id: string, values: Values, defaults: Values = {}): void {
    const before = this.entries.get(id);
    const entry = before ?? { id, values: {}, stored: false, listed: true, hidden: false, createdInAtlas: false };
    if (before) for (const by of this.indexes.keys()) this.bucket(by, before)?.delete(before);
    if (!before || before.hidden) Object.assign(entry, { values: { ...defaults, id }, stored: false, hidden: false });
    entry.listed = true;
    for (const { name, nullable } of this.table.columns)
      if (values[name] || (nullable && values[name] === null)) entry.values[name] = values[name];
    this.entries.set(id, entry);
    for (const by of this.indexes.keys()) this.bucket(by, entry)?.add(entry);
  }

  private bucket(by: string, { values }: Entry): Set<Entry> | undefined {
    const key = this.keyOf(by, values);
    const index = this.indexes.get(by);
    if (!key || !index) return undefined;
    return index.get(key) ?? index.set(key, new Set()).get(key);
  }
}

export const seen = (entries: Entry[]): Entry[] => entries.filter(({ hidden }) => !hidden);
