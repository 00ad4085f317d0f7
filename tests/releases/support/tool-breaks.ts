import { type Direction, schemaBreaks } from "./schema-breaks.ts";
import type { Tools } from "./surface.ts";

export const toolBreaks = (was: Tools, now: Tools, direction: Direction = "request"): string[] =>
  Object.entries(was).flatMap(([name, { inputSchema, outputSchema }]) => {
    const today = now[name];
    if (!today) return [`${name}: is gone`];
    return [
      ...schemaBreaks(inputSchema, today.inputSchema, direction),
      ...(outputSchema ? schemaBreaks(outputSchema, today.outputSchema ?? {}, "reply") : []),
    ].map((text) => name + text);
  });
