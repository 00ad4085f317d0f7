import type { Together } from "./request.ts";
import type { Tool } from "./tool.ts";

/** What a catalog can tell the model more briefly, or better, than its schemas do. */
export interface Guide {
  /** A tool's parameters, in place of what its schema gives. */
  signature?(tool: Tool, permissions: string[], isListed?: (name: string) => boolean): string | undefined;
  /** Follows the tools. It must speak only of those that are granted. */
  notes?(granted: Tool[]): string;
  /** The tools whose result is always shown to the model, since another call may follow from it. */
  steps?: string[];
  /** Makes one call of the several that a reply holds. */
  together?: Together;
}
