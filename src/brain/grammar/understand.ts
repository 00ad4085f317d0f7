import type { Context } from "../../contracts/context.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan, Refusal } from "../../contracts/turn.ts";
import type { Tag } from "../../language/sense.ts";
import type { Token } from "../../language/tokens.ts";
import { readAgenda } from "./agenda.ts";
import { readCatchUp } from "./catch-up.ts";
import { readOrientation } from "./orientation.ts";
import { readNavigation } from "./pages.ts";
import { resolvePointing } from "./pointing.ts";
import { readQuery } from "./query/read-query.ts";
import { Reading, Unreadable } from "./reading.ts";
import { tilings } from "./tilings.ts";

const MOST_FORKS = 8;
/** A tiling this much dearer than the cheapest has pulled apart too much that belongs together. */
const MOST_EXTRA_COST = 2.5;

type Reader = (reading: Reading) => Plan | ToolIntent;

const pointing =
  (reader: Reader): Reader =>
  (reading) => {
    resolvePointing(reading);
    return reader(reading);
  };

const READERS: Reader[] = [
  readOrientation,
  pointing(readNavigation),
  pointing(readCatchUp),
  readAgenda,
  pointing(readQuery),
];

export interface Understanding {
  /** Every distinct plan that the cheapest readable tilings give. Several are a question to ask. */
  plans: Plan[];
  /** Why the likeliest tiling could not be read. */
  failure?: Refusal;
}

/** Runs one reader down every fork. */
function readEveryWay(reader: Reader, start: (turns: number[]) => Reading): { plans: Plan[]; failure?: Refusal } {
  const plans: Plan[] = [];
  const waiting: number[][] = [[]];
  let failure: Refusal | undefined;
  for (const turns of waiting) {
    const reading = start(turns);
    try {
      const read = reader(reading);
      const accounting = reading.claimed.length ? { accounting: { claimed: reading.claimed } } : {};
      plans.push("action" in read ? read : { action: "fetch", intent: read, ...accounting });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      failure ??= error.refusal;
    }
    reading.forks.slice(turns.length).forEach((ways, depth) => {
      for (let way = 1; way < ways && waiting.length < MOST_FORKS; way++)
        waiting.push([...turns, ...Array(depth).fill(0), way]);
    });
  }
  return { plans, failure };
}

export function understand(tokens: Token[], tags: Tag[], context: Context): Understanding {
  const found = new Map<string, Plan>();
  const all = tilings(tokens.length, tags);
  let failure: Refusal | undefined;
  let limit = (all[0]?.cost ?? 0) + MOST_EXTRA_COST;
  for (const tiling of all) {
    if (tiling.cost > limit + 0.001) break;
    let refusal: Refusal | undefined;
    for (const reader of READERS) {
      const { plans, failure: why } = readEveryWay(reader, (turns) => new Reading(tiling.tags, tokens, context, turns));
      refusal = refusal && refusal.reason !== "not_understood" ? refusal : why;
      if (plans.length === 0) continue;
      for (const plan of plans) found.set(JSON.stringify(plan), plan);
      limit = tiling.cost;
      break;
    }
    if (found.size) continue;
    failure ??= refusal;
    // The likeliest reading asks for what is not there. A less likely one would answer another question.
    if (refusal && refusal.reason !== "not_understood") return { plans: [], failure: refusal };
  }
  return { plans: [...found.values()], failure };
}
