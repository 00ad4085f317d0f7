import { findTool } from "../answers/catalog/catalog.ts";
import { isGranted, referencesIn, replaceReference } from "../answers/catalog/tool.ts";
import { parseOrReject } from "../contracts/errors.ts";
import { READ_ONLY } from "../contracts/permissions.ts";
import type { Reference } from "../contracts/read.ts";
import { type Params, type ToolIntent, type ToolResult, toolIntent } from "../contracts/tools.ts";
import { DENIED, execute } from "./executors.ts";
import { hasAName } from "./names/entities.ts";
import { type Candidates, resolve } from "./names/resolve.ts";
import type { Naming } from "./reads/read.ts";
import type { Page } from "./reads/rows.ts";
import type { Session } from "./session.ts";

export interface RunOptions {
  /** The message behind the call, which tells a typed name from an id. */
  typed?: string;
  page?: Page;
  conversationId?: string;
}

const isInDoubt = ({ total, misspelt }: Candidates): boolean => total > 1 || misspelt;

/** Only when all the candidates are at hand, and the name is theirs as it was typed. */
async function narrowed(
  session: Session,
  { name, params }: ToolIntent,
  reference: Reference,
  all: Candidates,
): Promise<Candidates> {
  const narrow = session.practice.narrowers[name];
  if (!narrow || all.total < 2 || all.total > all.named.length || all.misspelt) return all;
  const ids = await narrow(
    session,
    params,
    reference,
    all.named.map(({ id }) => id),
  );
  return { ...all, named: all.named.filter(({ id }) => ids.includes(id)), total: ids.length };
}

/** Checks a call against the caller's own authority, resolves its names, and runs it. */
export async function runTool(
  session: Session,
  intent: ToolIntent,
  { typed = "", page, conversationId }: RunOptions = {},
): Promise<ToolResult> {
  const tool = findTool(session.catalog, intent.name);
  const { permissions } = session.authority;
  const denied = { tool: intent.name, params: intent.params, ...DENIED };
  if (!tool || !isGranted(tool, permissions)) return denied;
  // Before any name is asked about.
  if (tool.proposes && session.authority.readOnly) return { ...denied, result: { reason: READ_ONLY } };
  let params = parseOrReject(tool.parameters, intent.params) as Params;
  if (!isGranted(tool, permissions, params)) return denied;

  const naming: Naming = { names: [], unmatched: [] };
  const found: [Reference, Candidates][] = [];
  for (const reference of referencesIn(tool, params).filter(({ entity_type }) => hasAName(session.schema, entity_type)))
    found.push([reference, await resolve(session, reference, typed.includes(reference.text))]);
  // The plain names come first, so that they can help to settle the others.
  found.sort(([, one], [, other]) => Number(isInDoubt(one)) - Number(isInDoubt(other)));
  for (const [reference, all] of found) {
    const candidates = await narrowed(session, toolIntent(tool.name, params), reference, all);
    const { named, total, misspelt } = candidates;
    const [only] = named;
    if (!only) naming.unmatched.push(reference);
    else if (isInDoubt(candidates)) {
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
  return {
    tool: tool.name,
    params,
    ...(await execute(toolIntent(tool.name, params), { session, naming, page, conversationId })),
  };
}
