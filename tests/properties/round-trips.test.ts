import fc from "fast-check";
import { expect, test } from "vitest";
import { schemaFor } from "../../src/practice/schema.ts";
import { fromSearch, listPath } from "../../src/schema/list-path.ts";
import { queryIntent, queryOf, slotOf } from "../../src/schema/params.ts";
import { paramsSchema } from "../../src/schema/params-schema.ts";
import { recordNamed } from "../../src/schema/schema.ts";
import { queries } from "./queries.ts";
import { runs } from "./runs.ts";
import { someSchemas } from "./schemas.ts";

const AWKWARD = ["A & B", "a=b", "50%", "x+y", "a,b", "#1?", "not.status", "राम", "12", '"<b>"', "__proto__"];

const SCHEMAS = someSchemas(3).map((own) => schemaFor(own));
const asked = (texts: string[]) =>
  fc.oneof(...SCHEMAS.map((schema, at) => queries(schema, texts).map((query) => ({ at, query }))));

/** Filters are joined by AND, so their order says nothing. */
const inOrder = (filters) =>
  filters
    .map(({ where, of, ...filter }) => ({
      ...filter,
      of: of?.map(inOrder),
      where: where?.length ? inOrder(where) : undefined,
    }))
    .sort((a, b) => slotOf(a).localeCompare(slotOf(b)));
const comparable = (query) => ({
  ...query,
  filters: inOrder(query.filters),
  share: query.share && { ...query.share, filters: inOrder(query.share.filters) },
  compare: query.compare?.map(inOrder),
});

test("a query survives being written as a tool's parameters", () => {
  fc.assert(
    fc.property(asked([...AWKWARD, "true", "false"]), ({ at, query }) => {
      const schema = SCHEMAS[at];
      const intent = queryIntent(query);
      const params = paramsSchema(schema, recordNamed(schema, query.record)).parse(
        JSON.parse(JSON.stringify(intent.params)),
      );
      expect(comparable(queryOf(schema, { ...intent, params }))).toEqual(comparable(query));
    }),
    runs(170),
  );
});

test("a query's filters and order survive being written as a list's address", () => {
  fc.assert(
    fc.property(asked(AWKWARD), ({ at, query }) => {
      const schema = SCHEMAS[at];
      const { record, filters, groupBy, sort } = query;
      const { pathname, searchParams } = new URL(listPath(query), "https://atlas.example");
      const read = fromSearch(schema, recordNamed(schema, pathname.slice(1)), searchParams);
      expect(comparable(read)).toEqual(comparable({ record, filters, sort: groupBy ? undefined : sort }));
    }),
    runs(170),
  );
});
