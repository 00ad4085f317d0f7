import sql from "sql-template-tag";
import type { Correction, DateOrder, ImportReport } from "../../contracts/imports.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { counted } from "./columns.ts";
import type { Findings } from "./findings.ts";
import type { Limits } from "./limits.ts";
import { audit } from "./load/audit.ts";
import { asFirmLoader, type Destination, type EnteredFirm } from "./load/firm.ts";
import { type LoadOptions, load } from "./load/load.ts";
import { layOut } from "./match/layout.ts";
import { type InputFile, openSheets } from "./read/files.ts";
import { rejection } from "./report.ts";
import { SheetReader } from "./sheet-source.ts";

export interface FileOptions extends Omit<LoadOptions, "maxRows" | "isBatch"> {
  corrections?: Correction[];
  /** For every column. Without it, each column's own values decide. */
  dateOrder?: DateOrder;
}

/** `firmId` means nothing after a dry run into a new firm. */
export type Imported = ImportReport & { firmId: number };

/** Ends a transaction without committing it. */
class RolledBack {
  constructor(readonly report: Imported) {}
}

/** Opens the files and matches their headings. What it returns does the import, once. */
export async function prepareFiles(
  files: InputFile[],
  limits: Limits,
  findings: Findings,
  options: FileOptions,
): Promise<(db: Database, destination: Destination) => Promise<Imported>> {
  const layouts = await layOut(await openSheets(files, limits, findings), options.corrections ?? [], findings);
  const readers = layouts.map((layout) => new SheetReader(layout, findings, options.dateOrder));
  const sources = readers.flatMap((reader) => reader.sources());
  if (sources.length === 0 && findings.problemCount === 0)
    findings.problem({ sheet: "This import" }, undefined, "No file or sheet holds a table that Atlas knows.");

  async function importInto(tx: Transaction, firm: EnteredFirm): Promise<Imported> {
    const { changes, access, withheld } = await load(tx, firm, sources, findings, { ...options, maxRows: limits.rows });
    const [someone] = await tx.rows(sql`select id from users where email is not null and active limit 1`);
    if (!someone && findings.problemCount === 0)
      findings.notice("Nobody can sign in yet. Import again with --admin EMAIL");
    const report = { firmId: firm.id, sheets: readers.map((reader) => reader.report()), changes, ...findings.report() };
    if (options.dryRun || findings.problemCount > 0) throw new RolledBack(report);

    const leftOut = withheld ? `, but for ${counted(withheld, "row")} hidden from the uploader` : "";
    const summary = `Imported ${changes.map(({ table }) => table).join(", ") || "nothing"}${leftOut}`;
    await audit(tx, { firmId: firm.id, userId: options.uploader }, "import", summary, access);
    return report;
  }

  return (db, destination) =>
    asFirmLoader(db, destination, importInto).catch((error) => {
      if (!(error instanceof RolledBack)) throw error;
      if (options.dryRun) return error.report;
      const { firmId: _unsaved, ...report } = error.report;
      throw rejection(report);
    });
}
