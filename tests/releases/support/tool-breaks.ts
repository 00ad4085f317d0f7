import { schemaBreaks } from "./schema-breaks.ts";
import type { Tools } from "./surface.ts";

export const toolBreaks = (was: Tools, now: Tools): string[] =>
  Object.entries(was).flatMap(([name, { inputSchema, outputSchema }]) => {
    const today = now[name];
    if (!today) return [`${name}: is gone`];
    return [
      ...schemaBreaks(inputSchema, today.inputSchema, "request"),
      ...(outputSchema ? schemaBreaks(outputSchema, today.outputSchema ?? {}, "reply") : []),
    ].map((text) => name + text);
  });
