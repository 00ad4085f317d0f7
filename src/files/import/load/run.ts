import type { Decision } from "../../../contracts/identity.ts";
import type { Transaction } from "../../../store/database.ts";
import type { Enclosures } from "../enclosures.ts";
import type { Findings } from "../findings.ts";
import type { Vocabulary } from "../match/vocabulary.ts";
import type { Sight } from "./sight.ts";
import type { Staging } from "./staging.ts";

/** What the steps of one import share. */
export interface Run {
  tx: Transaction;
  vocabulary: Vocabulary;
  staging: Staging;
  sight: Sight;
  findings: Findings;
  decisions: Decision[];
  /** Whether the rows beat what a person has done in Atlas. */
  overwrite?: boolean;
  enclosures?: Enclosures;
  /** Work that needs the records to be stored. A dry run does none of it. */
  afterMerge: (() => Promise<void>)[];
}

export type OnProgress = (step: string, fraction: number) => void;
