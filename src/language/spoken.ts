// biome-ignore lint/style/noRestrictedImports: the taggers fall back on the built-in vocabulary.
import { schemaFor } from "../practice/schema.ts";
import type { Schema } from "../schema/schema.ts";

// The taggers and the grammar look words up in hundreds of places, so they alone are not passed their schema.

let spoken = schemaFor();

/** The schema whose words are being read. Outside `speaking`, it is the built-in one. */
export const spokenSchema = (): Schema => spoken;

/** Runs `read` in one firm's vocabulary. It must not wait for anything. */
export function speaking<Result>(schema: Schema, read: () => Result): Result {
  const before = spoken;
  spoken = schema;
  try {
    return read();
  } finally {
    spoken = before;
  }
}
