import type { Catalog } from "../answers/catalog/catalog.ts";
import type { Guard } from "../answers/guards/guard.ts";
import type { OwnSchema } from "../contracts/own.ts";
import type { Schema } from "../schema/schema.ts";
import type { Executor, Narrower } from "./executors.ts";
import type { Prober } from "./names/mentions.ts";
import type { Rulebook } from "./writes/rulebook.ts";

/** All that the broker is told about the records it serves. It knows none by name. */
export interface Practice {
  schemaFor(own: OwnSchema): Schema;
  catalogFor(schema: Schema): Catalog;
  guards: Guard[];
  /** For the catalog's tools that do not derive from the schema. */
  executors: Record<string, Executor>;
  /** For the tools that can tell namesakes apart by the rest of a call. */
  narrowers: Record<string, Narrower>;
  probes: Prober;
  writes: Rulebook;
}
