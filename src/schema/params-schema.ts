import { z } from "zod";
import { StorableText } from "../contracts/dock.ts";
import { MAX_GROUPS } from "../contracts/limits.ts";
import { Period } from "../contracts/query.ts";
import type { Field, RecordType } from "./declaration.ts";
import { oncePer, relatedTo, type Schema } from "./schema.ts";

export const Name = StorableText.trim().min(1, "is empty").max(300);
const Figure = z.union([z.number().gt(-1e14).lt(1e14), z.string().regex(/^-?\d{1,14}(\.\d{1,6})?$/)]);
const Day = z.iso.date().refine((day) => day >= "1000", "is too long ago");
const Time = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);

const oneOrMore = (value: z.ZodType): z.ZodType => z.union([value, z.array(value).min(1).max(200)]);

function bounds(value: z.ZodType): z.ZodType {
  const bound = value.optional();
  return z
    .strictObject({ gte: bound, gt: bound, lte: bound, lt: bound })
    .refine((range) => Object.values(range).some((given) => given !== undefined), "needs gte, gt, lte or lt");
}

const exactOrBounds = (value: z.ZodType): z.ZodType => z.union([value, bounds(value)]);
const VALUES = {
  text: oneOrMore(Name),
  date: exactOrBounds(Day),
  time: exactOrBounds(Time),
  figure: exactOrBounds(Figure),
};

function valueSchema(field: Field): z.ZodType {
  switch (field.type) {
    case "flag":
      return z.never();
    case "option":
      return oneOrMore(z.enum(Object.keys(field.options)));
    case "date":
    case "time":
      return VALUES[field.type];
    case "money":
    case "number":
      return VALUES.figure;
    default:
      return VALUES.text;
  }
}

type Shape = Record<string, z.ZodType>;

/** `true` and `false` ask whether a field has any value, or a flag is set. */
const fieldShape = oncePer((record: RecordType): Shape => {
  const schemaOf = (field: Field): z.ZodType => {
    if (field.type === "flag") return z.boolean();
    return field.filterOnly ? valueSchema(field) : z.union([valueSchema(field), z.boolean()]);
  };
  // Conditions are worded in this order: those on the record itself, then those on what it belongs to.
  const fields = Object.entries(record.fields).sort(([, one], [, other]) => Number(!!one.from) - Number(!!other.from));
  return Object.fromEntries(fields.map(([name, field]) => [name, schemaOf(field).optional().describe(field.label)]));
});

const measureOf = (record: RecordType): z.ZodType => z.enum(["count", ...Object.keys(record.measures ?? {})]);
const negatable = (shape: Shape): Shape => ({ ...shape, not: z.strictObject(shape).optional() });

const relatedSchema = oncePer((related: RecordType): z.ZodType => {
  const threshold = { measure: measureOf(related).optional(), having: bounds(Figure).optional() };
  return z.union([z.boolean(), z.strictObject({ ...negatable(fieldShape(related)), ...threshold })]).optional();
});

/** Conditions, joined by AND: one key for each field and related record, and the same again under `not`. */
function conditionShape(schema: Schema, record: RecordType): Shape {
  const related = relatedTo(schema, record).map((other) => [other.name, relatedSchema(other)]);
  return negatable({ ...fieldShape(record), ...Object.fromEntries(related) });
}

const shapesOf = oncePer((schema: Schema) => oncePer((record: RecordType) => buildParams(schema, record)));

/** Built on first use, since a question about one record type should not pay for all of them. */
export const paramsSchema = (schema: Schema, record: RecordType): z.ZodType => shapesOf(schema)(record);

function buildParams(schema: Schema, record: RecordType): z.ZodType {
  const shown = Object.keys(record.fields).filter((name) => !record.fields[name]?.filterOnly);
  const sorts = [...shown, "figure"].flatMap((name) => [name, `-${name}`]);
  return z
    .strictObject({
      ...conditionShape(schema, record),
      measure: measureOf(record).optional().describe("Leave out for a list"),
      group_by: z.enum(shown).optional(),
      period: Period.optional().describe("How to bucket a date in group_by"),
      having: bounds(Figure).optional().describe("A threshold on each group's figure"),
      sort: z.enum(sorts).optional().describe("A leading - means descending. Groups sort by figure"),
      limit: z.number().int().min(1).max(MAX_GROUPS).optional(),
      show: z.array(z.enum(shown)).optional().describe("The fields asked for"),
    })
    .refine(({ group_by, having, period }) => group_by || !(having || period), "having and period need group_by")
    .refine(({ group_by, period }) => !period || record.fields[group_by ?? ""]?.type === "date", "period needs a date")
    .refine(({ group_by, show }) => !(group_by && show), "a grouped query has no rows to show fields of")
    .refine(
      ({ group_by, sort }) => !sort || sort.endsWith("figure") === Boolean(group_by),
      "groups sort by figure, and rows by a field",
    );
}
