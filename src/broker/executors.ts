import type { Params, ToolIntent, ToolResult } from "../contracts/tools.ts";
import { queryOf, viewOf } from "../schema/params.ts";
import { type Naming, read } from "./reads/read.ts";
import type { Page } from "./reads/rows.ts";
import { findUnrecorded } from "./reads/unrecorded.ts";
import type { Session } from "./session.ts";

/** A call that is granted, fits its schema, and has ids in place of its names. */
export interface Call {
  session: Session;
  params: Params;
  naming: Naming;
  page?: Page;
}

type WithoutCall<Result> = Result extends unknown ? Omit<Result, "tool" | "params"> : never;
export type Outcome = WithoutCall<ToolResult>;
export type Executor = (call: Call) => Promise<Outcome>;

export const reading =
  (run: (call: Call) => Promise<Record<string, unknown>>): Executor =>
  async (call) => ({ outcome: "executed", result: await run(call) });

export async function execute(intent: ToolIntent, call: Omit<Call, "params">): Promise<Outcome> {
  const { session, naming, page } = call;
  const executor = session.practice.executors[intent.name];
  if (executor) return executor({ ...call, params: intent.params });

  const question = queryOf(session.schema, intent);
  const query = question ?? viewOf(session.schema, intent);
  if (!query) throw new Error(`Nothing executes ${intent.name}.`);
  const result = await read(session, query, naming, page);
  // A page shows its empty list as it is. Only an answer could be taken to say "none".
  const unrecorded = question && !page ? await findUnrecorded(session, result) : [];
  return { outcome: "executed", result: unrecorded.length ? { ...result, unrecorded } : result };
}
