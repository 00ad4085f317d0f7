import type { Executor, Outcome } from "../../broker/executors.ts";
import type { Session } from "../../broker/session.ts";
import { propose } from "../../broker/writes/propose.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { Operation } from "../../contracts/operation.ts";
import type { NoProposal } from "../../contracts/proposal.ts";
import type { Reference } from "../../contracts/read.ts";
import { findTasks } from "../tasks/find.ts";
import { PROPOSE_OPERATION, ProposeParams } from "./tool.ts";

const noProposal = (result: NoProposal): Outcome => ({ outcome: "executed", result });
const notFound = (unmatched: Reference[]): Outcome => noProposal({ count: 0, rows: [], unmatched });

async function attempt(session: Session, operation: unknown): Promise<Outcome> {
  try {
    return { outcome: "proposal", result: await propose(session, Operation.parse(operation)) };
  } catch (error) {
    if (error instanceof AtlasError && error.code === "conflict") return noProposal({ obstacle: error.message });
    throw error;
  }
}

const proposeOperation: Executor = async ({ session, params, naming }) => {
  if (naming.unmatched.length) return notFound(naming.unmatched);
  const { task_id, current_assignee_id, ...operation } = ProposeParams.parse(params);
  if (!task_id) return attempt(session, operation);

  const { matter_id, ...change } = operation;
  const reference = { entity_type: "task", text: task_id };
  const { choices, total } = await findTasks(session, { text: task_id, matter_id, assignee_id: current_assignee_id });
  const [only] = choices;
  if (!only) return notFound([reference]);
  if (total > 1) return { outcome: "needs_clarification", result: { ...reference, total, misspelt: false }, choices };
  return attempt(session, { ...change, task_id: only.id });
};

export const WRITE_EXECUTORS: Record<string, Executor> = { [PROPOSE_OPERATION]: proposeOperation };
