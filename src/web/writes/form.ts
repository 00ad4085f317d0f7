import { formatRupees } from "../../answers/format.ts";
import { titleFor } from "../../answers/proposal.ts";
import type { Me } from "../../contracts/endpoints/auth.ts";
import type { Operation } from "../../contracts/operation.ts";
import type { StoredValues } from "../../contracts/proposal.ts";
import type { Shortcut } from "../../practice/diary/shortcuts.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { fieldOf, type Schema } from "../../schema/schema.ts";
import { fitsType, readValue } from "../../schema/values.ts";
import { startOf, writableFields } from "../../schema/writable.ts";
import { fieldLabel } from "../records/labels.ts";

/** By name, as typed. */
export type Texts = Record<string, string>;
type Values = StoredValues["values"];

/** One thing that a form asks for. */
export interface Entry {
  name: string;
  label: string;
  field: Field;
}

/** What is asked about one record. `initial` may hold more, such as the matter whose page this is. */
export interface Section {
  record: RecordType;
  entries: Entry[];
  initial: Texts;
}

export interface Form extends Section {
  /** Under this name, what was typed outlives the dialog. */
  key: string;
  title: string;
  /** A correction sends only what was edited, so that it does not overwrite what a colleague changed meanwhile. */
  sendsAll: boolean;
  /** Its card is read before anything is saved, with or without a warning. */
  isReviewed?: boolean;
  operation(values: Values): Operation;
}

export const entriesOf = (schema: Schema, record: RecordType, { permissions }: Me): Entry[] =>
  writableFields(record, permissions).map(({ name, field }) => ({
    name,
    field,
    label: fieldLabel(schema, record, name),
  }));

/** Stored values, as a person would have typed them. */
export function textsOf(record: RecordType, values: Values): Texts {
  const typed = (field: Field | undefined, value: string): string =>
    field?.type === "money" && fitsType(field, value) ? formatRupees(value).replace("₹", "") : value;
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, typed(record.fields[name], value ?? "")]),
  );
}

export const defaultsOf = (entries: Entry[]): Texts =>
  Object.fromEntries(entries.flatMap(({ name, field }) => (field.default ? [[name, field.default]] : [])));

/** `within` holds the id of the record whose page it is on. */
export function formToAdd(schema: Schema, record: RecordType, me: Me, within: Texts): Form {
  const entries = entriesOf(schema, record, me).filter(({ name }) => !(name in within));
  const starts = entries.flatMap(({ name, field }) => {
    const start = startOf(field, { userId: me.user.id, today: me.today });
    return start ? [[name, start]] : [];
  });
  const isSaid = ([name, value]: [string, string | null]): boolean => {
    const field = fieldOf(record, name);
    return field.starts !== undefined || value !== (field.default ?? null);
  };
  return {
    key: ["add", record.name, ...Object.values(within)].join("/"),
    title: titleFor("add", record),
    record,
    entries,
    initial: { ...defaultsOf(entries), ...Object.fromEntries(starts), ...within },
    sendsAll: true,
    operation: (values) => ({
      operation: "add_record",
      record: record.name,
      values: { ...Object.fromEntries(Object.entries(values).filter(isSaid)), ...within },
    }),
  };
}

export const formToCorrect = (schema: Schema, record: RecordType, me: Me, id: string, stored: Values): Form => ({
  key: `correct/${record.name}/${id}`,
  title: titleFor("update", record),
  record,
  entries: entriesOf(schema, record, me),
  initial: textsOf(record, stored),
  sendsAll: false,
  operation: (values) => ({ operation: "correct_record", record: record.name, id, values }),
});

export const formOfShortcut = (
  record: RecordType,
  id: string,
  { title, asks = [], operation, isReviewed }: Shortcut,
): Form => ({
  key: `${operation.operation}/${id}`,
  title,
  record,
  entries: asks.map(({ name, like = name, label, required }) => {
    const field = fieldOf(record, like);
    return { name, label: label ?? field.label, field: { ...field, required } };
  }),
  initial: Object.fromEntries(asks.map(({ name, starts = "" }) => [name, starts])),
  sendsAll: true,
  isReviewed,
  operation: (values) => ({ ...operation, ...values }) as Operation,
});

/** Reads the entries that `texts` has, as the server will. */
export function readEntries(entries: Entry[], texts: Texts): { values: Values; problems: Texts } {
  const read = entries.flatMap(({ name, field }) =>
    name in texts ? { name, ...readValue(field, texts[name] ?? "") } : [],
  );
  return {
    values: Object.fromEntries(read.map(({ name, value = null }) => [name, value])),
    problems: Object.fromEntries(read.flatMap(({ name, problem }) => (problem ? [[name, problem]] : []))),
  };
}
