import { setTimeout as sleep } from "node:timers/promises";
import { type Diagnosis, diagnose, OUTPUT_SPENT } from "./diagnose.ts";
import { type Completion, type Message, type Model, ModelFailure } from "./model.ts";

export interface Provider {
  /** An OpenAI-compatible endpoint, up to and including its `/v1`. */
  url: string;
  model: string;
  key?: string;
  /** The most that one reply may take, its reasoning included. */
  outputTokens?: number;
  fetch?: typeof fetch;
}

const MOST_TRIES = 3;
const FIRST_WAIT_MS = 250;
/** Someone is waiting, and would sooner be told to try again than sit through a longer Retry-After. */
const LONGEST_WAIT_MS = 10_000;
const OUTPUT_TOKENS = 2000;
/** A model that asks for `max_completion_tokens` counts its hidden reasoning too. */
const REASONING_OUTPUT_TOKENS = 16_000;

export const isOpenRouter = (url: string): boolean => /(^|\.)openrouter\.ai$/.test(new URL(url).hostname);

/**
 * A model behind an OpenAI-compatible endpoint. The AI SDK's own retries are off: they miss an error that comes with
 * status 200, and come back early when Retry-After is a minute or more.
 */
export function connectModel(provider: Provider): Model {
  // Learnt from the provider, since a name does not tell which models reason: on Azure a firm chooses its own.
  const known = new Set<Parameter>();
  return async (messages, signal) => {
    const rejected = new Set(known);
    for (let tries = 1; ; ) {
      try {
        const completion = await complete(provider, messages, rejected, signal);
        // That JSON mode was at fault is only a guess, so the next call asks for it again.
        for (const parameter of rejected) if (parameter !== "response_format") known.add(parameter);
        if (completion.isCutOff && !completion.text.trim()) throw new ModelFailure(OUTPUT_SPENT);
        return completion;
      } catch (error) {
        signal.throwIfAborted();
        const { failure, mayPass, rejects, waitMs = FIRST_WAIT_MS * 2 ** tries } = diagnose(error);
        if (rejects && !rejected.has(rejects)) rejected.add(rejects);
        else if (mayPass && tries++ < MOST_TRIES && waitMs <= LONGEST_WAIT_MS) await sleep(waitMs, null, { signal });
        else throw failure;
      }
    }
  };
}

type Parameter = NonNullable<Diagnosis["rejects"]>;

const parametersFor = ({ url, outputTokens }: Provider, rejected: Set<Parameter>): object => ({
  ...(rejected.has("max_tokens")
    ? { max_completion_tokens: outputTokens ?? REASONING_OUTPUT_TOKENS }
    : { max_tokens: outputTokens ?? OUTPUT_TOKENS }),
  ...(!rejected.has("temperature") && { temperature: 0 }),
  ...(!rejected.has("response_format") && { response_format: { type: "json_object" } }),
  ...(isOpenRouter(url) && { provider: { data_collection: "deny", zdr: true } }),
});

async function complete(
  provider: Provider,
  messages: Message[],
  rejected: Set<Parameter>,
  signal: AbortSignal,
): Promise<Completion> {
  const { url, model, key, fetch } = provider;
  // Loaded on first use, so that a command with no model does not wait for it.
  const [{ generateText }, { createOpenAICompatible }] = await Promise.all([
    import("ai"),
    import("@ai-sdk/openai-compatible"),
  ]);
  const endpoint = createOpenAICompatible({
    name: "atlas",
    baseURL: url,
    apiKey: key,
    fetch,
    transformRequestBody: (body) => ({ ...body, ...parametersFor(provider, rejected) }),
  });
  const { text, finishReason, rawFinishReason, usage } = await generateText({
    model: endpoint.chatModel(model),
    system: messages.find(({ role }) => role === "system")?.content,
    messages: messages.filter(({ role }) => role !== "system"),
    maxRetries: 0,
    abortSignal: signal,
  });
  if (rawFinishReason === "error") throw new ModelFailure("the provider failed while replying");
  return {
    text,
    isCutOff: finishReason === "length",
    inputTokens: usage.inputTokens,
    outputTokens: usage.outputTokens,
  };
}
