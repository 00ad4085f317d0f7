import { findTool } from "../../answers/catalog/catalog.ts";
import { referencesIn, type Tool } from "../../answers/catalog/tool.ts";
import { capitalise } from "../../answers/format.ts";
import { OPERATION_TITLES, wordFields } from "../../answers/proposal.ts";
import type { OperationName } from "../../contracts/operation.ts";
import type { Named, Reference } from "../../contracts/read.ts";
import type { Params } from "../../contracts/tools.ts";
import type { Firm } from "../session.ts";
import { referencesOf, showChange } from "../writes/card.ts";
import type { Change } from "../writes/draft.ts";

export interface Summarised {
  tool: string | null;
  detail: { params?: Params; operation?: OperationName; changes?: Change[]; summary?: string; reason?: string };
  matter_ids: string[];
  client_ids: string[];
}

/** A call that was denied may never have been checked against its schema. */
function validCall(
  { catalog }: Firm,
  { tool: name, detail: { params } }: Summarised,
): { tool: Tool; params: Params } | undefined {
  const tool = findTool(catalog, name ?? "");
  return tool && params && tool.parameters.safeParse(params).success ? { tool, params } : undefined;
}

function subjectOf({ matter_ids: [matter], client_ids: [client = ""] }: Summarised): Reference {
  return matter ? { entity_type: "matter", text: matter } : { entity_type: "client", text: client };
}

/** The records whose names `summarise` needs. */
export function referencesInEntry(firm: Firm, entry: Summarised): Reference[] {
  const call = validCall(firm, entry);
  const changed = (entry.detail.changes ?? []).flatMap((change) => referencesOf(firm.schema, change));
  return [subjectOf(entry), ...changed, ...(call ? referencesIn(call.tool, call.params) : [])];
}

/** An entry in words. `shown` decides how much of a call's parameters the reader gets. */
export function summarise(
  firm: Firm,
  entry: Summarised,
  names: Named[],
  shown: (tool: Tool, params: Params) => Params,
): string {
  const { operation, changes = [], summary, reason, ...rest } = entry.detail;
  if (operation) {
    const { entity_type, text } = subjectOf(entry);
    const subject = names.find((named) => named.entity_type === entity_type && named.id === text);
    const written = changes
      .map((change) => showChange(firm.schema, change, names))
      .map((change) => `${change.heading} (${wordFields(change).join("; ")})`);
    return [[OPERATION_TITLES[operation], subject?.name].filter(Boolean).join(": "), ...written].join(". ");
  }
  if (summary) return summary;
  if (entry.tool) {
    const call = validCall(firm, entry);
    return call ? capitalise(call.tool.describe(shown(call.tool, call.params), names)) : "";
  }
  if (reason) return capitalise(reason.replaceAll("_", " "));
  return Object.entries(rest)
    .map(([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(", ");
}
