import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { type Completion, type Message, type Model, ModelFailure } from "./model.ts";

export interface Provider {
  /** An OpenAI-compatible endpoint, up to and including its `/v1`. */
  url: string;
  model: string;
  key?: string;
  fetch?: typeof fetch;
}

const MOST_TRIES = 3;
const FIRST_WAIT_MS = 250;
/** Someone is waiting, and would sooner be told to try again than sit through a longer Retry-After. */
const LONGEST_WAIT_MS = 10_000;
/** Room for a model that reasons before it replies. */
const MOST_OUTPUT_TOKENS = 2000;

const CAUSES: Record<number, string> = {
  400: "the provider rejected the request",
  401: "the provider rejected the key",
  402: "the account with the provider is out of credit",
  403: "the provider forbade the request",
  404: "the provider has no such model or path",
  408: "the provider timed out",
  429: "the provider is limiting the rate of requests",
};

export const isOpenRouter = (url: string): boolean => /(^|\.)openrouter\.ai$/.test(new URL(url).hostname);

/**
 * A model behind an OpenAI-compatible endpoint. The AI SDK's own retries are off: they miss an error that comes with
 * status 200, and come back early when Retry-After is a minute or more.
 */
export function connectModel(provider: Provider): Model {
  return async (messages, signal) => {
    let asksForJson = true;
    for (let tries = 1; ; tries++) {
      try {
        return await complete(provider, messages, asksForJson, signal);
      } catch (error) {
        signal.throwIfAborted();
        const { failure, waitMs = FIRST_WAIT_MS * 2 ** tries } = diagnose(error);
        const { status = 500 } = failure;
        const mayPass = status >= 500 || status === 408 || status === 429;
        // Some servers have no JSON mode, and say so with a 400.
        if (status === 400 && asksForJson) asksForJson = false;
        else if (mayPass && tries < MOST_TRIES && waitMs <= LONGEST_WAIT_MS) await sleep(waitMs, null, { signal });
        else throw failure;
      }
    }
  };
}

async function complete(
  { url, model, key, fetch }: Provider,
  messages: Message[],
  asksForJson: boolean,
  signal: AbortSignal,
): Promise<Completion> {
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
    transformRequestBody: (body) => ({
      ...body,
      ...(asksForJson && { response_format: { type: "json_object" } }),
      ...(isOpenRouter(url) && { provider: { data_collection: "deny", zdr: true } }),
    }),
  });
  const { text, finishReason, rawFinishReason, usage } = await generateText({
    model: endpoint.chatModel(model),
    system: messages.find(({ role }) => role === "system")?.content,
    messages: messages.filter(({ role }) => role !== "system"),
    temperature: 0,
    maxOutputTokens: MOST_OUTPUT_TOKENS,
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

const CallError = z.object({
  name: z.string(),
  statusCode: z.number().optional(),
  responseHeaders: z.record(z.string(), z.string()).optional(),
  responseBody: z.string().optional(),
});

function diagnose(error: unknown): { failure: ModelFailure; waitMs?: number } {
  if (error instanceof ModelFailure) return { failure: error };
  const { name, statusCode, responseHeaders = {}, responseBody = "" } = CallError.safeParse(error).data ?? {};
  if (name === "AI_APICallError" && !statusCode) return { failure: new ModelFailure("the provider cannot be reached") };

  // OpenRouter sends status 200 once a model has started, and puts the true status in the body.
  const status = statusCode === 200 ? Number(/"code"\s*:\s*"?([45]\d\d)\b/.exec(responseBody)?.[1]) : statusCode;
  if (!status) return { failure: new ModelFailure("the provider's reply holds no completion") };
  const failure = new ModelFailure(CAUSES[status] ?? "the provider failed", status);
  const after = responseHeaders["retry-after"] ?? "";
  const waitMs = /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(waitMs) ? { failure } : { failure, waitMs: Math.max(waitMs, 0) };
}
