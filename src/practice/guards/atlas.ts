import type { Guard } from "../../answers/guards/guard.ts";
import { checkValues } from "../../answers/guards/values.ts";
import { checkWriteComesFirst } from "./writes.ts";

/** The guards that know Atlas's own records. */
export const ATLAS_GUARDS: Guard[] = [checkWriteComesFirst, checkValues];
