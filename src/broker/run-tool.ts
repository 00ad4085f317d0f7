import { findTool } from "../answers/catalog/catalog.ts";
import { isGranted, referencesIn, replaceReference } from "../answers/catalog/tool.ts";
import { parseOrReject } from "../contracts/errors.ts";
import { type Params, type ToolIntent, type ToolResult, toolIntent } from "../contracts/tools.ts";
import { findEntity } from "../schema/schema.ts";
import { DENIED, execute } from "./executors.ts";
import { resolve } from "./names/resolve.ts";
import type { Naming } from "./reads/read.ts";
import type { Page } from "./reads/rows.ts";
import type { Session } from "./session.ts";

export interface RunOptions {
  /** The message behind the call, which tells a typed name from an id. */
  typed?: string;
  page?: Page;
}

/** Checks a call against the caller's own authority, resolves its names, and runs it. */
export async function runTool(
  session: Session,
  intent: ToolIntent,
  { typed = "", page }: RunOptions = {},
): Promise<ToolResult> {
  const tool = findTool(session.catalog, intent.name);
  const { permissions } = session.authority;
  const denied: ToolResult = { tool: intent.name, params: intent.params, ...DENIED };
  if (!tool || !isGranted(tool, permissions)) return denied;
  let params = parseOrReject(tool.parameters, intent.params) as Params;
  if (!isGranted(tool, permissions, params)) return denied;

  const naming: Naming = { names: [], unmatched: [] };
  // Any other record is told from its namesakes by the rest of the call, so the executor finds it once that is known.
  const hasAName = (type: string): boolean => type === "user" || findEntity(session.schema, type) !== undefined;
  for (const reference of referencesIn(tool, params).filter(({ entity_type }) => hasAName(entity_type))) {
    const { named, total, misspelt } = await resolve(session, reference, typed.includes(reference.text));
    const [only] = named;
    if (!only) naming.unmatched.push(reference);
    else if (total > 1 || misspelt) {
      const choices = named.map(({ entity_type, id, label }) => ({ entity_type, id, label }));
      return {
        tool: tool.name,
        params,
        outcome: "needs_clarification",
        result: { ...reference, total, misspelt },
        choices,
      };
    } else {
      naming.names.push(only);
      params = replaceReference(tool, params, reference, only.id);
    }
  }
  return { tool: tool.name, params, ...(await execute(toolIntent(tool.name, params), { session, naming, page })) };
}
