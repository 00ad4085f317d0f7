import type { Likeness } from "../../rules.ts";
import type { Values } from "../../tables.ts";
import { FEW } from "./group.ts";
import { MADE_ID } from "./ids.ts";

/** A record under one of its identities. */
export interface Known {
  id: string;
  label: string;
  values: Values;
  stored: boolean;
  /** Whether this import has a row for it. */
  listed: boolean;
  hidden: boolean;
  /** Whether it has a barrier, or is about to. */
  guarded: boolean;
}

export interface LookAlike {
  record: Known;
  like: Known;
  reason: string;
}

/** How many records without barriers one row is asked about. Those with barriers are never cut short. */
const MOST_QUESTIONS = 3;

const MADE = new RegExp(MADE_ID);

/** Each added record with those that it may be. What is hidden has no bearing on which of the others are found. */
export function lookAlikes(added: Known[], stored: Known[], { clues, judge }: Likeness): LookAlike[] {
  const [guarded, open] = [new Map<string, Known[]>(), new Map<string, Known[]>()];
  const keysOf = ({ values }: Known) =>
    Object.entries(clues(values)).flatMap(([reason, keys]) =>
      [keys].flat().flatMap((key) => (key ? { reason, key: `${reason}\n${key}` } : [])),
    );
  const file = (known: Known): void => {
    const index = known.guarded || known.hidden ? guarded : open;
    for (const { key } of keysOf(known)) {
      const sharing = index.get(key) ?? [];
      index.set(key, sharing);
      if (index === guarded || sharing.length < FEW) sharing.push(known);
    }
  };
  for (const known of [...stored, ...added.filter((one) => one.guarded)]) file(known);

  return added.flatMap((record) => {
    const found = new Map<string, LookAlike>();
    let asked = 0;
    for (const { key, reason } of keysOf(record))
      for (const like of [...(guarded.get(key) ?? []), ...(open.get(key) ?? [])]) {
        if (like.id === record.id || found.has(like.id)) continue;
        // Two that one import adds under ids of their own are two. If only one has a barrier, the other is the one to ask about.
        if (!like.stored && (!(MADE.test(record.id) || MADE.test(like.id)) || (record.guarded && !like.guarded)))
          continue;
        const isGuarded = like.guarded || like.hidden;
        if (!isGuarded && asked >= MOST_QUESTIONS) break;
        const verdict = judge(reason, record.values, like);
        if (!verdict || (verdict === "possible" && !isGuarded)) continue;
        if (!isGuarded) asked++;
        found.set(like.id, { record, like, reason });
      }
    if (!record.guarded) file(record);
    return [...found.values()];
  });
}
