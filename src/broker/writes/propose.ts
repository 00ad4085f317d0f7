import type { Operation, OperationName, OperationOf } from "../../contracts/operation.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { CLIENT_DRAFTERS } from "../../practice/clients/drafts.ts";
import { HEARING_DRAFTERS } from "../../practice/hearings/drafts.ts";
import { MATTER_DRAFTERS } from "../../practice/matters/drafts.ts";
import { TASK_DRAFTERS } from "../../practice/tasks/drafts.ts";
import type { Session } from "../session.ts";
import { cardFor } from "./card.ts";
import type { Draft, Drafters } from "./draft.ts";
import { assertAllowed, assertMayWrite } from "./rules.ts";
import { saveProposal } from "./store.ts";

const DRAFTERS: Drafters<OperationName> = {
  ...TASK_DRAFTERS,
  ...HEARING_DRAFTERS,
  ...MATTER_DRAFTERS,
  ...CLIENT_DRAFTERS,
};

const draftOf = <Name extends OperationName>(session: Session, name: Name, asked: OperationOf<Name>): Promise<Draft> =>
  DRAFTERS[name](session, asked);

/** The one way to a change, for the Dock, a form and MCP alike. It writes the proposal, and no record. */
export async function propose(session: Session, operation: Operation): Promise<Proposal> {
  assertMayWrite(session);
  const draft = await draftOf(session, operation.operation, operation);
  await assertAllowed(session, draft);
  return cardFor(session, await saveProposal(session, operation.operation, draft));
}
