import sql, { raw } from "sql-template-tag";
import type { TableName } from "../../../contracts/firm-records.ts";
import { nameWords, numberKey } from "../../../language/words.ts";
import { COLUMNS, columnNames, type Values } from "../columns.ts";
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

/** A case number such as "Not yet filed" identifies nothing. */
export const isFiled = ({ case_number }: Values): boolean => /\d/.test(case_number ?? "");

/** A matter that came without a number bears its case number or its id in place of one. */
export const hasOwnNumber = ({ id, number, case_number }: Values): boolean =>
  Boolean(number) && number !== case_number && number !== id;

const clientAndTitle = ({ client_id, title }: Values): Values[string] => title && `${nameKey(title)}\n${client_id}`;

type Keys = Record<string, (values: Values) => string | null | undefined>;

/** What each kind of record can be found by, besides its id. */
const KEYS = {
  users: { email: ({ email }) => email?.toLowerCase(), name: ({ name }) => name && personKey(name) },
  clients: { name: ({ name }) => name && nameKey(name) },
  matters: {
    number: ({ number }) => number && (numberKey(number) || number),
    case_number: (matter) => (isFiled(matter) ? numberKey(matter.case_number ?? "") : undefined),
    unfiled: (matter) => (isFiled(matter) ? undefined : clientAndTitle(matter)),
    unnumbered: (matter) => (isFiled(matter) || hasOwnNumber(matter) ? undefined : clientAndTitle(matter)),
    title: ({ title }) => title && nameKey(title),
    client_id: ({ client_id }) => client_id,
  },
  hearings: { occasion: ({ matter_id, date }) => `${date} ${matter_id}`, matter_id: ({ matter_id }) => matter_id },
  tasks: { occasion: ({ matter_id, title }) => `${title?.toLowerCase()}\n${matter_id}` },
  invoices: { number: ({ number }) => number && (numberKey(number) || number) },
  notes: { occasion: ({ matter_id, body }) => `${body}\n${matter_id}` },
} satisfies Partial<Record<TableName, Keys>>;

export type Listed = keyof typeof KEYS;

/** One table in memory, for rows that name a record without its id. A file that has ids never needs one. */
export class Directory {
  private readonly entries = new Map<string, Entry>();
  private readonly indexes = new Map<string, Map<string, Set<Entry>>>();

  private constructor(readonly table: Listed) {}

  static async load({ tx, staging, sight }: Run, table: Listed): Promise<Directory> {
    const directory = new Directory(table);
    const asText = raw(
      columnNames(table)
        .map((name) => `${name}::text`)
        .join(),
    );
    const stored = await tx.rows<Values & { id: string; hidden: boolean; atlas: boolean }>(sql`
      select ${asText}, ${sight.hides(table, "t")} as hidden, created_in_atlas as atlas from ${raw(table)} t order by t.id`);
    for (const { hidden, atlas, ...values } of stored)
      directory.entries.set(values.id, {
        id: values.id,
        values,
        stored: true,
        listed: false,
        hidden,
        createdInAtlas: atlas,
      });

    await staging.flush(table);
    const listed = await tx.rows<Values & { id: string; given: number }>(sql`
      select ${asText}, given from ${staged(table)} order by position`);
    for (const { given, ...row } of listed) {
      const pick = (wanted: boolean): Values =>
        Object.fromEntries(
          COLUMNS[table].filter(({ bit }) => Boolean(given & bit) === wanted).map(({ name }) => [name, row[name]]),
        );
      directory.list(row.id, pick(true), pick(false));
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
    return (KEYS[this.table] as Keys)[by]?.(values);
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
    for (const { name, nullable } of COLUMNS[this.table])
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
