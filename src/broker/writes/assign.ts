import type { Session } from "../session.ts";
import type { Change } from "./change.ts";

/** The change, with what its type gives out now in place of its provisional values. */
export async function withAssigned(
  session: Session,
  change: Change,
  when: { isFinal: boolean; earlier: Change[] },
): Promise<Change> {
  if (!change.provisional?.length) return change;
  const assigned = await session.practice.writes.rules[change.record]?.assign?.(change, session, when);
  return { ...change, values: { ...change.values, ...assigned } };
}
