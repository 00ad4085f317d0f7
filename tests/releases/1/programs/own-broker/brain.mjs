import { connectModel, createBrain, modelPlanner } from "atlas-dock";
import { catalog } from "./catalog.mjs";

/**
 * Two set phrases, so that the example runs with no key. It abstains from all else.
 * @type {import("atlas-dock").Planner}
 */
const phrases = {
  name: "phrases",
  plan({ message }) {
    const member_id = message.match(/^loans of (\w+(?: \w+)?)$/i)?.[1];
    if (member_id) return { action: "fetch", intent: { name: "list_loans", plane: "server", params: { member_id } } };
    if (/^open returns$/i.test(message)) return { action: "navigate", route_key: "returns" };
    return { action: "abstain", refusal: { reason: "not_understood" } };
  },
};

const { MODEL_URL: url, MODEL: model, MODEL_KEY: key } = process.env;
const models = url && model ? [modelPlanner(catalog, { model: connectModel({ url, model, key }) })] : [];

export const brain = createBrain(catalog, [phrases, ...models]);
