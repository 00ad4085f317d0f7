import { expect, test } from "vitest";
import { fromSearch } from "../../src/schema/list-path.ts";
import { FILTERS } from "../../src/server/openapi/filters.ts";
import { RECORDS, SCHEMA } from "../support/schema.ts";

/** A value of each kind that a parameter declares, as a query string has it. */
function samples(schema): string[][] {
  if (schema.anyOf) return schema.anyOf.flatMap(samples);
  if (schema.items) return samples(schema.items).map((one) => [...one, ...one]);
  if (schema.enum) return [[schema.enum[0]], [schema.enum.at(-1)]];
  if (schema.type === "boolean") return [["false"]];
  if (schema.format === "date") return [["2026-04-01"]];
  return [[["10:30", "15"].find((text) => schema.pattern && new RegExp(schema.pattern).test(text)) ?? "5"]];
}

test.each(RECORDS.map((record, place) => [record.name, record, Object.values(FILTERS)[place]]))(
  "a list of %s takes each filter that OpenAPI declares",
  (_, record, { properties: { sort, period, ...properties } }) => {
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(record.fields)));
    for (const [name, schema] of Object.entries(properties))
      for (const values of samples(schema)) {
        const search = new URLSearchParams(values.map((value) => [name, value]));
        if (name.startsWith("having")) search.set("group_by", "city");
        expect(() => fromSearch(SCHEMA, record, search), `${search}`).not.toThrow();
      }
  },
);
