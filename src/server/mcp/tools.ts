import type { Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { type Catalog, schemaIn } from "../../answers/catalog/catalog.ts";
import { isGranted, type Tool } from "../../answers/catalog/tool.ts";
import { TurnRequest } from "../../contracts/dock.ts";
import { proposeOperation } from "../../practice/diary/tool.ts";
import { inputSchemaOf, listedSchema } from "./input-schema.ts";

/** These move the screen beside the Dock, and an MCP client has none. */
const ON_SCREEN = ["open_record", "set_view"];

export const mcpTools = ({ tools }: Catalog): Tool[] => tools.filter(({ name }) => !ON_SCREEN.includes(name));

export const ASK = "ask";

const { message, choice_id, conversation_id } = TurnRequest.shape;

export const AskParams = z
  .strictObject({
    message: message.unwrap().unwrap().optional().describe("The question or instruction, in the user's own words"),
    conversation_id: conversation_id.unwrap().unwrap().optional().describe("An earlier reply's, to follow up on it"),
    choice_id: choice_id.unwrap().unwrap().optional().describe("The id of the choice that the user picked there"),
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
  return [
    listed(ASK, ASK_DESCRIPTION, listedSchema(AskParams), isGranted(proposeOperation, permissions)),
    ...mcpTools(catalog)
      .filter((tool) => isGranted(tool, permissions))
      .map((tool) =>
        listed(
          tool.name,
          tool.description,
          inputSchemaOf(schemaIn(catalog), tool, permissions),
          tool === proposeOperation,
        ),
      ),
  ];
}
