import { z } from "zod";
import { Context } from "./context.ts";
import { PUBLISHED } from "./published.ts";
import { Choice } from "./read.ts";
import { ToolIntent, ToolResult } from "./tools.ts";
import { Turn } from "./turn.ts";

const BETWEEN_BRAIN_AND_BROKER = {
  context: Context,
  turn: Turn,
  "tool-intent": ToolIntent,
  "tool-result": ToolResult,
  choice: Choice,
};

/** What schemas/ should hold, by file name. */
export const jsonSchemas = (): Record<string, object> =>
  Object.fromEntries(
    Object.entries(BETWEEN_BRAIN_AND_BROKER).map(([name, schema]) => [
      `${name}.json`,
      z.toJSONSchema(schema, { ...PUBLISHED, target: "draft-07" }),
    ]),
  );
