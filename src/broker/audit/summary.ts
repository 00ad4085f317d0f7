import { findTool } from "../../answers/catalog/catalog.ts";
import { referencesIn, type Tool } from "../../answers/catalog/tool.ts";
import { capitalise } from "../../answers/format.ts";
import { wordFields } from "../../answers/proposal.ts";
import type { OperationName } from "../../contracts/operation.ts";
import type { Named, Reference } from "../../contracts/read.ts";
import type { Params } from "../../contracts/tools.ts";
import { findRecord } from "../../schema/schema.ts";
import { nearestOf } from "../../store/places.ts";
import type { Firm } from "../session.ts";
import { titleOf } from "../writes/card.ts";
import { type Change, withoutGuarded } from "../writes/change.ts";
import { referencesOf, showChange } from "../writes/shown.ts";

export interface Summarised {
  tool: string | null;
  detail: {
    params?: Params;
    operation?: OperationName;
    record?: string;
    changes?: Change[];
    summary?: string;
    reason?: string;
    /** Whose access an import changed. */
    user_id?: string;
  };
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

export const subjectOf = ({ matter_ids: [matter_id], client_ids: [client_id] }: Summarised): Reference | undefined =>
  nearestOf({ matter_id, client_id });

/** The records whose names `summarise` needs. */
export function referencesInEntry(firm: Firm, entry: Summarised): Reference[] {
  const call = validCall(firm, entry);
  const changed = (entry.detail.changes ?? []).flatMap((change) => referencesOf(firm.schema, change));
  return [subjectOf(entry) ?? [], changed, call ? referencesIn(call.tool, call.params) : []].flat();
}

/** A field may have been guarded since the entry was made. */
function wordChange({ schema }: Firm, logged: Change, names: Named[]): string {
  const change = withoutGuarded(schema, logged);
  const shown = showChange(schema, change, names);
  const fields = findRecord(schema, change.record)?.fields;
  const withheld = (change.withheld ?? []).flatMap((name) =>
    fields?.[name] ? `${fields[name].label}: not logged` : [],
  );
  return `${shown.heading} (${[...wordFields(shown), ...withheld].join("; ")})`;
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
    const { entity_type, text } = subjectOf(entry) ?? {};
    const subject = names.find((named) => named.entity_type === entity_type && named.id === text);
    const written = changes.map((change) => wordChange(firm, change, names));
    return [[titleOf(firm, operation, entry.detail.record), subject?.name].filter(Boolean).join(": "), ...written].join(
      ". ",
    );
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
