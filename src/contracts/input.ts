import { StorableText } from "./dock.ts";
import { AtlasError } from "./errors.ts";
import { MAX_NESTING } from "./limits.ts";

// What holds for all that a caller sends, whatever its schema says or leaves open.

export const tooDeep = (): AtlasError =>
  new AtlasError("invalid", `The request is nested more than ${MAX_NESTING} levels deep.`);

/** Call it before a schema or any other code that recurses. */
export function assertShallow(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_NESTING) throw tooDeep();
  for (const held of Object.values(value)) assertShallow(held, depth + 1);
}

/** Any key or string may reach the database, if only as an audit entry of its refusal. */
export function assertStorable(value: unknown, path: string[] = []): void {
  if (typeof value === "string") {
    const problem = StorableText.safeParse(value).error?.issues[0]?.message;
    if (problem) throw new AtlasError("invalid", `${path.join(".") || "A name"}: ${problem}`);
  } else if (typeof value === "object" && value !== null) {
    for (const [key, held] of Object.entries(value)) {
      assertStorable(key, path);
      assertStorable(held, [...path, key]);
    }
  }
}
