import type { Field, Measure, RecordType } from "./declaration.ts";
import { fieldOf, isOwn, oncePer } from "./schema.ts";

const AVERAGE = "average_";

/** The declared sums, then `average_<field>` for each figure that is the record's own and not its parent's. */
export const measuresOf = oncePer((record: RecordType): Record<string, Measure> => {
  const averages = Object.entries(record.fields).flatMap(([field, { type, label, from }]): [string, Measure][] => {
    if (from || (type !== "money" && type !== "number")) return [];
    const called = isOwn(field) || label === label.toUpperCase() ? label : label.toLowerCase();
    return [[AVERAGE + field, { label: `Average ${called}`, words: "", field, isAverage: true }]];
  });
  return { ...record.measures, ...Object.fromEntries(averages) };
});

/** A count is no measure of a field, and gives undefined. */
export const findMeasure = (record: RecordType, name = "count"): Measure | undefined => measuresOf(record)[name];

export function measuredField(record: RecordType, measure?: string): Field | undefined {
  const name = findMeasure(record, measure)?.field;
  return name ? fieldOf(record, name) : undefined;
}
