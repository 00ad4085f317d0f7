import { findTool } from "../answers/catalog/catalog.ts";
import { isGranted, referencesIn, replaceReference } from "../answers/catalog/tool.ts";
import { parseOrReject } from "../contracts/errors.ts";
import type { Params, ToolIntent, ToolResult } from "../contracts/tools.ts";
import { ATLAS } from "../practice/catalog.ts";
import { WRITE_EXECUTORS } from "../practice/diary/executor.ts";
import { READ_EXECUTORS } from "./executors.ts";
import { resolve } from "./names/resolve.ts";
import type { Naming } from "./reads/read.ts";
import type { Page } from "./reads/rows.ts";
import type { Session } from "./session.ts";

const EXECUTORS = { ...READ_EXECUTORS, ...WRITE_EXECUTORS };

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
  const tool = findTool(ATLAS, intent.name);
  const execute = EXECUTORS[intent.name];
  const { permissions } = session.authority;
  const denied: ToolResult = {
    tool: intent.name,
    params: intent.params,
    outcome: "denied",
    result: { reason: "Your role does not allow that." },
  };
  if (!tool || !execute || !isGranted(tool, permissions)) return denied;
  let params = parseOrReject(tool.parameters, intent.params) as Params;
  if (!isGranted(tool, permissions, params)) return denied;

  const naming: Naming = { names: [], unmatched: [] };
  // A task is told from its namesakes by its matter and assignee, so its executor finds it once those are known.
  for (const reference of referencesIn(tool, params).filter(({ entity_type }) => entity_type !== "task")) {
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
  return { tool: tool.name, params, ...(await execute({ session, params, naming, page })) };
}
