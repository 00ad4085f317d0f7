import { z } from "zod";
import { capitalise } from "../answers/format.ts";
import { AtlasError } from "../contracts/errors.ts";
import { type Declaration, type Field, linkTo } from "../schema/declaration.ts";
import { buildSchema, type Schema } from "../schema/schema.ts";

// A product's own records, as it describes them, and the schema that they come to.

const Name = z.string().regex(/^[a-z]+(_[a-z0-9]+)*$/, "must be lower-case words that underscores join");
const Phrase = z.string().regex(/^[^,]*[^,\s][^,]*$/, "must be words with no comma");
const spoken = {
  words: z.array(Phrase).default([]).describe("Other names for it. Plurals need not be listed"),
  verbs: z.array(Phrase).default([]).describe("Words that point at it without naming it, in each of their forms"),
};
const field = { label: Phrase.optional(), ...spoken };
const valued = { ...field, reads: Phrase.optional().describe('What comes before its value in an answer: "due"') };

const keyedBy =
  (what: string, each: string, example: string): z.core.$ZodErrorMap =>
  ({ code }) =>
    code === "invalid_type" ? `${what} must be an object keyed by each ${each}'s name, such as ${example}` : undefined;

const FieldDescription = z.discriminatedUnion("type", [
  z.strictObject({ ...valued, type: z.enum(["text", "category", "date", "money"]) }),
  z.strictObject({ ...valued, type: z.literal("number"), unit: Phrase.optional() }),
  z.strictObject({ ...field, type: z.literal("flag"), opposite: Phrase.optional() }),
  z.strictObject({ ...field, type: z.literal("option"), options: z.array(Name).min(1) }),
]);

const RecordDescription = z.strictObject({
  singular: Phrase,
  plural: Phrase.optional(),
  permission: z.string().min(1).describe("Needed to read one"),
  named: z.boolean().default(false).describe("People call each one by its text field `name`"),
  belongsTo: Name.optional().describe("A named record type, which comes before this one"),
  fields: z.record(Name, FieldDescription, { error: keyedBy("The fields", "field", '{ name: { type: "text" } }') }),
  ...spoken,
});

const Records = z.record(Name, RecordDescription, {
  error: keyedBy("The records", "type", '{ members: { singular: "member", … } }'),
});
export type Records = z.input<typeof Records>;

/** The keys that a query tool has beside a record's fields. */
const RESERVED =
  "id not any all when measure group_by period having sort limit show share compare average figure count".split(" ");
const MOST_COLUMNS = 6;

const inWords = (name: string): string => name.replaceAll("_", " ");
const entityOf = (singular: string): string => singular.toLowerCase().replaceAll(" ", "_");
const invalid = (problem: string): AtlasError => new AtlasError("invalid", problem);

function fieldFrom(name: string, described: z.output<typeof FieldDescription>): Field {
  const label = described.label ?? inWords(name);
  const base = { label, words: [label, ...described.words].join(), verbs: described.verbs.join() };
  if (described.type === "flag") {
    const { opposite } = described;
    return { ...base, type: "flag", ...(opposite && { opposite: { label: opposite, words: opposite } }) };
  }
  if (described.type !== "option") return { ...described, ...base };
  const options = described.options.map((option) => [option, { label: inWords(option), words: "" }]);
  return { ...base, type: "option", options: Object.fromEntries(options) };
}

function declarationFrom(
  name: string,
  described: z.output<typeof RecordDescription>,
  earlier: Declaration[],
): Declaration {
  const { singular, plural = inWords(name), named, belongsTo, permission } = described;
  const parent = earlier.find((one) => one.name === belongsTo && one.entity);
  if (belongsTo && !parent) throw invalid(`${name} belong to ${belongsTo}, which must be named and come before them.`);
  if (named && described.fields.name?.type !== "text") throw invalid(`${name} are named, so need a text field "name".`);

  const own = Object.entries(described.fields).map(([key, one]) => [key, fieldFrom(key, one)] as const);
  const having = (...types: Field["type"][]): string[] =>
    own.flatMap(([key, { type }]) => (types.includes(type) ? key : []));
  const sums = own.filter(([key]) => having("money", "number").includes(key));
  const entity = entityOf(singular);
  const itself: Field = { type: "ref", entity, label: singular, reads: "for", sql: `${name}.id` };
  const link = parent ? linkTo(parent) : {};
  const columns = [...having("text", "category", "option", "date", "money", "number"), ...Object.keys(link)];
  const [first] = columns;
  if (!first) throw invalid(`${name} need a field that is no flag.`);
  return {
    name,
    singular,
    plural,
    parent: belongsTo,
    // Only Atlas's own writes rest on the narrower type.
    permission: permission as Declaration["permission"],
    words: [singular, plural, ...described.words].join(),
    verbs: described.verbs.join(),
    ...(named && { entity, keeps: { name: true } }),
    key: [first],
    fields: { ...(named && { [`${entity}_id`]: itself }), ...link, ...Object.fromEntries(own) },
    measures: Object.fromEntries(
      sums.map(([key, { label }]) => [key, { label: capitalise(label), words: "", field: key }]),
    ),
    columns: columns.slice(0, MOST_COLUMNS),
    sort: { field: first, direction: "asc" },
    dateField: having("date")[0],
    searchField: having("text")[0],
  };
}

export function schemaOf(records: Records): Schema {
  const { data, error } = Records.safeParse(records);
  if (error) throw invalid(z.prettifyError(error));
  const entities = Object.values(data).flatMap(({ named, singular }) => (named ? entityOf(singular) : []));
  const reserved = [...RESERVED, ...Object.keys(data), ...entities.flatMap((entity) => [entity, `${entity}_id`])];
  const declarations: Declaration[] = [];
  for (const [name, described] of Object.entries(data)) {
    const taken = Object.keys(described.fields).find((key) => reserved.includes(key));
    if (taken) throw invalid(`${name} cannot have a field "${taken}", since a query gives that word another meaning.`);
    declarations.push(declarationFrom(name, described, declarations));
  }
  return buildSchema(declarations);
}
