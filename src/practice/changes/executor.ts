import { isObject } from "../../answers/guards/json.ts";
import type { Call, Executor, Outcome } from "../../broker/executors.ts";
import { findCategories } from "../../broker/names/categories.ts";
import { entityTypeOf, namesOf, withDistinctLabels } from "../../broker/names/entities.ts";
import type { Session } from "../../broker/session.ts";
import type { Change } from "../../broker/writes/change.ts";
import { lastCard, offerUndo } from "../../broker/writes/last.ts";
import { assertMayWrite } from "../../broker/writes/permissions.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { checked, offer } from "../../broker/writes/propose.ts";
import { type StoredProposal, setStatus } from "../../broker/writes/store.ts";
import { together } from "../../broker/writes/together.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { MAX_CHOICES } from "../../contracts/limits.ts";
import type { OperationName } from "../../contracts/operation.ts";
import { findField } from "../../schema/schema.ts";
import { WhichOne } from "./candidates.ts";
import { draftStated } from "./draft.ts";
import { spelling } from "./loosely.ts";
import { type ChangesParams, recordOf, type Stated } from "./params.ts";

export async function inFirmsSpelling(session: Session, all: Stated[]): Promise<Stated[]> {
  const known = await findCategories(session);
  return all.map((stated) => {
    const record = recordOf(session.schema, stated);
    const spelt = <Part>(part: Part): Part =>
      isObject(part)
        ? (Object.fromEntries(
            Object.entries(part).map(([name, value]) => {
              const isCategory = typeof value === "string" && findField(record, name)?.type === "category";
              return [name, isCategory ? spelling(value, known[name]) : value];
            }),
          ) as Part)
        : part;
    return { ...stated, where: spelt(stated.where), values: spelt(stated.values) };
  });
}

/** What the card is called. */
function operationOf(stated: Stated[], changes: Change[]): OperationName {
  const first = changes.find(({ incidental }) => !incidental);
  if (stated.length > 1 || !first) return "several_changes";
  const { action, record, values } = first;
  if (stated[0]?.action === "outcome") return action === "update" && values.date ? "correct_hearing" : "record_outcome";
  if (record === "invoices" && stated[0]?.action !== "change") return action === "add" ? "raise_bill" : "cancel_bill";
  if (stated[0]?.values?.oldest_first) return "record_payment";
  if (action !== "update") return `${action}_record`;
  return record === "tasks" && values.status === "done" ? "complete_task" : "correct_record";
}

/** "Sorry, the 21st" says nothing of the hearing, so what was said of it before is kept. */
function keepingProceedings(all: Stated[], amended?: StoredProposal): Stated[] {
  const said = amended?.changes.flatMap(({ values }) => values.proceedings ?? []) ?? [];
  const outcomes = all.filter(({ action }) => action === "outcome");
  // Among several, there is no telling whose words are whose.
  if (said.length !== 1 || outcomes.length !== 1) return all;
  return all.map((stated) => (stated.action === "outcome" ? { ...stated, said: said[0] } : stated));
}

async function askWhich(session: Session, { record, ids, words }: WhichOne, change: number): Promise<Outcome> {
  const entity_type = entityTypeOf(record);
  const offered = ids.slice(0, MAX_CHOICES);
  const named = await namesOf(
    session,
    offered.map((text) => ({ entity_type, text })),
  );
  const choices = withDistinctLabels(named)
    .map(({ id, label }) => ({ entity_type, id, label }))
    .sort((a, b) => offered.indexOf(a.id) - offered.indexOf(b.id));
  const result = { entity_type, text: words, total: ids.length, misspelt: false, change };
  return { outcome: "needs_clarification", result, choices };
}

async function propose(call: Call): Promise<Outcome> {
  const { session, conversationId } = call;
  const { changes: asked, amends } = call.params as unknown as ChangesParams;
  assertMayWrite(session);
  if (asked[0]?.action === "undo") return { outcome: "proposal", result: await offerUndo(session, conversationId) };

  const amended = amends ? await lastCard(session, conversationId) : undefined;
  if (amended?.status === "confirmed")
    throw obstacle("That card is already saved. Say “undo” to take it back, and then ask again.");
  const all = keepingProceedings(await inFirmsSpelling(session, asked), amended);
  let changes: Change[] = [];
  for (const [at, stated] of all.entries()) {
    try {
      for (const drafted of await draftStated(call, stated, changes))
        changes = together(changes, await checked(session, drafted, changes));
    } catch (error) {
      if (error instanceof WhichOne) return askWhich(session, error, at);
      throw error;
    }
  }
  const card = await offer(session, operationOf(all, changes), changes);
  if (amended?.status === "pending" || amended?.status === "expired")
    await setStatus(session.tx, amended.id, "cancelled", card.id);
  return { outcome: "proposal", result: card };
}

export const proposeChanges: Executor = async (call) => {
  const { unmatched } = call.naming;
  if (unmatched.length) return { outcome: "executed", result: { count: 0, rows: [], unmatched } };
  try {
    return await propose(call);
  } catch (error) {
    if (!(error instanceof AtlasError)) throw error;
    if (error.code === "forbidden") return { outcome: "denied", result: { reason: error.message } };
    if (!["conflict", "invalid", "not_found"].includes(error.code)) throw error;
    return { outcome: "executed", result: { obstacle: error.message } };
  }
};
