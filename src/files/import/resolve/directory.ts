import sql from "sql-template-tag";
import { nameWords, numberKey } from "../../../language/words.ts";
import type { Keys } from "../../rules.ts";
import { listOf, stored } from "../../stored.ts";
import type { Table, Values } from "../../tables.ts";
import type { Run } from "../load/run.ts";
import { staged } from "../load/staging.ts";
import { type Facet, Group } from "./group.ts";
import { readFormerIdentities } from "./identities.ts";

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

/** A record as it once was. */
export interface Former {
  entry: Entry;
  /** The record's own, or that of another which was merged into it. */
  id: string;
  values: Values;
  hidden: boolean;
}

export const standing: Facet<Entry> = ({ hidden, listed }) => (hidden ? "hidden" : listed ? "listed" : "free");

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
  private readonly indexes = new Map<string, Map<string, Group<Entry>>>();
  readonly formers: Former[] = [];
  private readonly formerIndexes = new Map<string, Map<string, Former[]>>();
  private readonly mergedIds = new Map<string, Former>();
  private readonly facets = new Map<string, Facet<Entry>>();

  private constructor(
    readonly table: Table,
    readonly idPrefix: string,
    private readonly keys: Keys,
    readonly hasIdentity: boolean,
  ) {}

  static async load(run: Run, name: string): Promise<Directory> {
    const { tx, staging, sight, vocabulary } = run;
    const { table, rules } = vocabulary.shape(name);
    const directory = new Directory(
      table,
      rules.idPrefix ?? name.charAt(0),
      { ...keysOf(table), ...rules.keys },
      Boolean(rules.identity),
    );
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

    for (const { id, former_id, facts } of rules.identity ? await readFormerIdentities(run, table) : []) {
      const entry = directory.get(id);
      if (entry) directory.remember(entry, facts, former_id ?? id);
      // A merged user's account may remain, for the audit log's sake.
      if (former_id) directory.entries.delete(former_id);
    }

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
  group(by: string, values: Values): Group<Entry> {
    const key = this.keyOf(by, values);
    if (key && !this.indexes.has(by)) {
      this.indexes.set(by, new Map());
      for (const entry of this.entries.values()) this.bucket(by, entry)?.add(entry);
    }
    return (key && this.indexes.get(by)?.get(key)) || new Group();
  }

  find(by: string, values: Values): Entry[] {
    return [...this.group(by, values).members];
  }

  /** Tells a group's members apart by one field. */
  facet(field: string): Facet<Entry> {
    const facet = this.facets.get(field) ?? (({ values }: Entry) => values[field] ?? "");
    this.facets.set(field, facet);
    return facet;
  }

  /** The records, hidden ones included, whose key `by` once was that of `values`. The latest come first. */
  formerly(by: string, values: Values): Former[] {
    const key = this.formers.length > 0 && this.keyOf(by, values);
    if (!key) return [];
    if (!this.formerIndexes.has(by)) {
      this.formerIndexes.set(by, new Map());
      for (const former of this.formers) this.fileFormer(by, former);
    }
    return this.formerIndexes.get(by)?.get(key)?.toReversed() ?? [];
  }

  /** What a reference may mean: the visible records that have this key, or else those that had it. */
  called(by: string, values: Values): Entry[] {
    const now = seen(this.find(by, values));
    return now.length > 0 ? now : [...new Set(seen(this.formerly(by, values)).map(({ entry }) => entry))];
  }

  /** The visible record that has this id, or that one with this id was merged into. */
  withId(id: string): Entry | undefined {
    const entry = this.entries.get(id);
    return seen(entry ? [entry] : [])[0] ?? (this.wasUsed(id) ? this.mergedIds.get(id)?.entry : undefined);
  }

  /** Whether a visible record has had this id, so that no new one may. */
  wasUsed(id: string): boolean {
    return this.mergedIds.get(id)?.hidden === false;
  }

  remember(entry: Entry, facts: Values, id = entry.id): void {
    const former = { entry, id, values: { ...facts, id }, hidden: entry.hidden };
    this.formers.push(former);
    if (id !== entry.id) this.mergedIds.set(id, former);
    for (const by of this.formerIndexes.keys()) this.fileFormer(by, former);
  }

  private fileFormer(by: string, former: Former): void {
    const [key, index] = [this.keyOf(by, former.values), this.formerIndexes.get(by)];
    if (key && index) (index.get(key) ?? index.set(key, []).get(key))?.push(former);
  }

  /** Notes a staged row. Of a hidden record, only what the row itself says can be found from then on. */
  list(id: string, values: Values, defaults: Values = {}): void {
    const before = this.entries.get(id);
    const entry = before ?? { id, values: {}, stored: false, listed: true, hidden: false, createdInAtlas: false };
    // Other rows may still call it what it is called in Atlas.
    const changes = (name: string): boolean =>
      Boolean(values[name] && before?.values[name]) && values[name] !== before?.values[name];
    if (this.hasIdentity && before?.stored && !before.hidden && !before.listed && Object.keys(values).some(changes))
      this.remember(before, before.values);
    if (before) for (const by of this.indexes.keys()) this.bucket(by, before)?.delete(before);
    if (!before || before.hidden) Object.assign(entry, { values: { ...defaults, id }, stored: false, hidden: false });
    entry.listed = true;
    for (const { name, nullable } of this.table.columns)
      if (values[name] || (nullable && values[name] === null)) entry.values[name] = values[name];
    this.entries.set(id, entry);
    for (const by of this.indexes.keys()) this.bucket(by, entry)?.add(entry);
  }

  private bucket(by: string, { values }: Entry): Group<Entry> | undefined {
    const key = this.keyOf(by, values);
    const index = this.indexes.get(by);
    if (!key || !index) return undefined;
    return index.get(key) ?? index.set(key, new Group()).get(key);
  }
}

export const seen = <Found extends { hidden: boolean }>(found: Found[]): Found[] =>
  found.filter(({ hidden }) => !hidden);
