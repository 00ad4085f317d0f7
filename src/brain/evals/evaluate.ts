import { readFileSync } from "node:fs";
import { AtlasError } from "../../contracts/errors.ts";
import type { Brain } from "../../contracts/turn.ts";
import { packagePath } from "../../package-path.ts";
import { type Environment, readSettings } from "../../settings.ts";
import { brainWithModel, builtIn, localBrain } from "../from-settings.ts";
import type { BrainLog } from "../model/model.ts";
import { connectModel } from "../model/provider.ts";
import { BrainSettings, HOW_TO_SET_A_MODEL, providerOf } from "../settings.ts";
import { type GoldenCase, parseCases } from "./case.ts";
import { type Report, reportOn } from "./report.ts";
import { metered, noUsage, type RunOptions, runCases, type Usage } from "./run.ts";

export interface Evaluation extends Pick<RunOptions, "repeat" | "onRun"> {
  /** A JSON Lines file. Atlas's own golden cases by default. */
  cases?: string;
  tag?: string;
  /** The model alone, in place of the parser alone. */
  live?: boolean;
  /** The model takes only what the parser cannot read, as it does for users. */
  withParser?: boolean;
  log?: BrainLog;
}

export async function evaluate(env: Environment, evaluation: Evaluation): Promise<Report> {
  const { cases, tag, live, repeat, onRun } = evaluation;
  const chosen = readCases(cases ?? packagePath("evals/golden.jsonl")).filter(({ tags }) => !tag || tags.includes(tag));
  if (chosen.length === 0)
    throw new AtlasError("invalid", tag ? `No case has the tag "${tag}".` : "There are no cases.");
  const usage = noUsage();
  const brain = live ? liveBrain(env, usage, evaluation) : localBrain(readSettings(BrainSettings, {}));
  return reportOn(await runCases(brain, chosen, { repeat, onRun, usage }));
}

function readCases(path: string): GoldenCase[] {
  try {
    return parseCases(readFileSync(path, "utf8"), path);
  } catch (cause) {
    if (cause instanceof AtlasError) throw cause;
    throw Object.assign(new AtlasError("not_found", `Atlas cannot read cases from ${path}.`), { cause });
  }
}

export function liveBrain(env: Environment, usage: Usage, { withParser, log }: Evaluation): Brain {
  const settings = readSettings(BrainSettings, { ...env, ATLAS_PLANNER: withParser ? "auto" : "model" });
  const provider = providerOf(settings);
  if (!provider) throw new AtlasError("invalid", `A live run needs a model and its key. ${HOW_TO_SET_A_MODEL}`);
  return brainWithModel(settings, metered(connectModel(provider), usage), log, withParser ? builtIn : undefined);
}
