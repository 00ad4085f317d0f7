import fc from "fast-check";
import { Period } from "../../src/contracts/query.ts";
import { measuresOf as declaredOf, measuredField } from "../../src/schema/measures.ts";
import { slotOf } from "../../src/schema/params.ts";
import { relatedTo, SEARCH } from "../../src/schema/schema.ts";
import { POOLS } from "./firm.ts";

// Queries over every declared field, so that a new field is tested as soon as it is declared.

const RANGED = ["date", "time", "money", "number"];
const one = (pool) => fc.constantFrom(...pool);
const optional = (shape, required: string[] = []) =>
  fc.record(shape, { requiredKeys: required, noNullPrototype: true });
const sometimes = (part) => fc.oneof(fc.constant({}), part);
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const negation = one([{}, {}, { not: true }]);
const measuresOf = (record) => ["count", ...Object.keys(declaredOf(record))];

const range = (pool: string[]) =>
  fc
    .tuple(one([["gte"], ["gt"], ["lte"], ["lt"], ["gte", "lte"], ["gt", "lt"], ["gte", "lt"]]), one(pool), one(pool))
    .map(([bounds, ...limits]) => {
      limits.sort((a, b) => pool.indexOf(a) - pool.indexOf(b));
      return Object.fromEntries(bounds.map((bound, at) => [bound, limits[at]]));
    });
const threshold = (measure: string) => range(/count|hours|days/.test(measure) ? POOLS.number : POOLS.money);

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

const filters = (kinds, maxLength: number, minLength = 0) =>
  fc.uniqueArray(merged(kinds, negation), { minLength, maxLength, selector: slotOf });
const sets = (kinds, minLength: number) => fc.array(filters(kinds, 2, 1), { minLength, maxLength: 3 });
const junction = (field: string, kinds) => sets(kinds, 1).map((of) => ({ field, of }));

function sharedOrCompared(record, kinds) {
  const sums = measuresOf(record).filter((name) => !name.startsWith("average"));
  const alike = (measure) =>
    sums.filter((name) => measuredField(record, name)?.type === measuredField(record, measure)?.type);
  const share = (measure) =>
    fc.oneof(
      optional({ filters: filters(kinds, 2, 1) }, ["filters"]),
      one(alike(measure)).map((other) => ({ filters: [], measure: other })),
    );
  return fc.oneof(
    one(sums).chain((measure) => share(measure).map((part) => ({ measure, share: part }))),
    optional({ measure: one(measuresOf(record)), compare: sets(kinds, 2) }, ["compare"]),
  );
}

function fieldFilters(record, texts: string[]) {
  // A search box is loose by design, and tests/reads/search-box.db.test.ts says how.
  const fields = Object.entries(record.fields).filter(([name]) => name !== SEARCH);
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

function shape(record, kinds) {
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
        sometimes(optional({ having: threshold(measure), sort: sort(["figure"]), limit, average: fc.constant(true) })),
      ),
    );
  return fc.oneof(listed, listed, grouped, grouped, sharedOrCompared(record, kinds));
}

/** `texts` are what a text field is searched for. */
export const queries = (schema, texts = [...POOLS.text, "birch amber", "N12", "A1"]) =>
  fc.oneof(
    ...schema.records.map((record) => {
      const own = fieldFilters(record, texts);
      const related = fc.oneof(...relatedTo(schema, record).map((other) => relatedFilter(other, texts)));
      const plain = fc.oneof(own, own, related);
      const either = junction("any", plain);
      const joined = fc.oneof(either, junction("all", fc.oneof(plain, plain, either)));
      return merged(
        filters(fc.oneof(plain, plain, plain, joined), 3).map((some) => ({ record: record.name, filters: some })),
        shape(record, plain),
      );
    }),
  );
