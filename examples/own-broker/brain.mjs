import { connectModel, createBrain, modelPlanner } from "atlas-dock";
import { canRun } from "./database.mjs";
import { reader } from "./records.mjs";

const { catalog, parser, queryOf } = reader;

/**
 * A query that the database would run only in part is never sent to it.
 * @type {import("atlas-dock").Guard}
 */
const isWithinReach = (plan) =>
  plan.action === "fetch" && !canRun(queryOf(plan.intent)) ? ["This database only filters, counts and sums."] : [];

export const guards = [...reader.guards, isWithinReach];

// A model is optional. It gets what the parser will not answer.
const { MODEL_URL: url, MODEL: model, MODEL_KEY: key } = process.env;
const models = url && model ? [modelPlanner(catalog, { model: connectModel({ url, model, key }) })] : [];

export const brain = createBrain(catalog, [parser, ...models], { guards });
