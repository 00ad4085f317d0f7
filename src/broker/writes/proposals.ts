import { z } from "zod";
import { AtlasError } from "../../contracts/errors.ts";
import type { Operation } from "../../contracts/operation.ts";
import type { Proposal, ProposalStatus } from "../../contracts/proposal.ts";
import { appendAudit } from "../../store/audit-log.ts";
import type { Identity } from "../../store/database.ts";
import { proposalEntry, settlementEntry, subjectIds } from "../audit/entries.ts";
import type { InSession, Session } from "../session.ts";
import { applyChange, revertChange } from "./apply.ts";
import { cardFor } from "./card.ts";
import { propose } from "./propose.ts";
import { assertAllowed, assertMayWrite, assertUnchanged } from "./rules.ts";
import { findProposal, type StoredProposal, setStatus } from "./store.ts";

type Act = (identity: Identity, id: string) => Promise<Proposal>;

/** What a person does with a proposal. None of these is a tool, so no plan and no record's text can reach them. */
export interface Proposals {
  create(identity: Identity, operation: Operation): Promise<Proposal>;
  get: Act;
  confirm: Act;
  cancel: Act;
  undo: Act;
}

interface Step {
  /** What the audit log calls it. */
  action: string;
  from: ProposalStatus;
  to: ProposalStatus;
  write?(session: Session, proposal: StoredProposal): Promise<void>;
}

const CONFIRM: Step = {
  action: "write",
  from: "pending",
  to: "confirmed",
  async write(session, proposal) {
    await assertUnchanged(session.tx, proposal);
    await assertAllowed(session, proposal);
    for (const change of proposal.changes) await applyChange(session, change);
  },
};
const CANCEL: Step = { action: "cancel", from: "pending", to: "cancelled" };
const UNDO: Step = {
  action: "undo",
  from: "confirmed",
  to: "undone",
  async write(session, { changes }) {
    for (const change of changes) await revertChange(session, change);
  },
};

const TOO_LATE: Record<ProposalStatus, string> = {
  pending: "This has not been confirmed, so there is nothing to undo.",
  confirmed: "This has already been confirmed. It can be undone instead.",
  cancelled: "This was cancelled, and nothing was saved. Please ask again.",
  expired: "This proposal has expired, and nothing was saved. Please ask again.",
  undone: "This was undone. Please ask again.",
};

/** Someone else's proposal, or one about a record that is now hidden, gives the same error as one that never was. */
function found(proposal?: StoredProposal): StoredProposal {
  if (!proposal) throw new AtlasError("not_found", "There is no such proposal.");
  return proposal;
}

/** The records, the status and the audit entry change in one transaction. A repeat waits, and finds the step taken. */
async function take(session: Session, { action, from, to, write }: Step, proposal: StoredProposal): Promise<Proposal> {
  const { tx, authority } = session;
  const { id, status } = proposal;
  if (status !== to) {
    if (status !== from) throw new AtlasError(status === "expired" ? "expired" : "conflict", TOO_LATE[status]);
    await write?.(session, proposal);
    await setStatus(tx, id, to);
    await appendAudit(tx, authority, [settlementEntry(action, to, proposal)]);
  }
  return cardFor(session, { ...proposal, status: to });
}

export function createProposals(inSession: InSession): Proposals {
  /** A refusal rolls its transaction back, so its entry needs one of its own. `subject` is a proposal's id, or a form. */
  const loggingRefusal = <Result>(
    identity: Identity,
    action: string,
    subject: string | Operation,
    work: (session: Session) => Promise<Result>,
  ) =>
    inSession(identity, work).catch(async (error) => {
      if (error instanceof AtlasError && ["forbidden", "not_found", "conflict", "expired"].includes(error.code)) {
        await inSession(identity, async ({ tx }) => {
          const about = typeof subject === "string" ? await findProposal(tx, subject) : subject;
          const detail = { reason: error.code, proposal_id: z.uuid().safeParse(subject).data };
          await appendAudit(tx, identity, [{ action, outcome: "denied", detail, ...subjectIds(about ?? {}) }]);
        });
      }
      throw error;
    });

  const act =
    (step: Step): Act =>
    (identity, id) =>
      loggingRefusal(identity, step.action, id, async (session) => {
        if (step.write) assertMayWrite(session);
        return take(session, step, found(await findProposal(session.tx, id, { lock: true })));
      });

  return {
    create: (identity, operation) =>
      loggingRefusal(identity, "form", operation, async (session) => {
        const proposal = await propose(session, operation);
        await appendAudit(session.tx, identity, [proposalEntry("form", proposal)]);
        return proposal;
      }),
    get: (identity, id) =>
      inSession(identity, async (session) => cardFor(session, found(await findProposal(session.tx, id)))),
    confirm: act(CONFIRM),
    cancel: act(CANCEL),
    undo: act(UNDO),
  };
}
