import type { z } from "zod";

/** Unicode properties, lookaround, named groups, back references and the escapes that Python, Go or OpenAI reject. */
const UNCOMMON = /\\[pPuck\d]|\(\?(?!:)|\[\^?\]/;

const isUncommon = ({ pattern }: z.core.JSONSchema.JSONSchema): boolean =>
  pattern !== undefined && UNCOMMON.test(pattern.replaceAll("\\\\", "_"));

/**
 * Options for `z.toJSONSchema`, for a schema that leaves Atlas. One pattern that a reader cannot compile makes it
 * reject the whole document, so those are left out. Atlas still checks them.
 */
export const PUBLISHED = {
  io: "input",
  override({ jsonSchema }: { jsonSchema: z.core.JSONSchema.JSONSchema }): void {
    if (isUncommon(jsonSchema)) delete jsonSchema.pattern;
    jsonSchema.allOf &&= jsonSchema.allOf.filter((part) => !isUncommon(part));
    if (!jsonSchema.allOf?.length) delete jsonSchema.allOf;
  },
} as const;
