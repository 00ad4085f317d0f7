import { z } from "zod";
import type { JsonSchema } from "../../answers/guards/schema.ts";
import { PUBLISHED } from "../../contracts/published.ts";

/** Limits that no sensible call comes near. A client's model would pay for each on every message. */
const UNLISTED = ["$schema", "minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum", "propertyNames"];

/** Parameters as a client is told of them. Calls are still checked against the full schema. */
export const listedSchema = (schema: z.ZodType): JsonSchema => shorten(z.toJSONSchema(schema, PUBLISHED));

function shorten(schema: JsonSchema): JsonSchema {
  const { properties, items, anyOf, pattern, additionalProperties, ...rest } = schema;
  const inner = (part: unknown): JsonSchema => shorten(part as JsonSchema);
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([keyword]) => !UNLISTED.includes(keyword))),
    // A format or a description says all that a pattern does.
    ...(pattern && !rest.format && !rest.description && { pattern }),
    ...(items && { items: inner(items) }),
    ...(anyOf && { anyOf: anyOf.map(inner) }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, inner(part)])),
    }),
    ...(additionalProperties === false && { additionalProperties }),
    ...(Object.keys(additionalProperties ?? {}).length > 0 && { additionalProperties: inner(additionalProperties) }),
  };
}
