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
/** Costs that differ by less than this are equal. */
const ROUNDING = 0.001;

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
function readEveryWay(reader: Reader, start: (turns: number[]) => Reading): Understanding {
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

/** It says more than that the words were not understood. */
const isTelling = (refusal?: Refusal): boolean => refusal !== undefined && refusal.reason !== "not_understood";

/** The plans of the first reader that has any. */
function readTiling(tags: Tag[], tokens: Token[], context: Context): Understanding {
  let failure: Refusal | undefined;
  for (const reader of READERS) {
    const read = readEveryWay(reader, (turns) => new Reading(tags, tokens, context, turns));
    if (read.plans.length) return read;
    if (!isTelling(failure)) failure = read.failure;
  }
  return { plans: [], failure };
}

export function understand(tokens: Token[], tags: Tag[], context: Context): Understanding {
  const found = new Map<string, Plan>();
  const all = tilings(tokens.length, tags);
  let failure: Refusal | undefined;
  let limit = (all[0]?.cost ?? 0) + MOST_EXTRA_COST;
  for (const tiling of all) {
    if (tiling.cost > limit + ROUNDING) break;
    const read = readTiling(tiling.tags, tokens, context);
    for (const plan of read.plans) found.set(JSON.stringify(plan), plan);
    if (read.plans.length) limit = tiling.cost;
    if (found.size) continue;
    // The likeliest reading asks for what is not there. A less likely one would answer another question.
    if (isTelling(read.failure)) return read;
    failure ??= read.failure;
  }
  return { plans: [...found.values()], failure };
}
