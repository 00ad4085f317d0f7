import type { OwnField, OwnFieldType, OwnSchema, OwnType } from "../contracts/own.ts";
import { type Declaration, type Field, linkTo } from "./declaration.ts";

/** On a record type with text of the firm's own, the field that searches all of it. */
export const OWN_TEXT = "own__text";

const MOST_COLUMNS = 6;

const phrases = (...labels: string[]): string => labels.map((label) => label.replaceAll(",", " ")).join(", ");

const KINDS = {
  text: { type: "text", long: true },
  category: { type: "category" },
  number: { type: "number" },
  money: { type: "money" },
  date: { type: "date" },
  yes_no: { type: "flag" },
  colleague: { type: "ref", entity: "user" },
} as const satisfies Record<OwnFieldType, Partial<Field>>;

const fieldFrom = ({ label, type, words, headings, guarded }: OwnField): Field => ({
  ...KINDS[type],
  label,
  reads: `with ${label}`,
  words: phrases(label, ...words),
  headings: phrases(label, ...headings),
  ...(guarded && { permission: "billing:read" }),
});

export const isSearched = ({ type, permission }: Field): boolean =>
  (type === "text" || type === "category") && !permission;

function withFields(declaration: Declaration, all: OwnField[]): Declaration {
  const own = all.filter(({ record }) => record === declaration.name);
  if (own.length === 0) return declaration;
  const fields = Object.fromEntries(own.map((field) => [field.name, fieldFrom(field)]));
  if (Object.values(fields).some(isSearched))
    fields[OWN_TEXT] = { type: "text", label: "The firm's own fields", reads: "mentioning", filterOnly: true };
  const measures = own
    .filter(({ type }) => type === "money" || type === "number")
    .map(({ name, label, words }) => [name, { label, field: name, words: phrases(label, ...words) }]);
  return {
    ...declaration,
    fields: { ...declaration.fields, ...fields },
    keeps: { ...declaration.keeps, [OWN_TEXT]: true },
    ...(measures.length > 0 && { measures: { ...declaration.measures, ...Object.fromEntries(measures) } }),
  };
}

/** "Certified Copies" reads as "certified copies" in a sentence, and "RTI Applications" keeps its capitals. */
const midSentence = (label: string): string => label.replace(/\p{Lu}\p{Ll}+/gu, (word) => word.toLowerCase());

/** A sheet may be named for itself, and not for its rows. */
const BOOK = /\b(register|tracker|log|list|diary|ledger|sheet|index)$/i;

function typeFrom(type: OwnType, parent: Declaration, all: OwnField[]): Declaration {
  const { name, label, singular, words, headings } = type;
  const open = all.filter(({ record, guarded }) => record === name && !guarded);
  const first = (...types: OwnFieldType[]): string | undefined => open.find((one) => types.includes(one.type))?.name;
  const link = `${parent.entity}_id`;
  const dateField = first("date");
  const isABook = singular === label && BOOK.test(label);
  return {
    name,
    singular: midSentence(isABook ? `${label} entry` : singular),
    plural: midSentence(isABook ? `${label} entries` : label),
    parent: parent.name,
    permission: parent.permission,
    words: phrases(label, singular, ...words),
    sheets: phrases(label, ...headings),
    key: [first("text", "category"), dateField].filter((field) => field !== undefined),
    fields: linkTo(parent),
    columns: [link, ...open.slice(0, MOST_COLUMNS).map((field) => field.name)],
    sort: dateField ? { field: dateField, direction: "desc" } : { field: link, direction: "asc" },
    dateField,
    personField: first("colleague"),
  };
}

/** The built-in declarations, with all that a firm has added. */
export function withOwn(builtIn: Declaration[], { types, fields }: OwnSchema): Declaration[] {
  const added = types.flatMap((type) =>
    builtIn.filter(({ name }) => name === type.parent).map((parent) => typeFrom(type, parent, fields)),
  );
  return [...builtIn, ...added].map((declaration) => withFields(declaration, fields));
}

/** What pages, answers and forms know of. Files keep what is hidden too. */
export function withoutHidden({ types, fields }: OwnSchema): OwnSchema {
  const hidden = types.filter((type) => type.hidden).map(({ name }) => name);
  return {
    types: types.filter((type) => !type.hidden),
    fields: fields.filter((field) => !field.hidden && !hidden.includes(field.record)),
  };
}
