import { findTool } from "../../answers/catalog/catalog.ts";
import { referencesIn } from "../../answers/catalog/tool.ts";
import type { Context } from "../../contracts/context.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import type { Filter } from "../../contracts/query.ts";
import { type Read, type Reference, readsIn } from "../../contracts/read.ts";
import type { ToolResult } from "../../contracts/tools.ts";
import { findField, recordNamed, type Schema } from "../../schema/schema.ts";
import type { AuditEntry } from "../../store/audit-log.ts";
import { type About, aboutAll, aboutPlaces, isPlace, type Place, placeFrom } from "../../store/places.ts";
import type { FinishedTurn } from "../conversations.ts";
import { entityNamed } from "../names/entities.ts";
import type { Firm } from "../session.ts";
import { placesOf, withoutGuarded } from "../writes/change.ts";
import type { StoredProposal } from "../writes/store.ts";

type Known = Pick<Firm, "schema" | "catalog">;
type Returned = { record: string; id: string };

const recordsOf = (returned: Returned[]): Pick<AuditEntry, "record_ids" | "record_types"> => ({
  record_ids: returned.map(({ id }) => id),
  record_types: returned.map(({ record }) => record),
});

const about = (references: Reference[]): About =>
  aboutPlaces(references.map(({ entity_type, text }) => ({ [`${entity_type}_id`]: text })));

function returnedBy(schema: Schema, { query, rows, groups = [] }: Read): Returned[] {
  const grouping = query.groupBy ? findField(recordNamed(schema, query.record), query.groupBy) : undefined;
  return grouping?.type === "ref"
    ? groups.flatMap(({ key }) => (key ? { record: entityNamed(schema, grouping.entity).table, id: key } : []))
    : rows.map(({ id }) => ({ record: query.record, id }));
}

function returnedIn(schema: Schema, call: ToolResult): Returned[] {
  if (call.outcome === "needs_clarification")
    return call.choices.map(({ entity_type, id }) => {
      const { ownType, table } = entityNamed(schema, entity_type);
      return { record: ownType ?? table, id };
    });
  return readsIn(call.result).flatMap((read) => returnedBy(schema, read));
}

/** A read of particular records, such as one task or one invoice's payments, is about wherever they are. */
function placesRead(schema: Schema, { query, rows }: Read): Place[] {
  const record = recordNamed(schema, query.record);
  const picks = ({ field: name, values, not }: Filter): boolean => {
    const field = findField(record, name);
    const isLink = field?.type === "ref" && field.entity !== "user" && !isPlace(name);
    return Boolean(values) && !not && (name === "id" || isLink);
  };
  return query.filters.some(picks) ? rows.map((row) => placeFrom(row.id, row as Partial<Place>)) : [];
}

export function proposalEntry(action: string, { id, operation, subject, changes }: Proposal): AuditEntry {
  const places = [subject, ...changes.flatMap((change) => change.subject ?? [])].map(({ entity_type, id }) => {
    const link = `${entity_type}_id`;
    return { [isPlace(link) ? link : "personal_id"]: id };
  });
  const detail = { proposal_id: id, operation, record: changes[0]?.record };
  return {
    action,
    outcome: "proposal",
    detail,
    ...aboutPlaces(places),
  };
}

/** `action` says what the call was for: "tool", "page", "export" or "mcp". */
export function callEntry({ schema, catalog }: Known, action: string, call: ToolResult): AuditEntry {
  const { tool: name, params, outcome } = call;
  if (outcome === "proposal") {
    const entry = proposalEntry(action, call.result as Proposal);
    return { ...entry, tool: name, detail: { ...entry.detail, params } };
  }
  const tool = findTool(catalog, name);
  return {
    action,
    outcome: tool?.proposes && outcome === "executed" ? "not_proposed" : outcome,
    tool: name,
    detail: { params },
    ...recordsOf(returnedIn(schema, call)),
    ...aboutAll([
      about(tool ? referencesIn(tool, params) : []),
      aboutPlaces(outcome === "executed" ? readsIn(call.result).flatMap((read) => placesRead(schema, read)) : []),
    ]),
  };
}

function withCalls(firm: Known, turn: AuditEntry, results: ToolResult[]): AuditEntry[] {
  const calls = results.map((result) => callEntry(firm, "tool", result));
  return [{ ...turn, ...aboutAll(calls) }, ...calls];
}

export function turnEntries(firm: Known, { id, message, kind, plan, planner, results }: FinishedTurn): AuditEntry[] {
  const reason = plan.action === "refuse" ? plan.refusal.reason : undefined;
  const outcome = reason === "not_permitted" ? "denied" : kind;
  const entries = withCalls(firm, { action: "turn", outcome, message, detail: { reason } }, results);
  return entries.map((entry) => ({ ...entry, turn_id: id, planner }));
}

/** A turn that ended with no reply, because the asker left or the brain failed. */
export const abandonedEntries = (firm: Known, { message, tool_results }: Context): AuditEntry[] =>
  withCalls(firm, { action: "turn", outcome: "abandoned", message }, tool_results);

/** A proposal confirmed, cancelled or undone. Its changes hold each row's values before and after, but no guarded one. */
export function settlementEntry(schema: Schema, action: string, outcome: string, proposal: StoredProposal): AuditEntry {
  const { id, operation, changes } = proposal;
  const written = outcome === "cancelled" ? undefined : changes.map((change) => withoutGuarded(schema, change));
  return {
    action,
    outcome,
    detail: { proposal_id: id, operation, record: changes[0]?.record, changes: written },
    ...recordsOf(written ?? []),
    ...aboutPlaces(placesOf(proposal)),
  };
}
