import { viewQuery } from "../answers/catalog/query-tools.ts";
import type { Params, ToolResult } from "../contracts/tools.ts";
import { agenda, briefing, conflicts, search, subjectOf } from "../practice/digests/reads.ts";
import { toQuery } from "../schema/params.ts";
import { RECORDS } from "../schema/registry.ts";
import { type Naming, read } from "./reads/read.ts";
import type { Page } from "./reads/rows.ts";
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

const reading =
  (run: (call: Call) => Promise<Record<string, unknown>>): Executor =>
  async (call) => ({ outcome: "executed", result: await run(call) });

export const READ_EXECUTORS: Record<string, Executor> = {
  ...Object.fromEntries(
    RECORDS.map((record) => [
      `query_${record.name}`,
      reading(({ session, params, naming, page }) => read(session, toQuery(record, params), naming, page)),
    ]),
  ),
  set_view: reading(({ session, params, naming }) => read(session, viewQuery(params), naming)),
  open_record: reading(({ session, params, naming }) => read(session, subjectOf(params), naming)),
  global_search: reading(({ session, params, naming }) => search(session, String(params.query), naming)),
  conflict_check: reading(({ session, params, naming }) => conflicts(session, String(params.name), naming)),
  catch_up: reading(({ session, params, naming }) => briefing(session, params, naming)),
  get_agenda: reading(({ session, params, naming }) => agenda(session, params, naming)),
};
