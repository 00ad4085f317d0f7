import { expect, test } from "vitest";
import { schemaOf } from "../../src/answers/guards/schema.ts";
import { ASK, AskParams, mcpTools } from "../../src/server/mcp/tools.ts";
import { CATALOG } from "../support/schema.ts";
import { RELEASES } from "./support/releases.ts";
import { toolBreaks } from "./support/tool-breaks.ts";

/** What `tools/list` has always left unsaid: lengths, and the fields within a parameter that holds conditions. */
const UNLISTED = /((min|max)(Length|Items)|\.\w+: additionalProperties) is tighter$/;

// The list gives only an outline of each tool, so this looks at the schemas that calls are checked against.
test.each(RELEASES)("each parameter of release $name's tools is still taken, with each of its values", (release) => {
  const tools = [{ name: ASK, parameters: AskParams }, ...mcpTools(CATALOG)];
  const today = Object.fromEntries(tools.map((tool) => [tool.name, { inputSchema: schemaOf(tool, "ref") }]));
  const found = toolBreaks(release.read("tools"), today, "request");
  expect(found.filter((text) => !UNLISTED.test(text))).toEqual([]);
});
