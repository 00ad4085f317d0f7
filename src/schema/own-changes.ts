import type { FieldChange, TypeChange } from "../contracts/endpoints/fields.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { OwnField, OwnSchema, OwnType } from "../contracts/own.ts";
import { assertFreeFieldLabel, assertFreeTypeLabel, isSameLabel } from "./own-additions.ts";

type Item = OwnField | OwnType;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function ownItem<One extends Item>(items: One[], name: string): One {
  const item = items.find((one) => one.name === name);
  if (!item) throw new AtlasError("not_found", "The firm has no such field or record type of its own.");
  return item;
}

/** A rename leaves the old label among the headings, so that files which still use it match. */
function changed<One extends Item>(item: One, change: Partial<One>, expected: Partial<One> = {}): One {
  const next = { ...item, ...change };
  // What someone else has already made as this change wants it is no conflict.
  const isStale = (key: keyof One): boolean => !isSame(item[key], expected[key]) && !isSame(item[key], change[key]);
  if ((Object.keys(expected) as (keyof One)[]).some(isStale))
    throw new AtlasError("conflict", `Someone else has just changed "${item.label}". Look at it again.`);
  const headings = [...new Set([...item.headings, item.label])].filter((one) => !isSameLabel(one, next.label));
  return next.label === item.label ? next : { ...next, headings };
}

const replacing = <One extends Item>(items: One[], next: One): One[] =>
  items.map((one) => (one.name === next.name ? next : one));

export function changeOwnField(
  own: OwnSchema,
  name: string,
  { expected, ...change }: FieldChange,
): [OwnSchema, OwnField] {
  const field = ownItem(own.fields, name);
  const next = changed(field, change, expected);
  if (next.type !== field.type && (field.guarded || next.type === "money")) {
    if (change.guarded === false)
      throw new AtlasError("invalid", "A change of type never opens a field. Change the type first, and then open it.");
    next.guarded = true;
  }
  assertFreeFieldLabel(own, next);
  return [{ ...own, fields: replacing(own.fields, next) }, next];
}

export function changeOwnType(own: OwnSchema, name: string, { expected, ...change }: TypeChange): [OwnSchema, OwnType] {
  const next = changed(ownItem(own.types, name), change, expected);
  assertFreeTypeLabel(own, next);
  return [{ ...own, types: replacing(own.types, next) }, next];
}

/** Without a field, or without a type and its fields. */
export const withoutOwn = ({ types, fields }: OwnSchema, name: string): OwnSchema => ({
  types: types.filter((type) => type.name !== name),
  fields: fields.filter((field) => field.name !== name && field.record !== name),
});
