import { ATLAS } from "../catalog/atlas.ts";
import type { Brain } from "../contracts/turn.ts";
import { ATLAS_GUARDS } from "../guards/atlas.ts";
import { createBrain } from "./brain.ts";
import { grammar } from "./grammar/grammar.ts";

export function brainFromSettings(_env: Record<string, string | undefined>, _log?: unknown): Brain {
  return createBrain(ATLAS, [grammar], { guards: ATLAS_GUARDS });
}
