import { withoutQuotations } from "../../answers/guards/guard.ts";
import type { Context } from "../../contracts/context.ts";
import { type BrainLog, type Message, type Model, ModelFailure } from "./model.ts";
import { type ModelReply, readCompletion } from "./reply.ts";

export interface ModelOptions {
  model: Model;
  /** How long the model may take over one message, with all its steps and retries. 30 by default. */
  seconds?: number;
  log?: BrainLog;
}

export const DEFAULT_SECONDS = 30;
const MOST_TRIES = 3;
const LONGEST_ECHO = 1500;

export type Verdict<Value> = { value: Value } | { objections: string[] };
export type Outcome<Value> = { value: Value } | { failure: "model_unavailable" | "gave_up" };

interface Exchange<Value> {
  prompt: Message[];
  judge(reply: ModelReply): Verdict<Value>;
  /** Rewrites an objection on its way to the provider. */
  conceal?(objection: string): string;
}

/** Asks until a reply is accepted, sending back each objection, or until tries or time run out. */
export async function exchange<Value>(
  { model, seconds = DEFAULT_SECONDS, log }: ModelOptions,
  { spent_ms = 0 }: Context,
  { prompt, judge, conceal = String }: Exchange<Value>,
  caller?: AbortSignal,
): Promise<Outcome<Value>> {
  const deadline = AbortSignal.timeout(Math.max(0, Math.round(seconds * 1000 - spent_ms)));
  const signal = caller ? AbortSignal.any([caller, deadline]) : deadline;
  let messages = prompt;
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const completion = await model(messages, signal).catch((error: unknown) => {
      caller?.throwIfAborted();
      if (deadline.aborted) return new ModelFailure(`no reply within ${seconds} s`);
      if (error instanceof ModelFailure) return error;
      throw error;
    });
    if (completion instanceof ModelFailure) {
      log?.warn({ cause: completion.message, status: completion.status }, "the model did not answer");
      return { failure: "model_unavailable" };
    }

    const reply = readCompletion(completion);
    const verdict = typeof reply === "string" ? { objections: [reply] } : judge(reply);
    if ("value" in verdict) return verdict;
    log?.warn({ tries, objections: verdict.objections.map(withoutQuotations) }, "the model's reply was sent back");
    const objections = verdict.objections.map((objection) => `- ${conceal(objection)}`).join("\n");
    messages = [
      ...messages,
      { role: "assistant", content: completion.text.trim().slice(-LONGEST_ECHO) || "{}" },
      { role: "user", content: `That reply was rejected:\n${objections}\nSend a corrected JSON object.` },
    ];
  }
  return { failure: "gave_up" };
}
