import { expect, test } from "vitest";
import { z } from "zod";
import { leavesOf } from "../../src/answers/guards/json.ts";
import { jsonSchemas } from "../../src/contracts/json-schemas.ts";
import { GRANTABLES } from "../../src/contracts/permissions.ts";
import { PUBLISHED } from "../../src/contracts/published.ts";
import { listTools } from "../../src/server/mcp/tools.ts";
import { openApiDocument } from "../../src/server/openapi/document.ts";
import { CATALOG } from "../support/schema.ts";

const patternsIn = (part: unknown) => leavesOf(part).flatMap(({ key, value }) => (key === "pattern" ? [value] : []));

test.each([/\p{L}/u, /^\P{Cc}*$/u, /[^\0]/, /^(?!a)/, /(?<=a)b/, /(?<year>\d+)/, /(a)\1/, /\u{1f600}/u])(
  "%s is not published, and a plain pattern beside it is",
  (uncommon) => {
    const published = (schema: z.ZodType) => patternsIn(z.toJSONSchema(z.object({ a: schema.nullish() }), PUBLISHED));
    expect(published(z.string().regex(uncommon))).toEqual([]);
    expect(
      published(
        z
          .string()
          .regex(uncommon)
          .regex(/^(?:\\p|\d)$/),
      ),
    ).toEqual(["^(?:\\\\p|\\d)$"]);
  },
);

// .ci/checks/consumers has Python read the same.
test("OpenAPI, schemas/ and the tools hold only patterns that other languages read", () => {
  const patterns = patternsIn([openApiDocument(), jsonSchemas(), listTools(CATALOG, GRANTABLES)]);
  expect(patterns.length).toBeGreaterThan(10);
  expect(patterns.filter((pattern) => /\\(?![dDsSwWxtrn\W])|\(\?[^:]/.test(String(pattern)))).toEqual([]);
});
