import { findTool } from "../answers/catalog/catalog.ts";
import { callsOf, SEVERAL } from "../answers/catalog/several.ts";
import { isGranted, referencesIn, sameReference } from "../answers/catalog/tool.ts";
import type { Reference } from "../contracts/read.ts";
import type { Params, ToolIntent, ToolResult } from "../contracts/tools.ts";
import { queryOf, viewOf } from "../schema/params.ts";
import { type Naming, read, readAnswer } from "./reads/read.ts";
import type { Page } from "./reads/rows.ts";
import { asOfNow } from "./reads/today.ts";
import type { Session } from "./session.ts";

/** A call that is granted, fits its schema, and has ids in place of its names. */
export interface Call {
  session: Session;
  params: Params;
  naming: Naming;
  page?: Page;
  /** The conversation that it carries on, if any. */
  conversationId?: string;
}

/** Of the records that a name in a call fits, those that the rest of the call leaves. It is never none. */
export type Narrower = (session: Session, params: Params, name: Reference, ids: string[]) => Promise<string[]>;

type WithoutCall<Result> = Result extends unknown ? Omit<Result, "tool" | "params"> : never;
export type Outcome = WithoutCall<ToolResult>;
export type Executor = (call: Call) => Promise<Outcome>;

export const DENIED = { outcome: "denied", result: { reason: "Your role does not allow that." } } as const;

export const reading =
  (run: (call: Call) => Promise<Record<string, unknown>>): Executor =>
  async (call) => ({ outcome: "executed", result: await run(call) });

export async function execute(intent: ToolIntent, call: Omit<Call, "params">): Promise<Outcome> {
  const { session, naming, page } = call;
  if (intent.name === SEVERAL) return executeSeveral(callsOf(intent), call);
  const executor = session.practice.executors[intent.name];
  if (executor) return executor({ ...call, params: intent.params });

  const question = queryOf(session.schema, intent);
  const query = question ?? viewOf(session.schema, intent);
  if (!query) throw new Error(`Nothing executes ${intent.name}.`);
  const result =
    page || !question
      ? await read(session, query, naming, page)
      : await readAnswer(session, query.limit ? await asOfNow(session, query) : query, naming);
  return { outcome: "executed", result };
}

/** Each call is held to the caller's permissions on its own, and is told only of its own names. */
async function executeSeveral(calls: ToolIntent[], { session, naming }: Omit<Call, "params">): Promise<Outcome> {
  const results: ToolResult[] = [];
  for (const intent of calls) {
    const { name, params } = intent;
    const tool = findTool(session.catalog, name);
    const outcome =
      tool && isGranted(tool, session.authority.permissions, params)
        ? await execute(intent, { session, naming: namingFor(referencesIn(tool, params), naming) })
        : DENIED;
    results.push({ tool: name, params, ...outcome });
  }
  const last = results.findLast((one) => one.outcome === "executed")?.result;
  if (!last) return DENIED;
  return { outcome: "executed", result: { count: last.count, rows: last.rows, names: naming.names, results } };
}

function namingFor(references: Reference[], { names, unmatched }: Naming): Naming {
  const isAmong = (one: Reference): boolean => references.some((other) => sameReference(one, other));
  return {
    names: names.filter(({ entity_type, id }) => isAmong({ entity_type, text: id })),
    unmatched: unmatched.filter(isAmong),
  };
}
