import type { Context } from "../../contracts/context.ts";
import type { Filter } from "../../contracts/query.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { queryOf, viewOf } from "../../schema/params.ts";
import { conditionsIn } from "../../schema/query.ts";
import { findField, recordNamed, type Schema } from "../../schema/schema.ts";
import { type Catalog, findTool, schemaIn } from "../catalog/catalog.ts";
import { callsOffered } from "../catalog/offers.ts";
import { callsOf } from "../catalog/several.ts";
import type { Guard } from "./guard.ts";
import { leavesOf } from "./json.ts";
import { earlierCalls, valuesOnPage, wasTyped } from "./origin.ts";
import { constantsOf, isDayOrTime } from "./schema.ts";

interface Value {
  param: string;
  text: string;
  kind: "category" | "text" | "verbatim";
}

/**
 * A category is one that the firm's records hold, and free text is words that the user typed. Otherwise "pro bono"
 * could pass as a practice area, and a model could speak through the search words that an answer repeats.
 */
export const checkValues: Guard = (plan, context, catalog) => {
  const offered = context.open_question?.options.map(({ intent }) => intent) ?? [];
  const earlier = [...earlierCalls(context), ...offered].flatMap(({ params }) => leavesOf(params));
  const isCarriedOver = ({ param, text }: Value): boolean =>
    earlier.some(({ key, value }) => value === text && key === param) || valuesOnPage(context).includes(text);

  return callsIn(plan)
    .flatMap(callsOf)
    .flatMap((intent) => valuesIn(intent, catalog))
    .filter((value) => !isCarriedOver(value))
    .flatMap((value) => objectionTo(value, context) ?? []);
};

function objectionTo({ param, text, kind }: Value, context: Context): string | undefined {
  if (kind === "verbatim")
    return context.message.includes(text) ? undefined : `Keep the words of ${param} exactly as they were typed.`;
  if (context.categories[param]?.includes(text)) return undefined;
  if (kind === "category") return `No record has the ${param} "${text}". Use one that is listed, or refuse.`;
  return wasTyped(text, context) ? undefined : `${param} takes only words that the user typed, not "${text}".`;
}

function callsIn(plan: Plan): ToolIntent[] {
  if (plan.action === "fetch") return [plan.intent];
  if (plan.action === "ask") return plan.question.options.map(({ intent }) => intent);
  return callsOffered(plan);
}

function valuesIn(intent: ToolIntent, catalog: Catalog): Value[] {
  const schema = schemaIn(catalog);
  const query = viewOf(schema, intent) ?? queryOf(schema, intent);
  if (query) return filterValues(schema, query.record, conditionsIn(query));
  const tool = findTool(catalog, intent.name);
  const kindOf = (param: string): Value["kind"] => (tool?.verbatim?.includes(param) ? "verbatim" : "text");
  if (tool?.freeText) return tool.freeText(intent.params).map((value) => ({ ...value, kind: kindOf(value.param) }));
  return leavesOf(intent.params).flatMap(({ key, value }): Value[] => {
    if (!tool || typeof value !== "string" || tool.references?.[key]) return [];
    if (tool.verbatim?.includes(key)) return [{ param: key, text: value, kind: "verbatim" }];
    return isDayOrTime(value) || constantsOf(tool).has(value) ? [] : [{ param: key, text: value, kind: "text" }];
  });
}

function filterValues(schema: Schema, record: string, filters: Filter[]): Value[] {
  return filters.flatMap(({ field, values = [], where }) => {
    if (where) return filterValues(schema, field, where);
    const kind = findField(recordNamed(schema, record), field)?.type;
    return kind === "category" || kind === "text" ? values.map((text) => ({ param: field, text, kind })) : [];
  });
}
