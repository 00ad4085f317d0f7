import { z } from "zod";
import { StorableText } from "../contracts/dock.ts";
import { MAX_GROUPS } from "../contracts/limits.ts";
import { Period } from "../contracts/query.ts";
import type { Field, RecordType } from "./declaration.ts";
import { findMeasure, measuresOf } from "./measures.ts";
import { oncePer, relatedTo, type Schema } from "./schema.ts";

export const Name = StorableText.trim().min(1, "is empty").max(300);
const Figure = z.union([z.number().gt(-1e14).lt(1e14), z.string().regex(/^-?\d{1,14}(\.\d{1,6})?$/)]);
export const Day = z.iso.date().refine((day) => day >= "1000", "is too long ago");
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

/** One of some fields, sorts or measures. Whoever made the mistake may see no money, so it suggests none that is guarded. */
function oneOf(record: RecordType, names: string[]): z.ZodType<string> {
  const isOpen = (name: string): boolean =>
    !record.fields[measuresOf(record)[name]?.field ?? name.replace(/^-/, "")]?.permission;
  return z.enum(names, { error: () => `is not known. Some that are: ${names.filter(isOpen).join(", ")}` });
}

const measureOf = (record: RecordType): z.ZodType => oneOf(record, ["count", ...Object.keys(measuresOf(record))]);
const negatable = (shape: Shape): Shape => ({ ...shape, not: z.strictObject(shape).optional() });

const relatedSchema = oncePer((related: RecordType): z.ZodType => {
  const threshold = { measure: measureOf(related).optional(), having: bounds(Figure).optional() };
  return z.union([z.boolean(), z.strictObject({ ...negatable(fieldShape(related)), ...threshold })]).optional();
});

/** Conditions, joined by AND: one key for each field and related record. */
function conditionShape(schema: Schema, record: RecordType): Shape {
  const related = relatedTo(schema, record).map((other) => [other.name, relatedSchema(other)]);
  return { ...fieldShape(record), ...Object.fromEntries(related) };
}

const MOST_SETS = 10;

function conditionSet(shape: Shape): z.ZodType {
  const holdsOne = ({ not = {}, ...rest }: Record<string, unknown>): boolean =>
    Object.values({ ...(not as object), ...rest }).some((value) => value !== undefined);
  return z.strictObject(shape).refine(holdsOne, "needs a condition");
}

const setsOf = (set: z.ZodType, least = 1): z.ZodType => z.array(set).min(least).max(MOST_SETS).optional();

/** Conditions with `any`, `all` and `not`. One of `all` may hold an `any`, and that is as deep as they go. */
function withJunctions(plain: Shape): Shape {
  const any = setsOf(conditionSet(negatable(plain))).describe("Sets of conditions, of which at least one must hold");
  const all = setsOf(conditionSet(negatable({ ...plain, any }))).describe("Sets of conditions that must each hold");
  return negatable({ ...plain, any, all });
}

const shapesOf = oncePer((schema: Schema) => oncePer((record: RecordType) => buildParams(schema, record)));

/** Built on first use, since a question about one record type should not pay for all of them. */
export const paramsSchema = (schema: Schema, record: RecordType): z.ZodType => shapesOf(schema)(record);

function buildParams(schema: Schema, record: RecordType): z.ZodType {
  const shown = Object.keys(record.fields).filter((name) => !record.fields[name]?.filterOnly);
  const sorts = [...shown, "figure"].flatMap((name) => [name, `-${name}`]);
  const conditions = withJunctions(conditionShape(schema, record));
  const unitOf = (measure: unknown): string | undefined => {
    const { field = "", isAverage } = findMeasure(record, measure as string | undefined) ?? {};
    return isAverage ? undefined : (record.fields[field]?.type ?? "count");
  };
  return z
    .strictObject({
      ...conditions,
      measure: measureOf(record).optional().describe("Leave out for a list"),
      group_by: oneOf(record, shown).optional(),
      period: Period.optional().describe("How to bucket a date in group_by"),
      having: bounds(Figure).optional().describe("A threshold on each group's figure"),
      sort: oneOf(record, sorts).optional().describe("A leading - means descending. Groups sort by figure"),
      limit: z.number().int().min(1).max(MAX_GROUPS).optional(),
      show: z.array(oneOf(record, shown)).optional().describe("The fields asked for"),
      share: conditionSet({ ...conditions, measure: measureOf(record).optional() })
        .optional()
        .describe("What part of the figure these further conditions make, or this other measure"),
      compare: setsOf(conditionSet(conditions), 2).describe(
        "The figure under each of these sets of further conditions",
      ),
      average: z.boolean().optional().describe("With group_by: the figure of the average group"),
    })
    .refine(({ group_by, average }) => group_by || !average, "average needs group_by")
    .refine(
      ({ share, compare, group_by, sort, limit, show }) =>
        !(share || compare) || !((share && compare) || group_by || sort || limit || show),
      "share and compare each give figures alone, and take no group_by, sort, limit or show",
    )
    .refine(
      ({ share, measure }) =>
        !share || (unitOf(measure) && unitOf(measure) === unitOf((share as { measure?: string }).measure ?? measure)),
      "a share is of a count or a sum, and in the same unit",
    )
    .refine(({ group_by, having, period }) => group_by || !(having || period), "having and period need group_by")
    .refine(({ group_by, period }) => !period || record.fields[group_by ?? ""]?.type === "date", "period needs a date")
    .refine(({ group_by, show }) => !(group_by && show), "a grouped query has no rows to show fields of")
    .refine(
      ({ group_by, sort }) => !sort || sort.endsWith("figure") === Boolean(group_by),
      "groups sort by figure, and rows by a field",
    );
}
