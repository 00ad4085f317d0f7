import type { Field } from "../../../schema/declaration.ts";
import { isSameValue } from "../../../schema/values.ts";

/** One value as each side has it. */
export interface Sides {
  stored: string | null;
  given: string | null;
  /** What the file last said. It is kept only once someone else has changed the value. */
  base?: string | null;
  /** Whether a person changed it through Atlas. */
  isEdited: boolean;
}

/** Whose value stands. In a conflict it is Atlas's, for now. */
export type Verdict = "agreed" | "file" | "atlas" | "conflict";

/** The side that changed a value wins. An edit that has no base is taken to be newer than the file. */
export function threeWays(field: Field, { stored, given, base, isEdited }: Sides): Verdict {
  if (isSameValue(field, stored, given)) return "agreed";
  if (base === undefined) return isEdited ? "atlas" : "file";
  if (isSameValue(field, given, base)) return "atlas";
  return isSameValue(field, stored, base) ? "file" : "conflict";
}

/** A host system sends only what it means to change, and has nobody to ask. So it yields to a person's edit alone. */
export function twoWays(field: Field, { stored, given, isEdited }: Sides): Verdict {
  if (isSameValue(field, stored, given)) return "agreed";
  return isEdited ? "atlas" : "file";
}
