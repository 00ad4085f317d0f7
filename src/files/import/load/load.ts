import sql from "sql-template-tag";
import type { AccessChange } from "../../../access/tables.ts";
import type { Decision } from "../../../contracts/identity.ts";
import type { ImportConflict, RecordChange, Settlement, TableChanges } from "../../../contracts/imports.ts";
import { todayIn } from "../../../language/calendar.ts";
import type { Transaction } from "../../../store/database.ts";
import type { Enclosures } from "../enclosures.ts";
import { counted, type Findings } from "../findings.ts";
import type { Vocabulary } from "../match/vocabulary.ts";
import { Identities } from "../resolve/identities.ts";
import { Resemblances } from "../resolve/resemblances.ts";
import { stageSources } from "../resolve/stage.ts";
import type { Source } from "../source.ts";
import type { Journal } from "../undo/journal.ts";
import { ensureAdmin } from "./admin.ts";
import { check, checkAccounts, checkAdminRemains, hasAdmin } from "./check.ts";
import { Conflicts } from "./conflicts.ts";
import type { EnteredFirm } from "./firm.ts";
import { merge } from "./merge.ts";
import { checkMoves, findMoves } from "./moves.ts";
import { passOverRemoved } from "./removed.ts";
import type { OnProgress, Run } from "./run.ts";
import { Sight } from "./sight.ts";
import { isSameRecord, Staging, staged } from "./staging.ts";
import { changesToTell, weigh } from "./weigh.ts";

export interface LoadOptions {
  /** By default, all of the firm. */
  sight?: Sight;
  /** Whether the transaction will be rolled back. */
  dryRun?: boolean;
  /** The firm's first user: an address, or "Name <address>". */
  admin?: string;
  /** Whether the rows are a few changes, and not the firm's files in full. */
  isBatch?: boolean;
  overwrite?: Run["overwrite"];
  /** What a person has said of the conflicts that an earlier run reported. */
  settle?: Settlement[];
  journal?: Journal;
  /** What a person has said of the resemblances that an earlier run reported. */
  decisions?: Decision[];
  enclosures?: Enclosures;
  maxRows?: number;
  now?: Date;
  onProgress?: OnProgress;
}

export interface Loaded {
  changes: TableChanges[];
  details: RecordChange[];
  conflicts: ImportConflict[];
  access: AccessChange[];
  /** How many rows were left out, as touching records hidden from the uploader. */
  withheld: number;
}

const NOTHING: Loaded = { changes: [], details: [], conflicts: [], access: [], withheld: 0 };

/** Stages, checks and merges. Where `findings` then holds a problem, the caller must roll back. */
export async function load(
  tx: Transaction,
  { timeZone }: EnteredFirm,
  vocabulary: Vocabulary,
  sources: Source[],
  findings: Findings,
  {
    sight,
    dryRun,
    admin,
    isBatch = false,
    overwrite,
    settle,
    journal,
    decisions = [],
    enclosures,
    maxRows = Number.POSITIVE_INFINITY,
    now = new Date(),
    onProgress = () => {},
  }: LoadOptions = {},
): Promise<Loaded> {
  const run: Run = {
    tx,
    vocabulary,
    findings,
    decisions,
    overwrite,
    enclosures,
    afterMerge: [],
    sight: sight ?? (await Sight.of(tx, vocabulary, undefined)),
    staging: await Staging.create(tx, vocabulary.tables, findings),
  };
  const today = todayIn(timeZone, now);
  const resemblances = new Resemblances(run);
  await resemblances.decideStored();
  const identities = await Identities.load(run);
  await stageSources(run, sources, { timeZone, today, admin, identities, maxRows, onProgress });
  onProgress("Checking", 0);
  await run.staging.finish();
  await check(run);
  await resemblances.find(identities);
  if (findings.problemCount > 0) return NOTHING;

  if (!isBatch) await noteUnlisted(run);
  await vocabulary.rules.adjust(run);
  const { plans, conflicts } = await weigh(run, { sources, conflicts: new Conflicts(settle), isBatch });
  await checkAccounts(run);
  if (findings.problemCount > 0) return NOTHING;

  const withheld = plans.reduce((sum, { left }) => sum + left.added + left.updated, 0);
  // A preview leaves no trace in the audit log, so it must not tell a hidden record from a new one.
  if (withheld && !dryRun) findings.notice(`Left out ${counted(withheld, "row")} that your account may not change`);
  // A host system sends only what it means to change.
  if (!isBatch) await passOverRemoved(run, dryRun === true);
  const access = await vocabulary.rules.changeAccess(run);
  const moves = await findMoves(run);

  const hadAdmin = await hasAdmin(tx);
  const changes: TableChanges[] = [];
  const details: RecordChange[] = [];
  for (const { left, ...plan } of plans) {
    details.push(...(await changesToTell(run, plan, dryRun === true)));
    const made = await merge(run, plan, journal, (fraction) => onProgress(`Saving ${plan.table.plural}`, fraction));
    changes.push(dryRun ? { ...made, added: made.added + left.added, updated: made.updated + left.updated } : made);
  }
  for (const [done, work] of dryRun ? [] : run.afterMerge.entries()) {
    onProgress("Saving files", done / run.afterMerge.length);
    await work();
  }
  await resemblances.save();
  await journal?.answered(identities.remembered);
  access.push(...(await vocabulary.rules.borrowBarriers(run)));
  await checkMoves(run, moves);
  await vocabulary.rules.remark(run, today);
  if (admin) access.push(...(await ensureAdmin(run, admin)));
  else if (hadAdmin) await checkAdminRemains(tx, findings);
  if (changes.some(({ added }) => added >= 1000)) await tx.rows(sql`select refresh_statistics('spellings')`);
  return findings.problemCount > 0 ? NOTHING : { changes, details, conflicts, access, withheld };
}

async function noteUnlisted({ tx, staging, sight, findings }: Run): Promise<void> {
  for (const table of staging.tables.filter(({ isLink }) => isLink)) {
    const [unlisted] = await tx.rows<{ count: number }>(sql`
      select count(*)::integer from ${sight.visible(table)}
      where not exists (select from ${staged(table)} s where ${isSameRecord(table)})`);
    if (unlisted?.count)
      findings.notice(`Kept ${counted(unlisted.count, table.singular)} not listed here: an import removes nothing`);
  }
}
