import { z } from "zod";
import { ModelFailure } from "./model.ts";

export interface Diagnosis {
  failure: ModelFailure;
  /** The same request may do better later. */
  mayPass: boolean;
  waitMs?: number;
  /** What a 400 objects to. Servers with no JSON mode say so in many ways, so that is the guess where none is named. */
  rejects?: "max_tokens" | "temperature" | "response_format";
}

export const OUTPUT_SPENT = "the model used all of ATLAS_MODEL_OUTPUT_TOKENS before it replied";
const NO_CREDIT = "the account with the provider is out of credit or quota";
const TOO_LONG = "the prompt and ATLAS_MODEL_OUTPUT_TOKENS are too long for the model's context";

const CAUSES: Record<number, string> = {
  400: "the provider rejected the request",
  401: "the provider rejected the key",
  402: NO_CREDIT,
  403: "the provider forbade the request",
  404: "the provider has no such model or path",
  408: "the provider timed out",
  413: TOO_LONG,
  429: "the provider is limiting the rate of requests",
};

/** Causes that no retry mends, and that share a status with others. Only the body tells them apart. */
const LASTING: [RegExp, string][] = [
  // By code, since Gemini says "exceeded your current quota" of a minute's limit too.
  [/insufficient_quota|credit.balance.(exhausted|is too low)|(spend|usage)_limit_(exceeded|reached)/, NO_CREDIT],
  [/context_length_exceeded|exceed_context_size|maximum context length|(prompt|input) is too long/i, TOO_LONG],
  [/exceeds? the (\w+ )?context (window|size|length)|exceeds the maximum number of tokens/i, TOO_LONG],
  [/No endpoints [^"]*data policy/i, "OpenRouter has no provider of this model that keeps no data"],
  [/max_(completion_)?tokens\W* is too large/, "ATLAS_MODEL_OUTPUT_TOKENS is more than the model allows"],
  [/model output limit was reached/, OUTPUT_SPENT],
];

const CallError = z.object({
  name: z.string(),
  statusCode: z.number().optional(),
  responseHeaders: z.record(z.string(), z.string()).optional(),
  responseBody: z.string().optional(),
});

/** Why a call to a provider failed, and what may be done about it. */
export function diagnose(error: unknown): Diagnosis {
  const passing = (cause: string): Diagnosis => ({ failure: new ModelFailure(cause), mayPass: true });
  if (error instanceof ModelFailure) return { failure: error, mayPass: error.message !== OUTPUT_SPENT };
  const { name, statusCode, responseHeaders = {}, responseBody = "" } = CallError.safeParse(error).data ?? {};
  if (name === "AI_APICallError" && !statusCode) return passing("the provider cannot be reached");

  // OpenRouter sends status 200 once a model has started, and puts the true status in the body.
  const status = statusCode === 200 ? Number(/"code"\s*:\s*"?([45]\d\d)\b/.exec(responseBody)?.[1]) : statusCode;
  if (!status) return passing("the provider's reply holds no completion");
  const [, lasting] = LASTING.find(([sign]) => sign.test(responseBody)) ?? [];
  if (lasting) return { failure: new ModelFailure(lasting, status), mayPass: false };
  return {
    failure: new ModelFailure(CAUSES[status] ?? "the provider failed", status),
    mayPass: status >= 500 || status === 408 || status === 429,
    waitMs: waitIn(responseHeaders["retry-after"] ?? ""),
    rejects: status === 400 ? rejectedIn(responseBody) : undefined,
  };
}

function rejectedIn(body: string): Diagnosis["rejects"] {
  if (body.includes("max_completion_tokens")) return "max_tokens";
  return /\btemperature\b/.test(body) ? "temperature" : "response_format";
}

function waitIn(retryAfter: string): number | undefined {
  const ms = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}
