import { capitalise } from "../../answers/format.ts";
import type { JsonSchema } from "../../answers/guards/schema.ts";
import { MAX_GROUPS } from "../../contracts/limits.ts";
import { Period } from "../../contracts/query.ts";
import { schemaFor } from "../../practice/schema.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { measuresOf } from "../../schema/measures.ts";
import { relatedTo, type Schema } from "../../schema/schema.ts";

const BOUNDS = ["gte", "gt", "lte", "lt"];

const DECIMAL: JsonSchema = { type: "string", pattern: "^-?\\d+(\\.\\d+)?$" };
const RANGED: Partial<Record<Field["type"], JsonSchema>> = {
  date: { type: "string", format: "date" },
  time: { type: "string", pattern: "^([01]\\d|2[0-3]):[0-5]\\d$" },
  money: DECIMAL,
  number: DECIMAL,
};
const FLAG: JsonSchema = { type: "boolean" };

const bounded = (name: string, value: JsonSchema) => BOUNDS.map((bound) => [`${name}.${bound}`, value]);

function parametersOf(name: string, field: Field) {
  const { label: description } = field;
  if (field.type === "flag") return [[name, { description, ...FLAG }]];
  const ranged = RANGED[field.type];
  const text: JsonSchema = { type: "string", ...(field.type === "option" && { enum: Object.keys(field.options) }) };
  const values = ranged ? [ranged] : [text, { type: "array", items: text }];
  const anyOf = field.filterOnly ? values : [...values, FLAG];
  return [[name, { description, anyOf }], ...(ranged ? bounded(name, ranged) : [])];
}

function filtersOf(schema: Schema, record: RecordType): JsonSchema {
  const fields = Object.entries(record.fields);
  const shown: JsonSchema = { type: "string", enum: fields.flatMap(([name, field]) => (field.filterOnly ? [] : name)) };
  const related = relatedTo(schema, record).map(({ name, plural }) => [
    name,
    { description: `Whether it has ${plural}`, ...FLAG },
  ]);
  return {
    type: "object",
    description: `The query string of a list of ${record.plural}`,
    properties: {
      ...Object.fromEntries([...fields.flatMap(([name, field]) => parametersOf(name, field)), ...related]),
      sort: { type: "string", description: "As in group_by, or figure for groups. A leading - means descending" },
      show: { type: "array", items: shown },
      limit: { type: "integer", minimum: 1, maximum: MAX_GROUPS },
      measure: { type: "string", enum: ["count", ...Object.keys(measuresOf(record))] },
      group_by: shown,
      period: { type: "string", enum: Period.options, description: "For a date in group_by" },
      ...Object.fromEntries(bounded("having", DECIMAL)),
    },
  };
}

/** What `fromSearch` reads, for each built-in record type: `MattersFilters` and so on. */
export const FILTERS: Record<string, JsonSchema> = Object.fromEntries(
  schemaFor().records.map((record) => [
    `${record.name.split("_").map(capitalise).join("")}Filters`,
    filtersOf(schemaFor(), record),
  ]),
);
