import fc from "fast-check";
import { Period } from "../../src/contracts/query.ts";
import { slotOf } from "../../src/schema/params.ts";
import { relatedTo } from "../../src/schema/schema.ts";
import { POOLS } from "./firm.ts";

// Queries over every declared field, so that a new field is tested as soon as it is declared.

const RANGED = ["date", "time", "money", "number"];
const one = (pool) => fc.constantFrom(...pool);
const optional = (shape, required: string[] = []) =>
  fc.record(shape, { requiredKeys: required, noNullPrototype: true });
const sometimes = (part) => fc.oneof(fc.constant({}), part);
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const negation = one([{}, {}, { not: true }]);
const measuresOf = (record) => ["count", ...Object.keys(record.measures ?? {})];

const range = (pool: string[]) =>
  fc
    .tuple(one([["gte"], ["gt"], ["lte"], ["lt"], ["gte", "lte"], ["gt", "lt"], ["gte", "lt"]]), one(pool), one(pool))
    .map(([bounds, ...limits]) => {
      limits.sort((a, b) => pool.indexOf(a) - pool.indexOf(b));
      return Object.fromEntries(bounds.map((bound, at) => [bound, limits[at]]));
    });
const threshold = (measure: string) => range(["count", "hours"].includes(measure) ? POOLS.number : POOLS.money);

function fieldFilter([name, field], texts: string[]) {
  const bare = fc.constant({ field: name });
  if (field.type === "flag") return bare;
  const pool = field.options ? Object.keys(field.options) : (POOLS[field.entity ?? name] ?? POOLS[field.type]);
  const sought = name === "id" ? ["c10", "m11", "i12", "h10", "t10", "o10", "o11", "w12"] : texts;
  const valued = merged(
    bare,
    RANGED.includes(field.type)
      ? optional({ range: range(pool) }, ["range"])
      : fc
          .uniqueArray(one(field.type === "text" ? sought : pool), { minLength: 1, maxLength: 3 })
          .map((values) => ({ values })),
  );
  return field.filterOnly ? valued : fc.oneof(bare, valued, valued, valued);
}

const filters = (kinds, maxLength: number) => fc.uniqueArray(merged(kinds, negation), { maxLength, selector: slotOf });

function fieldFilters(record, texts: string[]) {
  const fields = Object.entries(record.fields);
  const own = fields.filter(([, field]) => !field.from);
  return fc.oneof(...[...fields, ...own, ...own].map((entry) => fieldFilter(entry, texts)));
}

const relatedFilter = (related, texts: string[]) =>
  merged(
    fc.constant({ field: related.name }),
    filters(fieldFilters(related, texts), 2).map((where) => (where.length ? { where } : {})),
    sometimes(
      one(measuresOf(related)).chain((measure) => threshold(measure).map((range) => ({ having: { measure, range } }))),
    ),
  );

function shape(record) {
  const shown = Object.keys(record.fields).filter((name) => !record.fields[name].filterOnly);
  const sort = (fields) => optional({ field: one(fields), direction: one(["asc", "desc"]) }, ["field", "direction"]);
  const limit = fc.integer({ min: 1, max: 5 });
  const listed = merged(
    sometimes(optional({ measure: one(measuresOf(record)) })),
    optional({ sort: sort(shown) }),
    sometimes(optional({ limit })),
  );
  const grouped = fc
    .tuple(one(shown), one(measuresOf(record)))
    .chain(([groupBy, measure]) =>
      merged(
        fc.constant({ groupBy, measure }),
        optional(record.fields[groupBy].type === "date" ? { period: one(Period.options) } : {}),
        sometimes(optional({ having: threshold(measure), sort: sort(["figure"]), limit })),
      ),
    );
  return fc.oneof(listed, grouped);
}

/** `texts` are what a text field is searched for. */
export const queries = (schema, texts = [...POOLS.text, "birch amber", "N12", "A1"]) =>
  fc.oneof(
    ...schema.records.map((record) => {
      const own = fieldFilters(record, texts);
      const related = fc.oneof(...relatedTo(schema, record).map((other) => relatedFilter(other, texts)));
      return merged(
        filters(fc.oneof(own, own, related), 3).map((some) => ({ record: record.name, filters: some })),
        shape(record),
      );
    }),
  );
