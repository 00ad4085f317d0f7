import type { Permission } from "../contracts/permissions.ts";
import type { Direction, Filter } from "../contracts/query.ts";

/** The ways people say a thing, separated by commas. Plurals are understood without being listed. */
type Phrases = string;

/** What a name can name. */
export type Entity = "client" | "matter" | "user" | "invoice";

interface Option {
  label: string;
  words: Phrases;
}

interface FieldBase {
  label: string;
  /** Names for the field itself: "phone number". */
  words?: Phrases;
  /** Verbs that point at the field: "opened" in "opened last year", "leads" in "Sana leads". */
  verbs?: Phrases;
  /** What introduces its value in a reading: "for" Acme, "in" Delhi High Court. */
  reads?: string;
  /** The record type that declares it, when this one has it from its matter or client. */
  from?: string;
  /** It can be filtered on, but has no one value to show, sort or group by. */
  filterOnly?: true;
}

export type Field = FieldBase &
  (
    | { type: "text" | "date" | "time" | "money" | "number" }
    /** Its values come from the firm's data: courts, cities. */
    | { type: "category" }
    /** A named segment: "overdue". `opposite` holds the words for its negation. */
    | { type: "flag"; opposite?: Option }
    | { type: "option"; options: Record<string, Option> }
    | { type: "ref"; entity: Entity }
  );

export interface Measure {
  label: string;
  words: Phrases;
  /** Only records with this flag add to it. */
  over?: string;
  /** The field that holds one record's share. */
  field: string;
  /** The data does not say when it happened, so a bare date cannot apply. */
  undated?: true;
}

/** All that Atlas knows about one kind of record. Tool schemas, vocabulary, wording and columns derive from it. */
export interface RecordType {
  /** Plural. Also its tool (`query_<name>`) and its list page (`/<name>`). */
  name: string;
  singular: string;
  permission: Permission;
  words: Phrases;
  /** Words that imply the record without naming it: "listed". */
  verbs?: Phrases;
  /** Set when one of these can be named, through the field `<entity>_id`. */
  entity?: Entity;
  fields: Record<string, Field>;
  /** Sums of money. Every record type can also be counted. */
  measures?: Record<string, Measure>;
  /** What a table of them shows. */
  columns: string[];
  sort: { field: string; direction: Direction };
  /** The fields meant by a bare date, by "my", and by a search. */
  dateField?: string;
  personField?: string;
  searchField?: string;
  /** What is assumed unless the question speaks of one of the `unless` fields. */
  assumes?: { unless: string[]; filter(today: string): Filter };
  /** An answer about `value` adds how many more are `other`. */
  alsoCounts?: { field: string; value: string; other: string };
}

/** The fields that a record has by way of its matter or client. */
export function inherit(parent: RecordType, names: string[]): Record<string, Field> {
  const entries = Object.entries(parent.fields).filter(([name]) => names.includes(name));
  return Object.fromEntries(entries.map(([name, field]) => [name, { from: parent.name, ...field }]));
}
