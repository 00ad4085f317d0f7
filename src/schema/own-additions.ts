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

type New<Item, Needed extends keyof Item> = Pick<Item, Needed> & Partial<Omit<Item, "name">>;

export function addOwnField(own: OwnSchema, given: New<OwnField, "record" | "label" | "type">): [OwnSchema, OwnField] {
  if (own.fields.length >= MAX_OWN_FIELDS)
    throw new AtlasError("too_large", `A firm can have at most ${MAX_OWN_FIELDS} fields of its own.`);
  if (own.fields.some(({ record, label }) => record === given.record && isSameLabel(label, given.label)))
    throw new AtlasError("conflict", `These records already have a field called "${given.label}".`);
  const field = {
    ...UNSET,
    ...given,
    name: freshName(own, given.label),
    guarded: given.guarded ?? given.type === "money",
  };
  return [{ ...own, fields: [...own.fields, field] }, field];
}

export function addOwnType(own: OwnSchema, given: New<OwnType, "label" | "singular" | "parent">): [OwnSchema, OwnType] {
  if (own.types.length >= MAX_OWN_TYPES)
    throw new AtlasError("too_large", `A firm can have at most ${MAX_OWN_TYPES} record types of its own.`);
  if (own.types.some(({ label }) => isSameLabel(label, given.label)))
    throw new AtlasError("conflict", `There is already a record type called "${given.label}".`);
  const type = { ...UNSET, ...given, name: freshName(own, given.label) };
  return [{ ...own, types: [...own.types, type] }, type];
}
