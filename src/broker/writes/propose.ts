import { same } from "../../answers/guards/json.ts";
import type { Operation, OperationName, OperationOf, ShorthandName } from "../../contracts/operation.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { recordNamed } from "../../schema/schema.ts";
import { parentLink } from "../../schema/writable.ts";
import type { Session } from "../session.ts";
import { cardFor } from "./card.ts";
import type { Change } from "./change.ts";
import { draftOperation } from "./draft.ts";
import { assertMayWrite, permissionToRead } from "./permissions.ts";
import { locate } from "./rows.ts";
import { assertAllowed, locateAfter } from "./rules.ts";
import { saveProposal } from "./store.ts";

const expand = <Name extends ShorthandName>(
  session: Session,
  name: Name,
  asked: OperationOf<Name>,
): Promise<Change[]> => session.practice.writes.shorthands[name](session, asked);

/** The one way to a change, for the Dock, a form and MCP alike. It writes the proposal, and no record. */
export async function propose(session: Session, asked: Operation): Promise<Proposal> {
  assertMayWrite(session);
  const drafted = await ("record" in asked ? draftOperation(session, asked) : expand(session, asked.operation, asked));
  const changes: Change[] = [];
  for (const change of drafted) changes.push(await checked(session, change, changes));
  return offer(session, asked.operation, changes);
}

/** The change, with where it moves from, if it is allowed. */
export async function checked(session: Session, drafted: Change, earlier: Change[] = []): Promise<Change> {
  const link = parentLink(session.schema, recordNamed(session.schema, drafted.record));
  const change =
    drafted.action === "update" && link && link in drafted.values
      ? { ...drafted, left: (await locate(session, { ...drafted, values: drafted.before })).place }
      : drafted;
  await assertAllowed(session, change, earlier);
  return change;
}

export async function offer(session: Session, operation: OperationName, changes: Change[]): Promise<Proposal> {
  const places: NonNullable<Change["elsewhere"]>[] = [];
  for (const change of changes) {
    const { place, subject } = await locateAfter(session, change);
    places.push({ ...place, subject_version: subject.version ?? null });
  }
  const [first] = places;
  if (!first) throw new Error("A proposal needs a change.");
  const placed = changes.map((change, at) => (same(places[at], first) ? change : { ...change, elsewhere: places[at] }));
  const draft = { ...first, changes: placed };
  return cardFor(session, await saveProposal(session, operation, draft, permissionToRead(session, changes)));
}
