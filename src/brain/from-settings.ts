import { AtlasError } from "../contracts/errors.ts";
import type { Brain } from "../contracts/turn.ts";
import { ATLAS } from "../practice/catalog.ts";
import { ATLAS_GUARDS } from "../practice/guards/atlas.ts";
import { ATLAS_GUIDE } from "../practice/guide.ts";
import { type Environment, readSettings } from "../settings.ts";
import { createBrain } from "./brain.ts";
import { grammar } from "./grammar/grammar.ts";
import type { BrainLog, Model } from "./model/model.ts";
import { modelPlanner } from "./model/planner.ts";
import { connectModel } from "./model/provider.ts";
import { modelWriter } from "./model/writer.ts";
import type { Planner } from "./planner.ts";
import { remoteBrain } from "./remote.ts";
import { BrainSettings, HOW_TO_SET_A_MODEL, providerOf, secretOf } from "./settings.ts";

/** The brain at ATLAS_BRAIN_URL, or else one in this process. */
export function brainFromSettings(env: Environment, log?: BrainLog): Brain {
  const settings = readSettings(BrainSettings, env);
  const { ATLAS_BRAIN_URL: url, ATLAS_MODEL_SECONDS: seconds, ATLAS_PRIVATE: isPrivate } = settings;
  return url ? remoteBrain({ url, secret: secretOf(settings), seconds, isPrivate, log }) : localBrain(settings, log);
}

export function localBrain(settings: BrainSettings, log?: BrainLog): Brain {
  const { ATLAS_PLANNER: planner, ATLAS_WORDING: wording } = settings;
  const provider = planner === "builtin" && wording === "code" ? undefined : providerOf(settings);
  if (!provider) {
    const needing = planner === "model" ? "ATLAS_PLANNER" : wording === "model" && "ATLAS_WORDING";
    if (needing) throw new AtlasError("invalid", `${needing}=model needs a model. ${HOW_TO_SET_A_MODEL}`);
    return createBrain(ATLAS, [grammar], { guards: ATLAS_GUARDS });
  }
  return brainWithModel(settings, connectModel(provider), log, grammar);
}

/** Without `builtin`, the model is on its own, which is how it is measured. */
export function brainWithModel(settings: BrainSettings, model: Model, log?: BrainLog, builtin?: Planner): Brain {
  const { ATLAS_PLANNER: planner, ATLAS_WORDING: wording, ATLAS_PRIVATE: isPrivate } = settings;
  const options = { model, seconds: settings.ATLAS_MODEL_SECONDS, log };
  const secondOpinion = planner === "model" ? builtin : undefined;
  const planners = [
    ...(builtin && planner !== "model" ? [builtin] : []),
    ...(planner === "builtin"
      ? []
      : [modelPlanner(ATLAS, { ...options, guide: ATLAS_GUIDE, isPrivate, secondOpinion })]),
  ];
  if (wording === "model" && isPrivate) log?.warn({}, "ATLAS_WORDING=model is off: in private mode no result is sent");
  const writer = wording === "model" && !isPrivate ? modelWriter(ATLAS, options) : undefined;
  return createBrain(ATLAS, planners, { guards: ATLAS_GUARDS, writer });
}
