import { type Evaluation, liveBrain } from "../../brain/evals/evaluate.ts";
import { isUnanswered, noUsage, type Usage } from "../../brain/evals/run.ts";
import type { Brain } from "../../contracts/turn.ts";
import type { Environment } from "../../settings.ts";

/** By then it is a bad key or a spent quota, which would fail every other question too. */
const MOST_FAILURES_RUNNING = 5;

/** The configured model as a brain, with what it has cost and how often it has failed. */
export interface Live {
  brain: Brain;
  usage: Usage & { unanswered: number };
  isDown(): boolean;
}

export function goLive(env: Environment, options: Evaluation): Live {
  const usage = { ...noUsage(), unanswered: 0 };
  const brain = liveBrain(env, usage, options);
  let running = 0;
  return {
    usage,
    isDown: () => running >= MOST_FAILURES_RUNNING,
    async brain(context, signal) {
      const answered = usage.model_calls;
      const turn = await brain(context, signal);
      if (usage.model_calls > answered) running = 0;
      if (isUnanswered(turn)) {
        running += 1;
        usage.unanswered += 1;
      }
      return turn;
    },
  };
}
