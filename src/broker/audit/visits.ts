import type { AuditLine } from "../../contracts/endpoints/audit.ts";
import { type Summarised, subjectOf } from "./summary.ts";

// One page makes several reads, and one question an entry for each of its calls. The log keeps each, and a reader gets one.

type Logged = Summarised & Pick<AuditLine, "at" | "user_id" | "action" | "outcome" | "turn_id">;

/** The longest pause within a visit. One to a matter or client lasts through its tabs, and one to a list while it loads. */
const PAUSE_MS = { place: 300_000, list: 5_000 };
const VISITING = ["page", "reopen"];

/** The entries in groups, latest first. It stops before the instant that would begin one more than `most`. */
export function intoVisits<Entry extends Logged>(entries: Entry[], most: number, folds: boolean): Entry[][] {
  const groups: Entry[][] = [];
  const open = new Map<string, Entry[]>();
  let previous: string | undefined;
  for (const entry of entries) {
    const { at, user_id, action, outcome, turn_id } = entry;
    const place = subjectOf(entry);
    const isVisit = VISITING.includes(action);
    const key = folds && (isVisit ? JSON.stringify([user_id, action, outcome, place]) : turn_id);
    const group = key ? open.get(key) : undefined;
    const pause = Date.parse(group?.at(-1)?.at ?? at) - Date.parse(at);
    if (group && pause <= PAUSE_MS[place ? "place" : "list"]) group.push(entry);
    else {
      if (groups.length >= most && at !== previous) break;
      const begun = [entry];
      groups.push(begun);
      if (key) open.set(key, begun);
    }
    previous = at;
  }
  return groups;
}

/** What a group says. `summaries` are its entries', in their order. */
export function wordVisit(
  [first, ...others]: Logged[],
  summaries: string[],
  place?: string,
): Pick<AuditLine, "summary" | "parts"> {
  const parts = [...new Set(summaries)].filter(Boolean);
  if (first?.action !== "page") return { summary: parts.join("; ") };
  parts.reverse();
  return place && others.length > 0 ? { summary: `Looked at ${place}`, parts } : { summary: parts.join("; ") };
}
