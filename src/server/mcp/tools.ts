import type { Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { type Catalog, schemaIn } from "../../answers/catalog/catalog.ts";
import { isGranted, type Tool } from "../../answers/catalog/tool.ts";
import { TurnRequest } from "../../contracts/dock.ts";
import { inputSchemaOf, listedSchema } from "./input-schema.ts";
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

function listed(name: string, description: string, inputSchema: object, proposes: boolean): ListedTool {
  return {
    name,
    description,
    inputSchema: inputSchema as ListedTool["inputSchema"],
    annotations: { readOnlyHint: !proposes, destructiveHint: false, openWorldHint: false },
  };
}

export function listTools(catalog: Catalog, permissions: string[]): ListedTool[] {
  const granted = mcpTools(catalog).filter((tool) => isGranted(tool, permissions));
  const describe = ({ description, proposes, superseded }: Tool): string =>
    proposes && !superseded ? `${description}\n${describeWritable(schemaIn(catalog), permissions)}` : description;
  return [
    listed(
      ASK,
      ASK_DESCRIPTION,
      listedSchema(AskParams),
      granted.some(({ proposes }) => proposes),
    ),
    ...granted.map((tool) =>
      listed(tool.name, describe(tool), inputSchemaOf(schemaIn(catalog), tool, permissions), tool.proposes === true),
    ),
  ];
}
