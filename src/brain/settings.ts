import { z } from "zod";
import { AtlasError } from "../contracts/errors.ts";
import { WebUrl, wholeNumber } from "../settings.ts";
import { DEFAULT_SECONDS } from "./model/exchange.ts";
import { isOpenRouter, type Provider } from "./model/provider.ts";

const OPENROUTER = { url: "https://openrouter.ai/api/v1", model: "deepseek/deepseek-v3.2" };

/** A character that cannot go in a header would make `fetch` fail with an error that quotes the whole value. */
const Key = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, "must hold no space or unusual character");

export const BrainSettings = z.object({
  ATLAS_PLANNER: z.enum(["auto", "model", "builtin"]).default("auto"),
  ATLAS_MODEL_URL: WebUrl.optional(),
  ATLAS_MODEL: z.string().trim().optional(),
  ATLAS_MODEL_KEY: Key.optional(),
  OPENROUTER_API_KEY: Key.optional(),
  ATLAS_MODEL_SECONDS: wholeNumber(1, 3600).default(DEFAULT_SECONDS),
  ATLAS_MODEL_OUTPUT_TOKENS: wholeNumber(100, 1_000_000).optional(),
  ATLAS_WORDING: z.enum(["code", "model"]).default("code"),
  ATLAS_PRIVATE: z.stringbool({ error: "must be 1 or 0" }).default(false),
  ATLAS_BRAIN_URL: WebUrl.optional(),
  ATLAS_BRAIN_SECRET: Key.min(16, "must be 16 characters or longer").optional(),
});
export type BrainSettings = z.output<typeof BrainSettings>;

export const HOW_TO_SET_A_MODEL = "Set OPENROUTER_API_KEY, or ATLAS_MODEL_URL and ATLAS_MODEL.";

export function providerOf(settings: BrainSettings): Provider | undefined {
  const { ATLAS_MODEL_URL, ATLAS_MODEL, ATLAS_MODEL_KEY, OPENROUTER_API_KEY } = settings;
  if (!ATLAS_MODEL_URL && !OPENROUTER_API_KEY) {
    if (ATLAS_MODEL || ATLAS_MODEL_KEY)
      throw new AtlasError("invalid", "ATLAS_MODEL_URL is not set, so there is nowhere to find the model.");
    return undefined;
  }
  const url = ATLAS_MODEL_URL ?? OPENROUTER.url;
  const outputTokens = settings.ATLAS_MODEL_OUTPUT_TOKENS;
  // Each key goes only to the provider it was given for.
  if (isOpenRouter(url)) {
    const key = (ATLAS_MODEL_URL && ATLAS_MODEL_KEY) || OPENROUTER_API_KEY;
    if (!key) throw new AtlasError("invalid", "OpenRouter needs a key. Set OPENROUTER_API_KEY.");
    return { url, model: ATLAS_MODEL ?? OPENROUTER.model, key, outputTokens };
  }
  if (!ATLAS_MODEL) throw new AtlasError("invalid", "ATLAS_MODEL_URL needs ATLAS_MODEL, the model's name.");
  return { url, model: ATLAS_MODEL, key: ATLAS_MODEL_KEY, outputTokens };
}

export function secretOf({ ATLAS_BRAIN_SECRET }: BrainSettings): string {
  if (ATLAS_BRAIN_SECRET) return ATLAS_BRAIN_SECRET;
  throw new AtlasError("invalid", "Set ATLAS_BRAIN_SECRET to the same secret for the brain and for the server.");
}
