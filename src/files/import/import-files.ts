import sql from "sql-template-tag";
import { insertRole, readDefinedRoles } from "../../access/admin/roles.ts";
import type { Correction, DateOrder, ImportReport } from "../../contracts/imports.ts";
import { DEADLINE_RULES, HOLIDAYS } from "../../store/court.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { adoptLetterhead } from "../../store/letterhead.ts";
import { lockNumbers } from "../../store/locks.ts";
import { readOwnSchema, saveOwnSchema } from "../../store/own-schema.ts";
import { insertTeaching } from "../../store/teachings.ts";
import { insertUpdateTemplate } from "../../store/update-template.ts";
import type { FileRules } from "../rules.ts";
import { counted, type Findings } from "./findings.ts";
import { FIRM_FILE, type FirmFile, readFirmFile } from "./firm-details.ts";
import type { Limits } from "./limits.ts";
import { audit } from "./load/audit.ts";
import { asFirmLoader, type Destination, type EnteredFirm } from "./load/firm.ts";
import { type LoadOptions, load } from "./load/load.ts";
import { Sight } from "./load/sight.ts";
import { Choices } from "./match/choices.ts";
import { readTops } from "./match/layout.ts";
import { plan } from "./match/plan.ts";
import { Vocabulary } from "./match/vocabulary.ts";
import { adopt } from "./own/adopt.ts";
import { type InputFile, openSheets } from "./read/files.ts";
import { rejection } from "./report.ts";
import { SheetReader } from "./sheet-source.ts";
import { Journal } from "./undo/journal.ts";

export interface FileOptions extends Omit<LoadOptions, "maxRows" | "isBatch" | "sight" | "journal"> {
  /** The admin whose upload this is. */
  uploader?: string;
  corrections?: Correction[];
  /** For every column. Without it, each column's own values decide. */
  dateOrder?: DateOrder;
  /** Of text files without a byte-order mark. By default, UTF-8. */
  encoding?: string;
}

/** `firmId` means nothing after a dry run into a new firm. */
export type Imported = ImportReport & { firmId: number };

export interface PreparedFiles {
  /** What an export says of its firm. */
  details?: FirmFile;
  /** Does the import, once. */
  importInto(db: Database, destination: Destination): Promise<Imported>;
}

/** Ends a transaction without committing it. */
class RolledBack {
  constructor(readonly report: Imported) {}
}

/** Opens the files, which needs no database. What their columns hold depends on the firm. */
export async function prepareFiles(
  rules: FileRules,
  files: InputFile[],
  limits: Limits,
  findings: Findings,
  options: FileOptions,
): Promise<PreparedFiles> {
  const firmFile = files.find(({ name }) => name === FIRM_FILE);
  const details = firmFile && readFirmFile(firmFile.bytes);
  const sheets = await readTops(
    await openSheets(
      files.filter(({ name }) => name !== FIRM_FILE),
      limits,
      findings,
      options.encoding,
    ),
    findings,
  );

  async function run(tx: Transaction, firm: EnteredFirm): Promise<Imported> {
    if (!options.dryRun) await lockNumbers(tx);
    for (const role of details?.roles ?? [])
      if (await insertRole(tx, role)) findings.notice("Added as roles of the firm's own", role.name);
    const before = new Vocabulary(rules, await readOwnSchema(tx), await readDefinedRoles(tx));
    const sight = await Sight.of(tx, before, options.uploader);
    // An export says exactly what its columns hold, whatever the firm's own files mean by the same headings.
    const choices = details ? new Choices() : await Choices.read(tx);
    const declared = before.with(details?.own ? adopt(before, details.own, findings) : before.own);
    const { corrections = [] } = options;
    const { layouts, vocabulary } = await plan(sheets, declared, {
      tx,
      sight,
      corrections,
      choices,
      findings,
      isExport: details !== undefined,
    });
    const readers = layouts.map((layout) => new SheetReader(layout, vocabulary, findings, options.dateOrder));
    const sources = readers.flatMap((reader) => reader.sources());

    // Before any record is locked, since it waits for writes that are under way.
    if (vocabulary !== before) await saveOwnSchema(tx, vocabulary.own);
    await choices.save(tx);
    const journal = options.dryRun ? undefined : new Journal(tx);
    const { access, withheld, ...outcome } = await load(tx, firm, vocabulary, sources, findings, {
      ...options,
      sight,
      journal,
      maxRows: limits.rows,
    });
    options.enclosures?.noteUnused(findings);
    if (sources.length === 0 && !options.enclosures?.wereUsed && findings.problemCount === 0)
      findings.problem({ sheet: "This import" }, undefined, "No file or sheet holds a table that Atlas knows.");
    for (const teaching of details?.teachings ?? []) await insertTeaching(tx, teaching);
    if (details?.update_template) await insertUpdateTemplate(tx, details.update_template);
    for (const holiday of details?.holidays ?? []) await HOLIDAYS.insert(tx, holiday);
    for (const rule of details?.deadline_rules ?? []) await DEADLINE_RULES.insert(tx, rule);
    if (details?.letterhead) await adoptLetterhead(tx, details.letterhead);
    const [someone] = await tx.rows(sql`select id from users where email is not null and active limit 1`);
    if (!someone && findings.problemCount === 0)
      findings.notice("Nobody can sign in yet. Import again with --admin EMAIL");
    const report = {
      firmId: firm.id,
      tables: vocabulary.tables.map(({ name, plural, hasOwnFields }) => ({
        name,
        label: plural,
        takes_own: hasOwnFields,
        is_new: !before.tables.some((table) => table.name === name),
      })),
      sheets: readers.map((reader) => reader.report()),
      ...outcome,
      ...findings.report(),
    };
    if (options.dryRun || findings.problemCount > 0) throw new RolledBack(report);

    const { changes } = outcome;
    await journal?.close(
      changes,
      vocabulary.own,
      files.map(({ name }) => name),
      options.uploader,
    );
    const leftOut = withheld ? `, but for ${counted(withheld, "row")} hidden from the uploader` : "";
    const added = vocabulary === before ? "" : ", and added to the firm's own fields or record types";
    const summary = `Imported ${changes.map(({ table }) => table).join(", ") || "nothing"}${leftOut}${added}`;
    await audit(tx, { firmId: firm.id, userId: options.uploader }, "import", summary, access);
    return report;
  }

  const importInto: PreparedFiles["importInto"] = (db, destination) =>
    asFirmLoader(db, destination, run).catch((error) => {
      if (!(error instanceof RolledBack)) throw error;
      if (options.dryRun) return error.report;
      const { firmId: _unsaved, ...report } = error.report;
      throw rejection(report);
    });
  return { details, importInto };
}
