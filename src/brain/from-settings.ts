import { AtlasError } from "../contracts/errors.ts";
import type { Brain } from "../contracts/turn.ts";
import { catalogFor } from "../practice/catalog.ts";
import { guideFor } from "../practice/guide.ts";
import { requestsFor } from "../practice/requests.ts";
import { schemaFor } from "../practice/schema.ts";
import weights from "../practice/weights.json" with { type: "json" };
import { oncePer, type Schema } from "../schema/schema.ts";
import { type Environment, readSettings } from "../settings.ts";
import { createBrain } from "./brain.ts";
import { ALL_GUARDS } from "./guards.ts";
import type { BrainLog, Model } from "./model/model.ts";
import { modelPlanner } from "./model/planner.ts";
import { connectModel } from "./model/provider.ts";
import { withoutOwn } from "./model/without-own.ts";
import { modelWriter } from "./model/writer.ts";
import { parserFor } from "./parser/parser.ts";
import type { Planner } from "./planner.ts";
import { remoteBrain } from "./remote.ts";
import { BrainSettings, HOW_TO_SET_A_MODEL, providerOf, secretOf } from "./settings.ts";

/** The planner that needs no model. */
export const builtIn = oncePer(
  (schema: Schema): Planner => ({ ...parserFor(catalogFor(schema), requestsFor(schema), weights), isLocal: true }),
);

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
    return forEachFirm((schema) => createBrain(catalogFor(schema), [builtIn(schema)], { guards: ALL_GUARDS }));
  }
  return brainWithModel(settings, connectModel(provider), log, builtIn);
}

/** Without `builtin`, the model is on its own, which is how it is measured. */
export function brainWithModel(settings: BrainSettings, model: Model, log?: BrainLog, builtin?: typeof builtIn): Brain {
  const { ATLAS_PLANNER: planner, ATLAS_WORDING: wording, ATLAS_PRIVATE: isPrivate } = settings;
  const options = { model, seconds: settings.ATLAS_MODEL_SECONDS, log };
  if (wording === "model" && isPrivate) log?.warn({}, "ATLAS_WORDING=model is off: in private mode no result is sent");
  const modelFor = (schema: Schema): Planner =>
    modelPlanner(catalogFor(schema), {
      ...options,
      guide: guideFor(schema),
      isPrivate,
      secondOpinion: planner === "model" ? builtin?.(schema) : undefined,
    });

  return forEachFirm((schema) => {
    const catalog = catalogFor(schema);
    const planners = [
      ...(builtin && planner !== "model" ? [builtin(schema)] : []),
      ...(planner === "builtin" ? [] : [isPrivate ? withoutOwn(modelFor(schemaFor())) : modelFor(schema)]),
    ];
    const writer = wording === "model" && !isPrivate ? modelWriter(catalog, options) : undefined;
    return createBrain(catalog, planners, { guards: ALL_GUARDS, writer });
  });
}

/** A context says what its firm has added to the schema, and the brain for that schema takes it. */
function forEachFirm(create: (schema: Schema) => Brain): Brain {
  const brainFor = oncePer(create);
  const brain: Brain = (context, signal) => brainFor(schemaFor(context.own))(context, signal);
  brain.locally = async (context, check) => brainFor(schemaFor(context.own)).locally?.(context, check);
  return brain;
}
