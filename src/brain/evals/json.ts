import type { z } from "zod";
import { AtlasError, describeIssues } from "../../contracts/errors.ts";

/** An error starts with `source`. */
export function parseJson<Value>(schema: z.ZodType<Value>, text: string, source: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw new AtlasError("invalid", `${source}: this is not JSON`);
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw new AtlasError("invalid", `${source}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

/** JSON Lines, each with an id of its own. An error names `source` and the line. */
export function parseLines<Item extends { id: string }>(schema: z.ZodType<Item>, text: string, source: string): Item[] {
  const ids = new Set<string>();
  return text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    const place = `${source}, line ${index + 1}`;
    const item = parseJson(schema, line, place);
    if (ids.has(item.id)) throw new AtlasError("invalid", `${place}: the id "${item.id}" is already used`);
    ids.add(item.id);
    return [item];
  });
}
