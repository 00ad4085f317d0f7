import type { Guard } from "../answers/guards/guard.ts";
import { ATLAS_GUARDS } from "../practice/guards/atlas.ts";
import { requestsFor } from "../practice/requests.ts";
import weights from "../practice/weights.json" with { type: "json" };
import { meaningGuard } from "./parser/guard/meaning.ts";

/** Every guard that a plan must pass, in the brain and again in the broker. */
export const ALL_GUARDS: Guard[] = [...ATLAS_GUARDS, meaningGuard(requestsFor, weights)];
