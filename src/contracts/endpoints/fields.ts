import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { MAX_OWN_FIELDS, MAX_OWN_TYPES, OwnField, OwnLabel, OwnSchema, OwnType } from "../own.ts";

const NewField = OwnField.pick({ record: true, label: true, type: true, words: true, guarded: true })
  .partial({ words: true, guarded: true })
  .strict();
export type NewField = z.infer<typeof NewField>;

const NewType = OwnType.pick({ label: true, singular: true, parent: true, words: true })
  .partial({ words: true })
  .strict();
export type NewType = z.infer<typeof NewType>;

const changeOf = <Settings extends z.ZodObject>(settings: Settings) => ({
  expected: settings.optional().describe("What the caller last saw. If any of it has changed since, the reply is 409"),
});

const FieldSettings = OwnField.pick({ label: true, type: true, words: true, guarded: true, hidden: true })
  .partial()
  .strict();
const FieldChange = FieldSettings.extend(changeOf(FieldSettings));
export type FieldChange = z.infer<typeof FieldChange>;

const TypeSettings = OwnType.pick({ label: true, singular: true, words: true, hidden: true }).partial().strict();
const TypeChange = TypeSettings.extend(changeOf(TypeSettings));
export type TypeChange = z.infer<typeof TypeChange>;

/** The `details` of the 409 that refuses a retype. They come only from records that the caller may see. */
export const LostValues = z.object({
  count: z.number().describe("How many records hold a value that does not fit"),
  examples: z.array(
    z.object({ value: z.string(), why: z.string(), id: z.string().describe("A record that holds it") }),
  ),
});
export type LostValues = z.infer<typeof LostValues>;

const OwnSchemaInUse = OwnSchema.extend({
  counts: z
    .record(z.string(), z.number())
    .describe("By name, over what the caller may see: a type's records, and the records that hold a field's value"),
});
export type OwnSchemaInUse = z.infer<typeof OwnSchemaInUse>;

const USUALLY_UNSAID = { words: OwnField.shape.words.default([]), hidden: OwnField.shape.hidden.default(false) };

/** All that a host adds to Atlas's schema. */
export const SchemaFile = z.strictObject({
  record_types: z
    .array(OwnType.omit({ headings: true }).extend(USUALLY_UNSAID).strict())
    .max(MAX_OWN_TYPES)
    .default([]),
  fields: z
    .array(OwnField.omit({ headings: true }).extend(USUALLY_UNSAID).partial({ guarded: true }).strict())
    .max(MAX_OWN_FIELDS)
    .default([]),
  words: z
    .record(z.string().max(200), z.array(OwnLabel).max(10))
    .optional()
    .describe(
      "Words for what is built in, under `record`, `record.field` or `record.field.option`. They replace an earlier file's",
    ),
});
export type SchemaFile = z.output<typeof SchemaFile>;

export const AppliedSchema = z.object({
  added: z.array(z.string()),
  changed: z.array(z.object({ name: z.string(), change: z.string().describe("In words") })),
  unlisted: z.array(z.string()).describe("The firm's own fields and types that the file does not name. They stay"),
});
export type AppliedSchema = z.infer<typeof AppliedSchema>;

export const applySchema = endpoint({
  method: "PUT",
  path: "/v1/schema",
  summary: "For a host system: declare its fields, record types and words, all or nothing. Nothing is removed",
  caller: "service",
  query: z.object({ dry_run: z.enum(["true", "false"]).optional().describe("Whether only to say what would change") }),
  body: SchemaFile,
  response: AppliedSchema,
});

const Removed = z.object({ removed: z.literal(true) });

export const getOwnSchema = endpoint({
  method: "GET",
  path: "/v1/admin/schema",
  summary: "For an admin: the firm's own fields and record types, hidden ones too",
  caller: "user",
  response: OwnSchemaInUse,
});

export const addField = endpoint({
  method: "POST",
  path: "/v1/admin/fields",
  summary: "For an admin: add a field to a record type",
  caller: "user",
  body: NewField,
  response: OwnField,
});

export const changeField = endpoint({
  method: "PATCH",
  path: "/v1/admin/fields/{name}",
  summary:
    "For an admin: rename, retype, hide, guard or open a field, or give it other words. A retype that would lose values gives 409, with examples",
  caller: "user",
  body: FieldChange,
  response: OwnField,
});

export const removeField = endpoint({
  method: "DELETE",
  path: "/v1/admin/fields/{name}",
  summary: "For an admin: remove a field that holds no value",
  caller: "user",
  response: Removed,
});

export const addRecordType = endpoint({
  method: "POST",
  path: "/v1/admin/record-types",
  summary: "For an admin: add a record type",
  caller: "user",
  body: NewType,
  response: OwnType,
});

export const changeRecordType = endpoint({
  method: "PATCH",
  path: "/v1/admin/record-types/{name}",
  summary: "For an admin: rename or hide a record type, or give it other words",
  caller: "user",
  body: TypeChange,
  response: OwnType,
});

export const removeRecordType = endpoint({
  method: "DELETE",
  path: "/v1/admin/record-types/{name}",
  summary: "For an admin: remove a record type that has no records, and its fields",
  caller: "user",
  response: Removed,
});
