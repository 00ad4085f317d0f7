import type { Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { type Catalog, schemaIn } from "../../answers/catalog/catalog.ts";
import { isGranted, type Tool } from "../../answers/catalog/tool.ts";
import { TurnRequest } from "../../contracts/dock.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { QUERY_TOOL } from "../../schema/params.ts";
import { findRecord } from "../../schema/schema.ts";
import { listedSchema } from "./listed-schema.ts";
import { describeQueryTool } from "./query-tool.ts";
import { describeWritable } from "./writable.ts";

/** These move the screen beside the Dock, and an MCP client has none. */
const ON_SCREEN = ["open_record", "set_view"];

export const mcpTools = ({ tools }: Catalog): Tool[] => tools.filter(({ name }) => !ON_SCREEN.includes(name));

export const ASK = "ask";

const { message, choice_id, conversation_id } = TurnRequest.shape;

export const AskParams = z
  .strictObject({
    message: message.unwrap().unwrap().optional().describe("The question or instruction, in the user's own words"),
    conversation_id: conversation_id.unwrap().unwrap().optional().describe("An earlier reply's, to follow up on it"),
    choice_id: choice_id
      .unwrap()
      .unwrap()
      .optional()
      .describe("The id of the choice or offer that the user picked there"),
  })
  .refine((params) => params.message || params.choice_id, "Send a message or a choice_id");

const ASK_DESCRIPTION =
  "Ask Atlas in plain words about the firm's records, or for a change to propose. It refuses what it cannot express.";

/** In outline, since every tool repeats it. It requires nothing, as clients hold a failure's `error` to it too. */
const outputSchema: ListedTool["outputSchema"] = {
  type: "object",
  properties: { kind: { type: "string" }, next_message_md: { type: "string" }, tool_results: { type: "array" } },
};

const listed = (name: string, description: string, inputSchema: object, proposes = false): ListedTool => ({
  name,
  description,
  inputSchema: inputSchema as ListedTool["inputSchema"],
  outputSchema,
  annotations: { ...(proposes ? { destructiveHint: false } : {}), readOnlyHint: !proposes, openWorldHint: false },
});

/** The type of record that a `query_*` tool reads. */
const recordQueriedBy = (catalog: Catalog, { name }: Tool): RecordType | undefined =>
  name.startsWith(QUERY_TOOL) ? findRecord(schemaIn(catalog), name.slice(QUERY_TOOL.length)) : undefined;

export function listTools(catalog: Catalog, permissions: string[]): ListedTool[] {
  const granted = mcpTools(catalog).filter((tool) => isGranted(tool, permissions));
  function list(tool: Tool): ListedTool {
    const { name, description, parameters, proposes, superseded } = tool;
    const record = recordQueriedBy(catalog, tool);
    if (record) {
      const query = describeQueryTool(schemaIn(catalog), record, permissions);
      return listed(name, query.description, query.inputSchema);
    }
    const fields = proposes && !superseded ? `\n${describeWritable(schemaIn(catalog), permissions)}` : "";
    return listed(name, description + fields, listedSchema(parameters), proposes);
  }
  const mayPropose = granted.some(({ proposes }) => proposes);
  return [listed(ASK, ASK_DESCRIPTION, listedSchema(AskParams), mayPropose), ...granted.map(list)];
}
