import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { GRANTABLES } from "../../src/contracts/permissions.ts";
import { listTools } from "../../src/server/mcp/tools.ts";
import { CATALOG } from "../support/schema.ts";

test("the list of tools is under 6,000 tokens for someone who may do everything", () => {
  const tools = listTools(CATALOG, [...GRANTABLES, "views:set", "firm:admin"]);
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(["query_time_entries", "propose_changes"]));
  expect(countTokens(JSON.stringify({ tools }))).toBeLessThan(6000);
});
