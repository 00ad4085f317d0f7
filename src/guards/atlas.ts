import { checkCoverage } from "./coverage.ts";
import type { Guard } from "./guard.ts";
import { checkValues } from "./values.ts";
import { checkWriteComesFirst } from "./writes.ts";

/** The guards that know Atlas's own records and vocabulary. */
export const ATLAS_GUARDS: Guard[] = [checkWriteComesFirst, checkValues, checkCoverage];
