import { checkCoverage } from "./coverage.ts";
import type { Guard } from "./guard.ts";
import { checkValues } from "./values.ts";

/** The guards that know Atlas's own records and vocabulary. */
export const ATLAS_GUARDS: Guard[] = [checkValues, checkCoverage];
