import { findTool } from "../../answers/catalog/catalog.ts";
import { referencesIn } from "../../answers/catalog/tool.ts";
import type { Context } from "../../contracts/context.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import type { Digest, Read, Reference } from "../../contracts/read.ts";
import type { ToolResult } from "../../contracts/tools.ts";
import { PROPOSE_OPERATION } from "../../practice/diary/tool.ts";
import { findField, recordNamed, type Schema } from "../../schema/schema.ts";
import type { AuditEntry } from "../../store/audit-log.ts";
import type { FinishedTurn } from "../conversations.ts";
import { entityNamed } from "../names/entities.ts";
import type { Firm } from "../session.ts";
import type { StoredProposal } from "../writes/store.ts";

type Known = Pick<Firm, "schema" | "catalog">;
type Returned = { record: string; id: string };

const recordsOf = (returned: Returned[]): Pick<AuditEntry, "record_ids" | "record_types"> => ({
  record_ids: returned.map(({ id }) => id),
  record_types: returned.map(({ record }) => record),
});

function about(references: Reference[]): Pick<AuditEntry, "matter_ids" | "client_ids"> {
  const idsOf = (entity: string): string[] =>
    references.filter(({ entity_type }) => entity_type === entity).map(({ text }) => text);
  return { matter_ids: idsOf("matter"), client_ids: idsOf("client") };
}

function returnedBy(schema: Schema, { query, rows, groups = [] }: Read): Returned[] {
  const grouping = query.groupBy ? findField(recordNamed(schema, query.record), query.groupBy) : undefined;
  return grouping?.type === "ref"
    ? groups.flatMap(({ key }) => (key ? { record: entityNamed(schema, grouping.entity).table, id: key } : []))
    : rows.map(({ id }) => ({ record: query.record, id }));
}

function returnedIn(schema: Schema, call: ToolResult): Returned[] {
  if (call.outcome === "needs_clarification")
    return call.choices.map(({ entity_type, id }) => ({ record: entityNamed(schema, entity_type).table, id }));
  if ("sections" in call.result)
    return (call.result as Digest).sections.flatMap(({ read }) => returnedBy(schema, read));
  return "query" in call.result ? returnedBy(schema, call.result as Read) : [];
}

export function proposalEntry(action: string, { id, operation, subject }: Proposal): AuditEntry {
  const detail = { proposal_id: id, operation };
  return { action, outcome: "proposal", detail, ...about([{ ...subject, text: subject.id }]) };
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
    outcome: name === PROPOSE_OPERATION && outcome === "executed" ? "not_proposed" : outcome,
    tool: name,
    detail: { params },
    ...recordsOf(returnedIn(schema, call)),
    ...about(tool ? referencesIn(tool, params) : []),
  };
}

function withCalls(firm: Known, turn: AuditEntry, results: ToolResult[]): AuditEntry[] {
  const calls = results.map((result) => callEntry(firm, "tool", result));
  const matter_ids = calls.flatMap((call) => call.matter_ids ?? []);
  const client_ids = calls.flatMap((call) => call.client_ids ?? []);
  return [{ ...turn, matter_ids, client_ids }, ...calls];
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

export function subjectIds(subject: {
  operation?: string;
  matter_id?: string | null;
  client_id?: string;
}): ReturnType<typeof about> {
  const { matter_id, client_id } = subject;
  return { matter_ids: matter_id ? [matter_id] : [], client_ids: client_id ? [client_id] : [] };
}

/** A proposal confirmed, cancelled or undone. Its changes hold each row's values before and after. */
export function settlementEntry(action: string, outcome: string, proposal: StoredProposal): AuditEntry {
  const { id, operation, changes } = proposal;
  const written = outcome === "cancelled" ? undefined : changes;
  return {
    action,
    outcome,
    detail: { proposal_id: id, operation, changes: written },
    ...recordsOf(written ?? []),
    ...subjectIds(proposal),
  };
}
