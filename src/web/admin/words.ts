import { capitalise } from "../../answers/format.ts";

/** "matter_team" as "Matter team". */
export const titleOf = (key: string): string => capitalise(key.replaceAll("_", " "));
