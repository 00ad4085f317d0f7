import { z } from "zod";
import type { Tool } from "../catalog/tool.ts";
import { type JsonSchema, schemaOf } from "../guards/schema.ts";
import type { RecordType } from "../records/record-type.ts";
import { findRecord } from "../records/registry.ts";

/** Limits that no sensible call comes near. A client's model pays for each on every message, and the broker checks them. */
const UNLISTED = ["$schema", "minLength", "maxLength", "minItems", "maxItems", "exclusiveMaximum"];

const NEGATION: JsonSchema = { type: "object", description: "Conditions, as beside this one, that must not hold" };

const relation = ({ name }: RecordType): JsonSchema => ({
  anyOf: [{ type: "boolean" }, { type: "object" }],
  description: `Whether it has ${name}, or conditions on them as in query_${name}`,
});

/**
 * A tool's parameters as one user's client is told of them. In full, a query tool spells out each related record's
 * fields four times over; here it points to that record's own tool. Calls are still checked against the full schema.
 */
export function inputSchemaOf(tool: Tool, permissions: string[]): JsonSchema {
  const { properties = {}, ...schema } = briefSchemaOf(tool);
  const granted = Object.entries(properties).filter(([name]) => {
    const related = findRecord(name);
    return !related || permissions.includes(related.permission);
  });
  return { ...schema, properties: Object.fromEntries(granted) };
}

const briefSchemas = new WeakMap<Tool, JsonSchema>();

function briefSchemaOf(tool: Tool): JsonSchema {
  const brief = briefSchemas.get(tool) ?? shorten(withPointers(schemaOf(tool)));
  briefSchemas.set(tool, brief);
  return brief;
}

function withPointers({ properties = {}, ...schema }: JsonSchema): JsonSchema {
  const pointed = Object.entries(properties).map(([name, property]) => {
    const related = findRecord(name);
    return [name, related ? relation(related) : name === "not" ? NEGATION : property];
  });
  return { ...schema, properties: Object.fromEntries(pointed) };
}

export const listedSchema = (schema: z.ZodType): JsonSchema => shorten(z.toJSONSchema(schema, { io: "input" }));

function shorten(schema: JsonSchema): JsonSchema {
  const { properties, items, anyOf, pattern, ...rest } = schema;
  const inner = (part: unknown): JsonSchema => shorten(part as JsonSchema);
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([keyword]) => !UNLISTED.includes(keyword))),
    // A date's format says what its pattern of 200 characters does.
    ...(pattern && !schema.format && { pattern }),
    ...(items && { items: inner(items) }),
    ...(anyOf && { anyOf: anyOf.map(inner).flatMap((option): JsonSchema[] => option.anyOf ?? [option]) }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, inner(part)])),
    }),
  };
}
