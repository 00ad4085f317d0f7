import { z } from "zod";
import { AtlasError } from "../../contracts/errors.ts";
import type { Operation } from "../../contracts/operation.ts";
import type { Proposal, ProposalStatus } from "../../contracts/proposal.ts";
import { Name } from "../../schema/params-schema.ts";
import { appendAudit } from "../../store/audit-log.ts";
import type { Identity } from "../../store/database.ts";
import { lockWrites } from "../../store/locks.ts";
import { holdOwnSchema } from "../../store/own-schema.ts";
import { aboutPlaces, type Place } from "../../store/places.ts";
import { proposalEntry, settlementEntry } from "../audit/entries.ts";
import { firmWith, type InSession, type Session } from "../session.ts";
import { applyChange } from "./apply.ts";
import { withAssigned } from "./assign.ts";
import { cardFor } from "./card.ts";
import type { Change } from "./change.ts";
import { appendHistory } from "./history.ts";
import { assertMayWrite } from "./permissions.ts";
import { propose } from "./propose.ts";
import { type Edit, revise, takeOffer } from "./revise.ts";
import { assertAllowed, assertUnchanged } from "./rules.ts";
import { findProposal, type StoredProposal, setStatus, settle } from "./store.ts";
import { undoChange } from "./undo.ts";

type Act = (identity: Identity, id: string) => Promise<Proposal>;

/** What a person does with a proposal. None of these is a tool, so no plan and no record's text can reach them. */
export interface Proposals {
  /** `action` is what the audit log calls it. */
  create(identity: Identity, operation: Operation, action?: string): Promise<Proposal>;
  get: Act;
  revise(identity: Identity, id: string, edits: Edit[]): Promise<Proposal>;
  takeOffer(identity: Identity, id: string, offer: string): Promise<Proposal>;
  confirm: Act;
  cancel: Act;
  undo: Act;
}

interface Step {
  /** What the audit log calls it. */
  action: string;
  from: ProposalStatus;
  to: ProposalStatus;
  /** Gives the changes as they were written. */
  write?(session: Session, proposal: StoredProposal): Promise<Change[]>;
}

const CONFIRM: Step = {
  action: "write",
  from: "pending",
  to: "confirmed",
  async write(session, proposal) {
    await assertUnchanged(session, proposal);
    const written: Change[] = [];
    for (const drafted of proposal.changes) {
      const change = await withAssigned(session, drafted, { isFinal: true, earlier: [] });
      await assertAllowed(session, change);
      await applyChange(session, change);
      written.push(change);
    }
    await settle(session.tx, proposal.id, written);
    return written;
  },
};
const CANCEL: Step = { action: "cancel", from: "pending", to: "cancelled" };
const UNDO: Step = {
  action: "undo",
  from: "confirmed",
  to: "undone",
  async write(session, { changes }) {
    for (const change of changes.toReversed()) await undoChange(session, change);
    return changes;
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

/** A firm's writes take turns, so that what one has checked no other can upset, and its fields stay as they are. */
async function inTurn(session: Session): Promise<Session> {
  const { tx, practice } = session;
  await lockWrites(tx);
  return { ...session, ...firmWith(tx, practice, await holdOwnSchema(tx)) };
}

const tooLate = (status: ProposalStatus): AtlasError =>
  new AtlasError(status === "expired" ? "expired" : "conflict", TOO_LATE[status]);

/** The records, their history, the status and the audit entry commit together. A repeat waits, and finds the step taken. */
async function take(session: Session, { action, from, to, write }: Step, stored: StoredProposal): Promise<Proposal> {
  let proposal = stored;
  const { tx, authority } = session;
  const { id, status, undoes } = proposal;
  if (status !== to) {
    if (status !== from) throw tooLate(status);
    if (undoes && to === "undone")
      throw new AtlasError("conflict", "An undoing is not undone. Ask for the change again.");
    if (undoes && write) await take(session, UNDO, found(await findProposal(tx, undoes, { lock: true })));
    else {
      if (write) {
        proposal = { ...stored, changes: await write(session, stored) };
        await appendHistory(session, proposal, to === "undone");
      }
      await appendAudit(tx, authority, [settlementEntry(session.schema, action, to, proposal)]);
    }
    await setStatus(tx, id, to);
  }
  return cardFor(session, { ...proposal, status: to });
}

/** The ids that a refused form named. Nothing else of it is logged. */
const placeAsked = (asked: Operation): Partial<Place> =>
  Object.fromEntries(
    Object.entries("values" in asked ? asked.values : asked).filter(([, value]) => Name.safeParse(value).success),
  );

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
          const about = typeof subject === "string" ? await findProposal(tx, subject) : placeAsked(subject);
          const detail = { reason: error.code, proposal_id: z.uuid().safeParse(subject).data };
          await appendAudit(tx, identity, [{ action, outcome: "denied", detail, ...aboutPlaces([about ?? {}]) }]);
        });
      }
      throw error;
    });

  const act =
    (step: Step): Act =>
    (identity, id) =>
      loggingRefusal(identity, step.action, id, async (session) => {
        if (step.write) assertMayWrite(session);
        const held = step.write ? await inTurn(session) : session;
        return take(held, step, found(await findProposal(session.tx, id, { lock: true })));
      });

  const replace = (
    identity: Identity,
    id: string,
    redraft: (session: Session, old: StoredProposal) => Promise<Proposal>,
  ) =>
    loggingRefusal(identity, "form", id, async (session) => {
      assertMayWrite(session);
      const old = found(await findProposal(session.tx, id, { lock: true }));
      if (old.replaced_by) throw new AtlasError("conflict", "This has already been edited. Edit the new card.");
      if (old.status !== "pending" && old.status !== "expired") throw tooLate(old.status);
      const proposal = await redraft(session, old);
      await setStatus(session.tx, id, "cancelled", proposal.id);
      await appendAudit(session.tx, identity, [proposalEntry("form", proposal)]);
      return proposal;
    });

  return {
    create: (identity, operation, action = "form") =>
      loggingRefusal(identity, action, operation, async (session) => {
        const proposal = await propose(session, operation);
        await appendAudit(session.tx, identity, [proposalEntry(action, proposal)]);
        return proposal;
      }),
    get: (identity, id) =>
      inSession(identity, async (session) => cardFor(session, found(await findProposal(session.tx, id)))),
    revise: (identity, id, edits) => replace(identity, id, (session, old) => revise(session, old, edits)),
    takeOffer: (identity, id, offer) => replace(identity, id, (session, old) => takeOffer(session, old, offer)),
    confirm: act(CONFIRM),
    cancel: act(CANCEL),
    undo: act(UNDO),
  };
}
