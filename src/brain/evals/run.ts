import type { Brain, Turn } from "../../contracts/turn.ts";
import type { Model } from "../model/model.ts";
import type { GoldenCase } from "./case.ts";
import { type Judgement, judgeTurn } from "./gate.ts";

export interface Usage {
  model_calls: number;
  input_tokens: number;
  output_tokens: number;
}

export interface Run extends Judgement, Usage {
  id: string;
  tags: string[];
  /** Counted from 1. */
  repeat: number;
  ms: number;
}

export interface RunOptions {
  repeat?: number;
  /** The running total of a model from `metered`. */
  usage?: Usage;
  onRun?(run: Run): void;
}

export const noUsage = (): Usage => ({ model_calls: 0, input_tokens: 0, output_tokens: 0 });

/** The same model, counting into `usage` each call that it answers. */
export const metered =
  (model: Model, usage: Usage): Model =>
  async (messages, signal) => {
    const completion = await model(messages, signal);
    usage.model_calls += 1;
    usage.input_tokens += completion.inputTokens ?? 0;
    usage.output_tokens += completion.outputTokens ?? 0;
    return completion;
  };

/** Puts each case to a brain, one at a time, so that latency and usage are that case's own. */
export async function runCases(
  brain: Brain,
  cases: GoldenCase[],
  { repeat: repeats = 1, usage = noUsage(), onRun }: RunOptions = {},
): Promise<Run[]> {
  const runs: Run[] = [];
  for (const golden of cases) {
    for (let repeat = 1; repeat <= repeats; repeat++) {
      const [before, began] = [{ ...usage }, performance.now()];
      const judgement = await judgeBrain(brain, golden);
      const run: Run = {
        id: golden.id,
        tags: golden.tags,
        repeat,
        ...judgement,
        ms: Math.round(performance.now() - began),
        model_calls: usage.model_calls - before.model_calls,
        input_tokens: usage.input_tokens - before.input_tokens,
        output_tokens: usage.output_tokens - before.output_tokens,
      };
      runs.push(run);
      onRun?.(run);
    }
  }
  return runs;
}

export const UNANSWERED = "the model did not answer";

/** Such a turn is missed. Otherwise a model that is down would get every refusal right. */
export const isUnanswered = ({ plan }: Turn): boolean =>
  plan.action === "refuse" && plan.refusal.reason === "model_unavailable";

async function judgeBrain(brain: Brain, golden: GoldenCase): Promise<Judgement> {
  try {
    const turn = await brain(golden.context);
    if (isUnanswered(turn)) return { verdict: "missed", reasons: [UNANSWERED] };
    return judgeTurn(golden, turn);
  } catch (error) {
    return { verdict: "wrong", reasons: [`the brain failed: ${error instanceof Error ? error.message : error}`] };
  }
}
