import type { Practice } from "../broker/practice.ts";
import { catalogFor } from "./catalog.ts";
import { proposeChanges } from "./changes/executor.ts";
import { NARROWERS } from "./changes/narrowing.ts";
import { PROPOSE_CHANGES } from "./changes/tool.ts";
import { WRITE_EXECUTORS } from "./diary/executor.ts";
import { RULEBOOK } from "./diary/rulebook.ts";
import { DIGEST_EXECUTORS } from "./digests/executors.ts";
import { ATLAS_GUARDS } from "./guards/atlas.ts";
import { probes } from "./probes.ts";
import { schemaFor } from "./schema.ts";

/** A law firm's practice, as the broker is handed it. */
export const LAW: Practice = {
  schemaFor,
  catalogFor,
  guards: ATLAS_GUARDS,
  executors: { ...DIGEST_EXECUTORS, ...WRITE_EXECUTORS, [PROPOSE_CHANGES]: proposeChanges },
  narrowers: NARROWERS,
  probes,
  writes: RULEBOOK,
};
