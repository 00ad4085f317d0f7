import { VIEW } from "../../answers/catalog/record-requests.ts";
import type { Requests } from "../../answers/catalog/request.ts";
import type { Context } from "../../contracts/context.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Range } from "../../contracts/query.ts";
import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import type { Days } from "../../language/periods.ts";
import { fromSearch } from "../../schema/list-path.ts";
import { toParams, VIEW_TOOL } from "../../schema/params.ts";
import { findRecord, type Schema } from "../../schema/schema.ts";
import type { Situation } from "./draft.ts";
import { partsOf } from "./params.ts";
import type { Reading } from "./reading.ts";

/** A call, as the readings that would make it. */
export function readingsOf(
  intent: ToolIntent,
  schema: Schema,
  requests: Requests,
  today: string,
): (Reading | undefined)[] {
  return requests.apart(intent).map((one) => {
    for (const request of requests.all) {
      const said = request.recall?.(one, today);
      if (said) return { request, parts: partsOf(schema, said), follows: false };
    }
    return undefined;
  });
}

/** The call that would put the page's list on screen. */
function listOn(page: string | undefined, schema: Schema): ToolIntent | undefined {
  const [path = "", search] = page?.split("?") ?? [];
  const record = findRecord(schema, path.slice(1));
  try {
    return (
      record &&
      toolIntent(VIEW_TOOL, {
        record: record.name,
        filters: toParams(fromSearch(schema, record, new URLSearchParams(search))),
      })
    );
  } catch (error) {
    if (error instanceof AtlasError) return undefined;
    throw error;
  }
}

/** A refusal does not end a conversation, so the turn before it still counts. */
const TURNS_BACK = 2;

export function situationOf(
  { today, history, current_context }: Pick<Context, "today" | "history" | "current_context">,
  schema: Schema,
  requests: Requests,
): Situation {
  const lastOf = (intent?: ToolIntent): Reading | undefined =>
    intent && readingsOf(intent, schema, requests, today).at(-1);
  const list = lastOf(listOn(current_context.page, schema));
  // After a move to a list, what is on screen outranks the last answer.
  const earlier = lastOf(history.slice(list ? -1 : -TURNS_BACK).findLast(({ intent }) => intent)?.intent);
  return { today, page: current_context.records, list, earlier: earlier?.request.act === VIEW ? undefined : earlier };
}

const isDay = (value: unknown): value is string => typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value);

/** The last day or period that a reading speaks of. */
export const daysIn = (reading?: Reading): Days | undefined =>
  reading?.parts
    .flatMap(({ value }) => {
      const { gte: from, lte: to } = isDay(value) ? { gte: value, lte: value } : ((value ?? {}) as Range);
      return isDay(from) && isDay(to) ? { from, to } : [];
    })
    .at(-1);
