import type { Permission } from "../contracts/permissions.ts";
import type { Direction, Filter } from "../contracts/query.ts";

/** The ways people say a thing, separated by commas. Plurals are understood without being listed. */
type Phrases = string;

/**
 * SQL that only the broker runs. A table goes by its record type's name, `{field}` stands for another field of the
 * record, and `{today}` for the caller's date.
 */
type Expression = string;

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
  /** What a spreadsheet may call its column, the surest first. Its name and label always match. */
  headings?: Phrases;
  /** What introduces its value in a reading: "for" Acme. `readsAfter` follows the value. */
  reads?: string;
  readsAfter?: string;
  /** On a record that inherits it, a reading says whose it is: hearings "for clients based in Pune". */
  saysWhose?: true;
  /** The record type that declares it, when this one has it from its parent. */
  from?: string;
  /** The parser has no lessons on it, so reads it by its type and its words. A schema sets this for a whole untaught type. */
  untaught?: true;
  /** Needed to read it, beside the record's own permission. Its value is then kept in the table's twin. */
  permission?: "billing:read";

  /** How it is worked out. A field without this is kept in the column of its name. */
  sql?: Expression;
  /** The fields and record types that `sql` means nothing without. Of a list among them, one is enough. */
  restsOn?: (string | string[])[];
  /** It is kept in its column although `sql` reads it. In a schema, every field that is kept has this. */
  stored?: true;
  /** It can be filtered on, but has no one value to show, sort or group by. */
  filterOnly?: true;
  /** Its condition, where that is no plain comparison. `{values}` stands for the array of those asked for. */
  matches?: Expression;
  /**
   * `search_ids` finds its words under this lexeme tag: each as it is, as in a name, or as in running text. For words
   * that are kept outside the record, `finds` is the condition that they fit `{query}`.
   */
  index?: { tag: string; as: "words" | "name" | "prose"; finds?: Expression };
  /** People write its words by their initials, so "WS" and "written statement" find each other. */
  abbreviated?: true;
  /** The field that orders records which agree on this one: a hearing's time, after its date. */
  thenBy?: string;

  /** What is so of any record that a condition on this field finds. */
  implies?: Record<string, string | true>;

  /** No record is without it. */
  required?: true;
  /** What a new record holds when nothing is given. A field that has one is never empty. */
  default?: string;
  /** What a person's new record starts with. */
  starts?: "today" | "me";
  /** No form sets it, for it decides who sees the record or says who wrote it. */
  fixed?: true;
  /** Shown under it in a form. */
  hint?: string;
}

export type Field = FieldBase &
  (
    | { type: "date" | "time" | "money" }
    /** `long` text keeps its line breaks. It may be a bare number, or hold the `names` that a `Mention` finds. */
    | { type: "text"; long?: true; isNumeral?: true; names?: string[] }
    | { type: "number"; unit?: string }
    /** Its values come from the firm's data: courts, cities. */
    | { type: "category" }
    /**
     * Yes or no. Without `reads` it is an adjective, "overdue", and `opposite` holds the words for its negation. One that
     * `follows` comes after the noun. One that `mayBeUnknown` is neither so nor not so where it has no value.
     * One that `awaits` says, of those with the option `within`, that no such `record` is to come.
     */
    | {
        type: "flag";
        opposite?: Option;
        follows?: true;
        mayBeUnknown?: true;
        awaits?: { record: string; within: string };
      }
    /** `orOther`: a record may hold the firm's own words instead. `bands` are a scale, and their keys sort along it. */
    | { type: "option"; options: Record<string, Option>; orOther?: true; bands?: true }
    /** `entity` is "user", or that of a record type. */
    | { type: "ref"; entity: string }
  );

/** A figure over many records, in the unit of its field. */
export interface Measure {
  label: string;
  words: Phrases;
  /** The field that is summed. */
  field: string;
  isAverage?: true;
  /** Only records with this flag add to it. */
  over?: string;
  /** The data does not say when it happened, so a bare date cannot apply. */
  undated?: true;
  /** An answer about another measure leaves it out while it is zero. */
  quiet?: true;
}

/** How one record is called in a sentence, and found by what a person types. The table's alias is `{it}`. */
export interface Naming {
  name: Expression;
  /** What tells it apart in a list of choices, if its name does not. */
  label?: Expression;
  /** A name may be misspelt, and a number may not. A title has a number too, and names parties. */
  by?: "name" | "number" | "title";
  /** A field whose value may follow the name: "Sharma, Delhi". */
  narrowedBy?: string;
  /** A field that holds a person, whose name means the record if no record's own name fits. */
  spokenForBy?: string;
}

/** All that Atlas knows about one kind of record. Tools, SQL, wording, pages, forms and files derive from it. */
export interface Declaration {
  /** Its table, its tool (`query_<name>`) and its list page (`/<name>`). */
  name: string;
  singular: string;
  plural: string;
  /** The record type that each one belongs to, through a field made by `linkTo`. It inherits that type's fields. */
  parent?: string;
  /** To read it. Writing takes the `:write` of the same name. */
  permission: keyof typeof TO_WRITE;
  /** Lessons name it, so the parser has weights for it. Any other type is read by its words, as a firm's own is. */
  taught?: true;
  words: Phrases;
  /** Words that imply the record without naming it: "listed". */
  verbs?: Phrases;
  /** What a file or a sheet of these may be called. Its name always matches. */
  sheets?: Phrases;
  /** Set when one of these can be named, through the field `<entity>_id`. */
  entity?: string;
  naming?: Naming;
  /** A firm's own record types may belong to these, for `own_records` has a column `<entity>_id`. */
  takesOwnTypes?: true;
  /** The fields that tell one from the others of its parent, in a heading or in a file with no ids. */
  key: string[];
  fields: Record<string, Field>;
  /** Fields that its children do not inherit. Those with a label here they get as `<singular>_<field>` instead. */
  keeps?: Record<string, string | true>;
  /** Every record type can also be counted, and any of its figures averaged: see `measuresOf`. */
  measures?: Record<string, Measure>;
  /** What a table of them shows. None may need a permission of its own. */
  columns: string[];
  /** What an answer's table adds, where any row has a value. */
  moreColumns?: string[];
  /** Its parent's fields that are told with its own, where an answer is about only a few records. */
  moreDetails?: string[];
  sort: { field: string; direction: Direction };
  /** What orders those that a sort leaves level, where their ids should not. */
  tieBreak?: Expression;
  /** The fields meant by a bare date, by "my", and by a search. */
  dateField?: string;
  personField?: string;
  searchField?: string;
  /** One that has a value in this field is over, even on its own day: it is "the last", and no longer "the next". */
  overWith?: string;
  /** Beside its key, what a search box finds it by, and the records under it too. */
  foundBy?: string[];
  /** Further text that a search of everything looks in. */
  alsoSearched?: string[];
  /** What is assumed unless the question speaks of one of the `unless` fields. A bound may be "today". */
  assumes?: { unless: string[]; filter: Filter };
  /**
   * One is never removed, but struck out `on` a day, which makes `flag` so. It is then in no sum, and is found only by a
   * query that names it or speaks of those two fields.
   */
  struckOut?: { on: string; flag: string };
  /** An answer about `value` adds how many more are `other`. */
  alsoCounts?: { field: string; value: string; other: string };
}

/** A declaration in a schema: it has its parent's fields too. */
export type RecordType = Declaration;

/** A field as a child has it: it means the same, and is kept by the parent. */
export function inherited(parent: Pick<Declaration, "name">, field: Field): Field {
  const { sql, stored, required, default: _, starts, fixed, hint, headings, ...meaning } = field;
  return { from: parent.name, ...meaning };
}

/** The field by which a record belongs to one of these. */
export function linkTo(parent: Declaration, { isOptional = false } = {}): Record<string, Field> {
  const name = `${parent.entity}_id`;
  const itself = parent.fields[name];
  if (!itself) throw new Error(`Nothing can belong to ${parent.name}, which have no entity.`);
  return { [name]: { ...inherited(parent, itself), ...(!isOptional && { required: true }) } };
}

const TO_WRITE = {
  "matters:read": "matters:write",
  "expenses:read": "expenses:write",
  "billing:read": "billing:write",
} satisfies Partial<Record<Permission, Permission>>;

export const writePermission = (read: Declaration["permission"]): Permission => TO_WRITE[read];
