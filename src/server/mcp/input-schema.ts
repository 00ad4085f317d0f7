import { z } from "zod";
import type { Tool } from "../../answers/catalog/tool.ts";
import type { JsonSchema } from "../../answers/guards/schema.ts";
import { PUBLISHED } from "../../contracts/published.ts";
import { JUNCTIONS, QUERY_TOOL } from "../../schema/params.ts";
import { findRecord, type Schema, SEARCH } from "../../schema/schema.ts";
import { mayRead } from "../../schema/shown.ts";

/** Limits that no sensible call comes near. A client's model would pay for each on every message. */
const UNLISTED = ["$schema", "minLength", "maxLength", "minItems", "maxItems", "exclusiveMinimum", "exclusiveMaximum"];

const Conditions = z.looseObject({});
const SETS = [...JUNCTIONS, "compare"];

/**
 * A tool's parameters as one user's client is told of them. In full, a query tool spells out each related record's
 * fields four times over; here it points to that record's own tool. Calls are still checked against the full schema.
 */
export function inputSchemaOf(firm: Schema, { name: tool, parameters }: Tool, permissions: string[]): JsonSchema {
  if (!(parameters instanceof z.ZodObject)) return listedSchema(parameters);
  const record = findRecord(firm, tool.replace(QUERY_TOOL, ""));
  const closed = Object.entries(record?.fields ?? {}).flatMap(([name, field]) =>
    mayRead(field, permissions) ? [] : name,
  );
  const shape = Object.entries(parameters.shape).flatMap(([name, schema]) => {
    if (name === "not") return [[name, Conditions.optional().describe("Conditions like these, that must not hold")]];
    const { description = "" } = schema;
    if (record && name === "share") return [[name, Conditions.optional().describe(description)]];
    if (record && SETS.includes(name)) return [[name, z.array(Conditions).optional().describe(description)]];
    if (record && name === "show") return [[name, z.array(z.string()).optional().describe("Fields, as in group_by")]];
    if (record && name === "sort") return [[name, z.string().optional().describe(`As in group_by. ${description}`)]];
    if (name === SEARCH) return [];
    const related = findRecord(firm, name);
    if (!related) return closed.includes(name) ? [] : [[name, schema]];
    const pointer = `Whether it has ${name}, or conditions on them as in query_${name}`;
    const relation = z.boolean().or(Conditions).optional().describe(pointer);
    return permissions.includes(related.permission) ? [[name, relation]] : [];
  });
  return listedSchema(z.strictObject(Object.fromEntries(shape)), closed);
}

/** `closed` are fields that the user may not read, which no list of choices then offers. */
export const listedSchema = (schema: z.ZodType, closed: string[] = []): JsonSchema =>
  shorten(z.toJSONSchema(schema, PUBLISHED), closed);

/** A description that only repeats the name says nothing. */
const unrepeated = (name: string, { description, ...rest }: JsonSchema): JsonSchema =>
  !description || description.toLowerCase() === name.replaceAll("_", " ") ? rest : { description, ...rest };

function shorten(schema: JsonSchema, closed: string[]): JsonSchema {
  const { properties, items, anyOf, pattern, ...rest } = schema;
  const inner = (part: unknown): JsonSchema => shorten(part as JsonSchema, closed);
  // An amount may also be sent as text, which a model has no need to do.
  if (anyOf?.length === 2 && anyOf[0]?.type === "number" && anyOf[1]?.pattern) return { ...rest, type: "number" };
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([keyword]) => !UNLISTED.includes(keyword))),
    // A date's format says all that its long pattern does.
    ...(pattern && !schema.format && { pattern }),
    ...(rest.enum && {
      enum: rest.enum.filter((choice) => !closed.includes(String(choice).replace(/^(-|average_)/, ""))),
    }),
    ...(items && { items: inner(items) }),
    ...(anyOf && { anyOf: anyOf.map(inner).flatMap((option): JsonSchema[] => option.anyOf ?? [option]) }),
    ...(properties && {
      properties: Object.fromEntries(
        Object.entries(properties).map(([name, part]) => [name, unrepeated(name, inner(part))]),
      ),
    }),
  };
}
