import { REFUSE, VIEW } from "../src/answers/catalog/record-requests.ts";
import type { Request, Requests, Said } from "../src/answers/catalog/request.ts";
import type { Context } from "../src/contracts/context.ts";
import type { Params } from "../src/contracts/tools.ts";

// A lesson's reading, in its request's terms. Lessons are written in a few shorthands that requests do not have.

const PAGE = "@page";

function spanOf(text: unknown): Params {
  const [count, unit = ""] = String(text).split(" ");
  return { count: Number(count), unit: unit.replace(/s?$/, "s") };
}

function longhand(name: string, given: Params): Params {
  const { words, from, span, moved_by: move, due_on: due, ...rest } = given;
  const counted = typeof due === "object" && due !== null && "span" in due ? (due as Params) : undefined;
  const isField = name === "count_days" && !/^\d/.test(String(from ?? "0"));
  return {
    ...rest,
    query: words,
    [isField ? "from_field" : "from"]: from,
    span: span && spanOf(span),
    moved_by: move && spanOf(move),
    ...(counted ? { due_from: counted.from, due_span: spanOf(counted.span), due_back: counted.back } : { due_on: due }),
  };
}

function withPage<Value>(value: Value, { current_context: { records } }: Context): Value {
  const revive = (key: string, held: unknown): unknown =>
    held === PAGE ? (records.find(({ entity_type }) => key === `${entity_type}_id`)?.id ?? held) : held;
  return JSON.parse(JSON.stringify(value), revive);
}

/** A message that no reading expresses is one to refuse. */
export function saidIn(
  reading: Record<string, Params> | undefined,
  context: Context,
  { all }: Requests,
): { request: Request; said: Said } | undefined {
  const [name, given = {}] = Object.entries(reading ?? {})[0] ?? [REFUSE.name];
  const list = context.current_context.page?.split(/[/?]/)[1];
  const request = all.find((one) => one.name === (name === VIEW ? `${VIEW}_${list}` : name));
  if (!request) return undefined;
  const { where = {}, set = {} } = (
    request.takes && request.fields ? given : request.takes ? { where: given } : { set: given }
  ) as Record<string, Params>;
  return { request, said: withPage({ where, values: longhand(name, set) }, context) };
}
