// Spelt out, the query tools would repeat each other many times over. So each lists its record's own fields and points
// to its parent's tool, and the one at the top says how conditions are written. Calls are checked against the full schema.
import type { Tool } from "../../answers/catalog/tool.ts";
import type { JsonSchema } from "../../answers/guards/schema.ts";
import { MAX_GROUPS } from "../../contracts/limits.ts";
import { Period } from "../../contracts/query.ts";
import type { Params } from "../../contracts/tools.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { measuresOf } from "../../schema/measures.ts";
import { QUERY_TOOL } from "../../schema/params.ts";
import { fieldOf, lineOf, type Schema, SEARCH } from "../../schema/schema.ts";
import { mayRead } from "../../schema/shown.ts";

const CONDITIONS = `In every query_* tool, conditions are joined by AND, and none is assumed. Each is a value, a list \
(any of them), {gte, gt, lte, lt} for a date, time or number, or true or false for whether there is a value. Dates are \
YYYY-MM-DD. An _id takes a name, an id or "me". Leave out measure for a list. Another record type's name is a condition \
too: true, false, or conditions on those records, which may add measure and having.`;

const sets = (description: string): JsonSchema => ({ type: "array", items: { type: "object" }, description });

const USUAL: Record<string, JsonSchema> = {
  group_by: { type: "string" },
  sort: { type: "string" },
  limit: { type: "integer" },
};

const IN_FULL: Record<string, JsonSchema> = {
  group_by: { type: "string", description: "A field" },
  sort: { type: "string", description: "A field, or figure for groups. A leading - means descending" },
  limit: { type: "integer", maximum: MAX_GROUPS },
  show: { type: "array", items: { type: "string" }, description: "Fields" },
  period: { type: "string", enum: Period.options, description: "For a date in group_by" },
  having: { type: "object", description: "Bounds on each group's figure" },
  average: { type: "boolean", description: "The mean of the groups' figures" },
  not: { type: "object", description: "Conditions that must not hold" },
  any: sets("Sets of conditions, of which one must hold"),
  all: sets("Sets that must each hold"),
  share: { type: "object", description: "What part of the figure these conditions make" },
  compare: sets("The figure under each set"),
};

export function describeQueryTool(schema: Schema, record: RecordType, permissions: string[]) {
  const [, parent, ...above] = lineOf(schema, record);
  const fields = Object.entries(record.fields).filter(
    ([name, field]) => name !== SEARCH && (!field.from || field.stored) && mayRead(field, permissions),
  );
  const measures = Object.entries(measuresOf(record)).flatMap(([name, { field }]) =>
    mayRead(fieldOf(record, field), permissions) ? name : [],
  );
  const renamed = Object.entries(record.keeps ?? {}).flatMap(([name, label]) =>
    label === true ? [] : `Other tools call its ${name} ${record.singular}_${name}.`,
  );
  const pointed = [parent, above.at(-1)].flatMap((other) => (other ? QUERY_TOOL + other.name : []));
  const inputSchema: JsonSchema = {
    type: "object",
    properties: {
      ...Object.fromEntries(fields.map(([name, field]) => [name, describeField(name, field)])),
      measure: { type: "string", enum: ["count", ...measures] },
      ...(parent ? USUAL : IN_FULL),
    },
    additionalProperties: true,
  };
  const description = [
    // What a firm calls its own records is its users' text, and a model reads this.
    `Count, list or group ${JSON.stringify(record.plural)}.`,
    parent ? `Also takes the parameters of ${pointed.join(" and ")}.` : CONDITIONS,
    ...renamed,
  ].join(" ");
  return { description, inputSchema };
}

/** Only what its name leaves unsaid. */
function describeField(name: string, field: Field): JsonSchema {
  const { type, label } = field;
  const wordsOf = (text: string): string[] => text.toLowerCase().split(/[\s_]+/);
  const hints = [
    wordsOf(label).every((word) => wordsOf(name).includes(word)) ? "" : label,
    type === "option" ? Object.keys(field.options).join("|") : "",
    (type === "date" && !/_on$|date$/.test(name)) || type === "money" ? type : "",
  ].filter(Boolean);
  return { ...(type === "flag" && { type: "boolean" }), ...(hints.length > 0 && { description: hints.join(": ") }) };
}

/** Where no one type is listed for a parameter, some clients send a list, a range or `true` as its JSON text. */
export function withoutQuoting(tool: Tool, params: Params): Params {
  if (!tool.name.startsWith(QUERY_TOOL)) return params;
  const unquoted = Object.entries(params).map(([name, value]) => {
    if (typeof value !== "string" || !/^(true$|false$|[[{])/.test(value)) return [name, value];
    try {
      return [name, JSON.parse(value)];
    } catch {
      return [name, value];
    }
  });
  if (unquoted.every(([name, value]) => value === params[name])) return params;
  const mended: Params = Object.fromEntries(unquoted);
  return tool.parameters.safeParse(mended).success ? mended : params;
}
