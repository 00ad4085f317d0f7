import type { Utterance } from "../parse.ts";
import type { Candidate } from "../rank.ts";
import { type Call, callsIn, type Ground, isAlike } from "./grounds.ts";

interface Rival {
  calls: Call[];
  confidence: number;
}

const DOUBT = 0.05;

export const partsIn = (calls: Call[]): Ground[] => calls.flatMap(({ parts }) => parts);
const requestsOf = (calls: Call[]): string =>
  calls
    .map(({ request }) => request.name)
    .sort()
    .join();
export const holds = (calls: Call[], part: Ground): boolean => partsIn(calls).some((one) => isAlike(one, part));

/** What the parser's own readings say of each part. It may be sure of one part and unsure of the whole. */
export class Opinion {
  private readonly rivals: Rival[];

  constructor(candidates: Candidate[], utterance: Utterance) {
    this.rivals = candidates.flatMap(({ plans: [plan], confidence }) =>
      plan?.action === "fetch" ? { calls: callsIn(plan.intent, utterance), confidence } : [],
    );
  }

  /** The chance that the message asks for what passes this test. */
  chance(passes: (calls: Call[]) => boolean): number {
    return this.rivals.reduce((sum, { calls, confidence }) => (passes(calls) ? sum + confidence : sum), 0);
  }

  /** The same, counting only readings that make the same requests as these calls. */
  chanceAmong(calls: Call[], passes: (calls: Call[]) => boolean): number {
    return this.chance((its) => requestsOf(its) === requestsOf(calls) && passes(its));
  }

  /** Of the readings that make the same requests as these calls, the share that passes. Some doubt is always left. */
  shareAmong(calls: Call[], passes: (calls: Call[]) => boolean): number {
    return this.chanceAmong(calls, passes) / (this.chanceAmong(calls, () => true) + DOUBT);
  }

  /** The parts of any of its readings. */
  get parts(): Ground[] {
    return this.rivals.flatMap(({ calls }) => partsIn(calls));
  }
}
