import sql from "sql-template-tag";
import { AtlasError } from "../../../contracts/errors.ts";
import type { LastImport, TableChanges, UndoneImport } from "../../../contracts/imports.ts";
import { type Database, jsonb, type Transaction } from "../../../store/database.ts";
import { readOwnSchema, saveOwnSchema } from "../../../store/own-schema.ts";
import type { FileRules } from "../../rules.ts";
import { Findings } from "../findings.ts";
import { audit } from "../load/audit.ts";
import { hasAdmin } from "../load/check.ts";
import { asFirmLoader } from "../load/firm.ts";
import { requireAdmin, Sight } from "../load/sight.ts";
import { Vocabulary } from "../match/vocabulary.ts";
import { formsOf } from "./journal.ts";
import { deleteAdded, deleteLinks, forgettingAnswers, keepAnAdmin } from "./remove.ts";
import { putBack, restoreChanged } from "./restore.ts";
import { TOUCHED, tooLate, type Undoing } from "./steps.ts";

/** An admin, or without `userId` an operator. */
export interface Undoer {
  firmId: number;
  userId?: string;
}

/** A record that the old values need has gone, or another has taken one of them. */
const CONSTRAINT_VIOLATIONS = ["23503", "23505"];

/** An admin finds only their own upload, since another's counts may include records that are hidden from them. */
async function readLast(tx: Transaction, { tables }: Vocabulary, userId?: string): Promise<LastImport | null> {
  const [last] = await tx.rows<Omit<LastImport, "changes"> & { changes: TableChanges[] }>(sql`
    select id, at, files, changes from last_imports where ${userId === undefined} or user_id = ${userId ?? ""}::text`);
  const labelOf = (table: string): string => tables.find(({ name }) => name === table)?.plural ?? table;
  return last ? { ...last, changes: last.changes.map((made) => ({ ...made, label: labelOf(made.table) })) } : null;
}

export async function findLastImport(db: Database, rules: FileRules, who: Undoer): Promise<LastImport | null> {
  const { firmId, userId } = who;
  if (userId !== undefined) await db.asUser({ firmId, userId }, requireAdmin);
  return db.asLoader(firmId, async (tx) => readLast(tx, new Vocabulary(rules, await readOwnSchema(tx)), userId));
}

/** Takes back the import that a person was shown, all or nothing. It never shows a record to anyone new. */
export async function undoLastImport(db: Database, rules: FileRules, who: Undoer, id: string): Promise<UndoneImport> {
  const { firmId, userId } = who;
  if (userId !== undefined) await db.asUser({ firmId, userId }, requireAdmin);
  const undo = async (tx: Transaction): Promise<UndoneImport> => {
    const vocabulary = new Vocabulary(rules, await readOwnSchema(tx));
    const sight = await Sight.of(tx, vocabulary, userId);
    const last = await readLast(tx, vocabulary, userId);
    if (last?.id !== id) throw new AtlasError("not_found", "That is not the last import, or it has been undone.");
    // Waits for the writes that are under way, and holds off others.
    await saveOwnSchema(tx, vocabulary.own);
    const [alike] = await tx.rows(sql`select from last_imports where ${jsonb(formsOf(vocabulary.own))} @> own_fields`);
    if (!alike) throw tooLate("One of the firm's own fields has been changed since");

    const findings = new Findings();
    const undoing = { tx, vocabulary, sight, findings };
    await forgettingAnswers(undoing, () => takeBack(undoing));
    await tx.script("delete from import_steps; delete from last_imports");
    await audit(tx, who, "import", `Undid the import of ${last.changes.map(({ table }) => table).join(", ")}`);
    return { ...last, notices: findings.report().notices };
  };
  return asFirmLoader(db, { id: firmId }, undo).catch((error) => {
    throw CONSTRAINT_VIOLATIONS.includes(error?.code) ? tooLate(TOUCHED) : error;
  });
}

async function takeBack(undoing: Undoing): Promise<void> {
  const { tx, vocabulary } = undoing;
  const hadAdmin = await hasAdmin(tx);
  const records = vocabulary.tables.filter(({ isLink }) => !isLink);
  const stillRestricted: string[] = [];
  for (const table of records) {
    stillRestricted.push(...(await restoreChanged(undoing, table)));
    await putBack(undoing, table);
  }
  await keepAnAdmin(undoing);
  for (const table of vocabulary.tables.filter(({ isLink }) => isLink))
    await deleteLinks(undoing, table, stillRestricted);
  for (const table of records.toReversed()) await deleteAdded(undoing, table);
  if (hadAdmin && !(await hasAdmin(tx)))
    throw new AtlasError("conflict", "Undoing this import would leave the firm without an admin who can sign in.");
}
