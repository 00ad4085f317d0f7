import { AtlasError } from "../contracts/errors.ts";
import {
  MAX_OWN_FIELDS,
  MAX_OWN_TYPES,
  OWN_PREFIX,
  type OwnField,
  type OwnSchema,
  type OwnType,
} from "../contracts/own.ts";

const LONGEST_STEM = 40;
const UNSET = { words: [], headings: [], hidden: false };

/** No two fields or types of a firm share a name, so that a child can inherit any of its parent's. */
function freshName({ types, fields }: OwnSchema, label: string): string {
  const words = label
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["field"];
  const stem = OWN_PREFIX + words.join("_").slice(0, LONGEST_STEM).replace(/_$/, "");
  const taken = new Set([...types, ...fields].map(({ name }) => name));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}_${number}`;
  return name;
}

export const isSameLabel = (one: string, other: string): boolean =>
  one.localeCompare(other, "en", { sensitivity: "accent" }) === 0;

function assertFree(others: (OwnField | OwnType)[], { name, label }: OwnField | OwnType, refusal: string): void {
  const taken = others.find((other) => other.name !== name && isSameLabel(other.label, label));
  if (taken)
    throw new AtlasError("conflict", `${refusal} called "${label}"${taken.hidden ? ", which is hidden" : ""}.`);
}

export function assertFreeFieldLabel({ fields }: OwnSchema, field: OwnField): void {
  const siblings = fields.filter(({ record }) => record === field.record);
  assertFree(siblings, field, "These records already have a field");
}

export const assertFreeTypeLabel = ({ types }: OwnSchema, type: OwnType): void =>
  assertFree(types, type, "There is already a record type");

type New<Item, Needed extends keyof Item> = Pick<Item, Needed> & Partial<Omit<Item, "name">>;

export function addOwnField(own: OwnSchema, given: New<OwnField, "record" | "label" | "type">): [OwnSchema, OwnField] {
  if (own.fields.length >= MAX_OWN_FIELDS)
    throw new AtlasError("too_large", `A firm can have at most ${MAX_OWN_FIELDS} fields of its own.`);
  const field = {
    ...UNSET,
    ...given,
    name: freshName(own, given.label),
    guarded: given.guarded ?? given.type === "money",
  };
  assertFreeFieldLabel(own, field);
  return [{ ...own, fields: [...own.fields, field] }, field];
}

export function addOwnType(own: OwnSchema, given: New<OwnType, "label" | "singular" | "parent">): [OwnSchema, OwnType] {
  if (own.types.length >= MAX_OWN_TYPES)
    throw new AtlasError("too_large", `A firm can have at most ${MAX_OWN_TYPES} record types of its own.`);
  const type = { ...UNSET, ...given, name: freshName(own, given.label) };
  assertFreeTypeLabel(own, type);
  return [{ ...own, types: [...own.types, type] }, type];
}
