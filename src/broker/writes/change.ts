import { findRecord, type Schema } from "../../schema/schema.ts";
import type { Place } from "../../store/places.ts";

/** By field, as text: built-in, the firm's own and guarded alike. */
export type Values = Record<string, string | null>;

/** A record as it was read. `twin_version` is that of its guarded values, if it has any that the reader may see. */
export interface Stored {
  record: string;
  id: string;
  version: number;
  twin_version?: number | null;
  values: Values;
}

/** What is written to one record. It holds the record as it was, so that it can be checked, shown and undone. */
export type Change = {
  record: string;
  id: string;
  values: Values;
  /** Where it was, if it moves. */
  left?: Place;
  /** Where it is and what that rests on, if that is not the card's own place. */
  elsewhere?: Place & Pick<Draft, "subject_version">;
  /** How a value was worked out, in a sentence. */
  working?: string;
  /** It only goes with another change on its card, and is not edited. */
  incidental?: boolean;
  /** The fields whose values only foretell those that confirming will assign. */
  provisional?: string[];
  /** The guarded fields that it sets, in a copy that has been stripped of their values. */
  withheld?: string[];
} & ({ action: "add" } | ({ action: "update" | "remove"; before: Values } & Pick<Stored, "version" | "twin_version">));

/** An operation worked out against the records as they are. Its place is that of its first change. */
export interface Draft extends Place {
  /** Of the record that names the place. Null when the draft adds that. */
  subject_version: number | null;
  changes: Change[];
  /** The proposal that confirming this one takes back. Its changes then only show what that does. */
  undoes?: string | null;
}

export const rowBefore = (change: Change): Values => (change.action === "add" ? {} : change.before);

/** The record as the change leaves it or, if it removes it, as it last was. */
export const rowAfter = (change: Change): Values => ({ ...rowBefore(change), ...change.values });

export const placesOf = (draft: Draft, changes = draft.changes): Place[] =>
  changes.flatMap(({ elsewhere = draft, left }) => (left ? [elsewhere, left] : [elsewhere]));

/** A field that the schema lacks has been hidden, and may be a guarded one. */
export function withoutGuarded(schema: Schema, change: Change): Change {
  const fields = findRecord(schema, change.record)?.fields ?? {};
  const isOpen = (name: string): boolean => fields[name] !== undefined && !fields[name].permission;
  const open = (values: Values): Values => Object.fromEntries(Object.entries(values).filter(([name]) => isOpen(name)));
  const withheld = [...(change.withheld ?? []), ...Object.keys(change.values).filter((name) => !isOpen(name))];
  return {
    ...change,
    values: open(change.values),
    ...(change.action !== "add" && { before: open(change.before), twin_version: undefined }),
    ...(withheld.length > 0 && { withheld }),
  };
}
