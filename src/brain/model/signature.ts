import type { JsonSchema } from "../../answers/guards/schema.ts";

const FORMATS: Record<string, string> = { date: "YYYY-MM-DD" };

/** A JSON Schema in a fraction of its tokens: `{query: string (The words to find), limit?: integer}`. */
export function signatureOf(schema: JsonSchema | boolean, isListed = (_name: string) => true): string {
  const inner = (one: JsonSchema | boolean): string => signatureOf(one, isListed);
  if (typeof schema === "boolean") return "any";
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(inner))].join(" | ");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.filter((name) => isListed(String(name))).join("|");
  if (schema.items) return `[${[schema.items].flat().map(inner).join(", ")}]`;
  if (!schema.properties) return FORMATS[schema.format ?? ""] ?? String(schema.type ?? "any");

  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const note = typeof field === "object" && field.description ? ` (${field.description})` : "";
    return `${name}${schema.required?.includes(name) ? "" : "?"}: ${inner(field)}${note}`;
  });
  return `{${fields.join(", ")}}`;
}
