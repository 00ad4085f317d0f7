import type { Change } from "./change.ts";
import { obstacle } from "./problems.ts";

/** A card changes each record once, so a second correction of one is folded into the first. */
export function together(changes: Change[], next: Change): Change[] {
  const first = changes.find(({ record, id }) => record === next.record && id === next.id);
  if (!first) return [...changes, next];
  const clashes = Object.entries(next.values).some(
    ([name, value]) => name in first.values && first.values[name] !== value,
  );
  if (first.action !== "update" || next.action !== "update" || clashes)
    throw obstacle("Two of those changes are to one record, and they cannot both be made.");
  const both: Change = {
    ...first,
    ...next,
    before: { ...first.before, ...next.before },
    values: { ...first.values, ...next.values },
    twin_version: first.twin_version ?? next.twin_version,
  };
  return changes.map((change) => (change === first ? both : change));
}
