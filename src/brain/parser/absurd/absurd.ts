import type { ReadClause } from "../parse.ts";
import { dropsAPointer } from "../pointers.ts";
import { OF_CHANGES } from "./changes.ts";
import { OF_NAMES } from "./names.ts";
import { OF_QUESTIONS, turnsAConditionRound } from "./questions.ts";

const FAULTS: ((read: ReadClause, today: string) => boolean)[] = [
  dropsAPointer,
  ...OF_NAMES,
  turnsAConditionRound,
  ...Object.values(OF_QUESTIONS),
  ...OF_CHANGES,
];

/** Whether a reading is one that is never meant, however the weights are fitted. */
export const isAbsurd = (read: ReadClause, today: string): boolean => FAULTS.some((fault) => fault(read, today));
