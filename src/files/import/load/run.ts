import type { Transaction } from "../../../store/database.ts";
import type { Findings } from "../findings.ts";
import type { Sight } from "./sight.ts";
import type { Staging } from "./staging.ts";

/** What the steps of one import share. */
export interface Run {
  tx: Transaction;
  staging: Staging;
  sight: Sight;
  findings: Findings;
}

export type OnProgress = (step: string, fraction: number) => void;
