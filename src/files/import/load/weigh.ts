import type { ImportConflict, RecordChange } from "../../../contracts/imports.ts";
import { type Detail, describeConflicts, detailsOf, stillStaged } from "./details.ts";
import type { Merging } from "./merge.ts";
import { type Reconciling, reconcile } from "./reconcile.ts";
import type { Run } from "./run.ts";
import type { Withheld } from "./sight.ts";
import { weighWithdrawals } from "./withdraw.ts";
import { Wording } from "./wording.ts";

/** What is to be done to one table, and how that is told. */
export interface Weighed extends Merging {
  left: Withheld;
  details: Detail[];
  /** Those of `details` that touch nothing hidden from the uploader. */
  allowed: Detail[];
}

/** Settles which side's values stand, puts the changes into words, and drops the rows that the uploader may not change. */
export async function weigh(run: Run, how: Reconciling): Promise<{ plans: Weighed[]; conflicts: ImportConflict[] }> {
  const wording = new Wording(run);
  const described = [];
  for (const table of run.staging.tables) {
    const memos = await reconcile(run, table, how);
    const withdrawn = await weighWithdrawals(run, table, how.conflicts);
    const details = how.isBatch ? [] : await detailsOf(run, wording, table, withdrawn.removed);
    described.push({ table, memos, withdrawn, details });
  }
  how.conflicts.noteUnmatched(run.findings);
  const conflicts = await describeConflicts(run, wording, how.conflicts);
  await run.vocabulary.rules.checkChanges(run);

  // Only now, so that a preview tells of a withheld row as of any other.
  const plans = [];
  for (const plan of described) {
    const left = await run.sight.withhold(plan.table);
    plans.push({ ...plan, left, allowed: await stillStaged(run, plan.table, plan.details) });
  }
  return { plans, conflicts };
}

/** Call it just before the table is merged. */
export async function changesToTell(
  run: Run,
  plan: Omit<Weighed, "left">,
  isPreview: boolean,
): Promise<RecordChange[]> {
  const [saved, allowed] = [new Set(await stillStaged(run, plan.table, plan.allowed)), new Set(plan.allowed)];
  return plan.details.filter((one) => saved.has(one) || (isPreview && !allowed.has(one))).map(({ change }) => change);
}
