import { html } from "hono/html";
import type { JsonSchema } from "../../answers/guards/schema.ts";
import { COMPONENTS } from "./schemas.ts";

export type Html = ReturnType<typeof html>;
type Part = Html | string;

/** Plain text, with `code` between backticks. */
export const prose = (text = ""): Part[] =>
  text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

const FORMATS = ["date", "date-time", "uuid", "email", "base64"];

const optionsOf = ({ anyOf, oneOf }: JsonSchema): JsonSchema[] | undefined => anyOf ?? oneOf;
const either = (options: Part[]): Html => html`${options.flatMap((one, index) => (index ? [" | ", one] : [one]))}`;
const literal = (value: unknown): Html => html`<span class="literal">${JSON.stringify(value)}</span>`;

/** In one line, much as TypeScript would have it. */
function typeOf(schema: JsonSchema): Part {
  const name = schema.$ref?.replace(COMPONENTS, "");
  if (name) return html`<a href="#${name}">${name}</a>`;
  const options = optionsOf(schema);
  if (options) return either(options.map(typeOf));
  if (schema.const !== undefined) return literal(schema.const);
  if (schema.enum) return either(schema.enum.map(literal));
  if (schema.type === "array") return html`list of ${typeOf((schema.items ?? {}) as JsonSchema)}`;
  if (!schema.properties && typeof schema.additionalProperties === "object")
    return html`map of ${typeOf(schema.additionalProperties)}`;
  return FORMATS.find((format) => format === schema.format) ?? [schema.type ?? "anything"].flat().join(" | ");
}

function notesOn(schema: JsonSchema): string {
  // A value that may be null has its limits in its first option.
  const { description, default: fallback, maxLength, minimum, maximum } = { ...schema.anyOf?.[0], ...schema };
  const isRange = minimum !== undefined && maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  const remarks = [
    description,
    maxLength && `At most ${maxLength} characters`,
    isRange && `From ${minimum} to ${maximum}`,
    fallback !== undefined && `By default \`${JSON.stringify(fallback)}\``,
  ];
  return remarks.filter(Boolean).join(". ");
}

/** The fields of each object that a schema holds and that has no name to link to. */
function fieldsWithin(schema: JsonSchema): Html[] {
  const { properties, required = [], items, additionalProperties } = schema;
  if (properties) {
    const fields = Object.entries(properties as Record<string, JsonSchema>);
    const named = fields.map(([name, held]) => ({ name, schema: held, required: required.includes(name) }));
    const others = typeof additionalProperties === "object" ? [additionalProperties] : [];
    return [fieldList([...named, ...others.map((held) => ({ name: "any other", schema: held, required: false }))])];
  }
  const inner = optionsOf(schema) ?? [items ?? additionalProperties];
  return inner.flatMap((part) => (typeof part === "object" ? fieldsWithin(part as JsonSchema) : []));
}

interface Field {
  name: string;
  schema: JsonSchema;
  required: boolean;
  description?: string;
}

export const fieldList = (fields: Field[]): Html =>
  html`<dl>${fields.map(
    ({ name, schema, required, description }) =>
      html`<div><dt><code>${name}</code>${required ? "" : html` <small>optional</small>`}</dt>
        <dd><span class="type">${typeOf(schema)}</span> <p>${prose(notesOn({ description, ...schema }))}</p>${fieldsWithin(schema)}</dd></div>`,
  )}</dl>`;

export function schemaHtml(schema: JsonSchema): Html {
  const lists = fieldsWithin(schema);
  if (lists.length === 0) return html`<p class="type">${typeOf(schema)}</p>`;
  return html`${lists.length > 1 ? html`<p>One of these:</p>` : ""}${lists}`;
}
