import type { Catalog } from "../src/answers/catalog/catalog.ts";
import { queryTools } from "../src/answers/catalog/query-tools.ts";
import { questionsOnly } from "../src/answers/catalog/record-requests.ts";
import type { Requests } from "../src/answers/catalog/request.ts";
import { keyOfName, OWN } from "../src/brain/parser/keys.ts";
import type { ReadClause } from "../src/brain/parser/parse.ts";
import { NOTHING_OWN, type OwnSchema } from "../src/contracts/own.ts";
import { catalogFor } from "../src/practice/catalog.ts";
import { requestsFor } from "../src/practice/requests.ts";
import { BUILT_IN, schemaFor } from "../src/practice/schema.ts";
import { withOwn } from "../src/schema/own.ts";
import { buildSchema, oncePer, type Schema } from "../src/schema/schema.ts";
import type { Example } from "./examples.ts";

// A lesson is also taught as if no record type of its firm had a lesson. That is how the parser learns to read any schema.

export interface World {
  schema: Schema;
  catalog: Catalog;
  requests: Requests;
}

const disguised = oncePer((own: OwnSchema): World => {
  const schema = buildSchema(withOwn(BUILT_IN, own).map(({ taught: _, ...declaration }) => declaration));
  const catalog = { schema, tools: queryTools(schema), routes: [] };
  return { schema, catalog, requests: questionsOnly(catalog) };
});

export function worldOf({ context: { own = NOTHING_OWN }, isDisguised }: Example): World {
  if (isDisguised) return disguised(own);
  const schema = schemaFor(own);
  return { schema, catalog: catalogFor(schema), requests: requestsFor(schema) };
}

/** Whether the schema's own words say all of a reading. "Gone quiet" is a flag only to one who knows the trade. */
export function isSpeltOut({ request: { record }, parts, follows, clause }: ReadClause): boolean {
  if (!record) return true;
  const isNamed = (name: unknown): boolean => keyOfName(clause.vocabulary.schema, name) === OWN;
  const isOfIt = clause.phrases.some(({ senses }) =>
    senses.some((sense) => "record" in sense && sense.record === record.name),
  );
  return (
    (follows || isOfIt) &&
    parts.every(({ span, source, field, value, role }) => span || source || !isNamed(role === "shape" ? value : field))
  );
}
