import { AtlasError } from "../../contracts/errors.ts";
import type { GivenValues } from "../../contracts/operation.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { findField } from "../../schema/schema.ts";
import type { Session } from "../session.ts";
import { withAssigned } from "./assign.ts";
import type { Change, Values } from "./change.ts";
import { add, correct, orElse } from "./draft.ts";
import { readableType } from "./permissions.ts";
import { aboutChange, obstacle } from "./problems.ts";
import { checked, offer } from "./propose.ts";
import { loadRow } from "./rows.ts";
import { assertUnchanged, locateAfter } from "./rules.ts";
import type { StoredProposal } from "./store.ts";

/** Other values for one change of a proposal. */
export interface Edit {
  id: string;
  values: GivenValues;
}

async function redraft(session: Session, change: Change, edited: GivenValues, earlier: Change[]): Promise<Change[]> {
  if (change.action === "remove") throw obstacle("A removal has nothing to edit.");
  if (change.incidental) return [{ ...change, elsewhere: undefined }];
  const record = readableType(session, change.record);
  if (record.struckOut && record.struckOut.on in change.values) throw obstacle("That card has nothing to edit.");
  const follow = (values: Values): Values =>
    session.practice.writes.rules[record.name]?.follow?.(values, session) ?? {};
  const implied = follow(change.values);
  // What merely followed from the other values is worked out again.
  const asked = Object.entries(change.values).filter(
    ([name, value]) => !findField(record, name)?.fixed && implied[name] !== value,
  );
  const values = { ...Object.fromEntries(asked), ...edited };
  // An added one keeps its id, for the card's other changes may refer to it.
  const provisional = change.provisional?.filter((name) => (values[name] ?? null) === change.values[name]);
  const drafted =
    change.action === "add"
      ? [
          await withAssigned(
            session,
            { ...add(session, change.record, values), id: change.id, provisional },
            { isFinal: false, earlier },
          ),
        ]
      : correct(session, await loadRow(session, change.record, change.id), values);

  // What no form sets, such as how a date was counted, stands unless an edit bears on it.
  return drafted.map((one) => {
    const upset = follow(
      Object.fromEntries(Object.entries(one.values).filter(([name, value]) => value !== (change.values[name] ?? null))),
    );
    const standing = Object.entries(change.values).filter(
      ([name]) => findField(record, name)?.fixed && !(name in upset),
    );
    const working = standing.some(([, value]) => value === change.working) ? change.working : undefined;
    return { ...one, values: { ...one.values, ...Object.fromEntries(standing) }, working };
  });
}

/** Works the proposal out afresh, against the records as they are now. */
export async function revise(session: Session, proposal: StoredProposal, edits: Edit[]): Promise<Proposal> {
  if (proposal.undoes) throw obstacle("An undoing has nothing to edit.");
  if (edits.some(({ id }) => !proposal.changes.some((change) => change.id === id)))
    throw new AtlasError("invalid", "That record is not one that this proposal changes.");
  const changes: Change[] = [];
  for (const change of proposal.changes) {
    await aboutChange(change.id, async () => {
      const edited = edits.find(({ id }) => id === change.id)?.values ?? {};
      for (const drafted of await redraft(session, change, edited, changes))
        changes.push(await checked(session, drafted, changes));
    });
  }
  // What was about one matter, such as an outcome and its next date, is not parted by an edit.
  const subjects = new Set<string>();
  for (const change of orElse(changes)) subjects.add((await locateAfter(session, change)).subject.id);
  if (subjects.size > 1 && !proposal.changes.some(({ elsewhere }) => elsewhere))
    throw obstacle("The changes on one card must stay together.");

  // "Complete a task" would be no true title for a card that has been edited to do something else.
  const [first] = changes;
  if (changes.length > 1 || !first) return offer(session, proposal.operation, changes);
  const stillAdds =
    first.action === "add" && proposal.changes[0]?.action === "add" && proposal.operation !== "several_changes";
  return offer(
    session,
    stillAdds ? proposal.operation : first.action === "add" ? "add_record" : "correct_record",
    changes,
  );
}

/** The card that one of a proposal's offers leads to. */
export async function takeOffer(session: Session, proposal: StoredProposal, id: string): Promise<Proposal> {
  const offers = proposal.undoes ? [] : await session.practice.writes.offers(session, proposal);
  const taken = offers.find((one) => one.id === id);
  if (!taken) throw obstacle("That is no longer on offer, since the records have changed. Please ask again.");
  await assertUnchanged(session, proposal);
  const changes: Change[] = [];
  for (const { elsewhere: _, ...change } of await taken.changes())
    changes.push(await checked(session, change, changes));
  return offer(session, taken.operation ?? proposal.operation, changes);
}
