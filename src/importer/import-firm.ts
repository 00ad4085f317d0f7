import sql from "sql-template-tag";
import { AtlasError, parseOrReject } from "../contracts/errors.ts";
import type { Correction, DateOrder, ImportReport } from "../contracts/imports.ts";
import type { Database, Identity } from "../db/database.ts";
import { Findings } from "./findings.ts";
import { AdminAddress, FIRM_FILE, FirmFile } from "./firm-details.ts";
import { COMMAND_LIMITS, type Limits, UPLOAD_LIMITS } from "./limits.ts";
import { audit } from "./load/audit.ts";
import { asFirmLoader, type Destination } from "./load/firm.ts";
import { type LoadOptions, load } from "./load/load.ts";
import { requireAdmin } from "./load/sight.ts";
import { layOut } from "./match/layout.ts";
import { type InputFile, openSheets, readPaths } from "./read/files.ts";
import { rejection } from "./report.ts";
import { SheetReader } from "./sheet-source.ts";

interface Reading extends Pick<LoadOptions, "dryRun" | "now" | "onProgress"> {
  corrections?: Correction[];
  /** For every column. Without it, each column's own values decide. */
  dateOrder?: DateOrder;
}

export interface ImportOptions extends Reading, Pick<LoadOptions, "admin"> {
  /** The firm's slug. A firm that does not exist is created. */
  firm: string;
  /** Folders, CSV files and workbooks. */
  paths: string[];
  name?: string;
  timeZone?: string;
}

/** `firmId` means nothing after a dry run into a new firm. */
export type Imported = ImportReport & { firmId: number };

/**
 * Imports files for an operator, all or nothing. On any problem it throws an AtlasError whose `details` is the report,
 * except in a dry run, which returns the report.
 */
export async function importFirm(db: Database, options: ImportOptions): Promise<Imported> {
  const findings = new Findings();
  if (options.admin !== undefined) parseOrReject(AdminAddress, options.admin);
  const files = await readPaths(options.paths, COMMAND_LIMITS, findings);
  const details = firmDetails(files.find(({ name }) => name === FIRM_FILE));
  const firm = {
    slug: options.firm,
    name: options.name ?? details.name,
    timeZone: options.timeZone ?? details.time_zone,
  };
  const tables = files.filter(({ name }) => name !== FIRM_FILE);
  return importFiles(db, firm, tables, COMMAND_LIMITS, findings, options);
}

/** As `importFirm`, for an admin, and only as far as they can see. */
export async function importUpload(
  db: Database,
  admin: Identity,
  files: InputFile[],
  options: Reading,
): Promise<Imported> {
  // Checked again inside the import. This spares the work of opening a stranger's files.
  await db.asUser(admin, requireAdmin);
  return importFiles(db, { id: admin.firmId }, files, UPLOAD_LIMITS, new Findings(), {
    ...options,
    uploader: admin.userId,
  });
}

function firmDetails(file: InputFile | undefined): { name?: string; time_zone?: string } {
  try {
    return file ? parseOrReject(FirmFile, JSON.parse(new TextDecoder().decode(file.bytes))) : {};
  } catch (error) {
    throw new AtlasError("invalid", `${FIRM_FILE} cannot be read: ${(error as Error).message}`);
  }
}

/** Ends a transaction without committing it. */
class RolledBack {
  constructor(readonly report: Imported) {}
}

async function importFiles(
  db: Database,
  destination: Destination,
  files: InputFile[],
  limits: Limits,
  findings: Findings,
  options: Reading & LoadOptions,
): Promise<Imported> {
  const layouts = await layOut(await openSheets(files, limits, findings), options.corrections ?? [], findings);
  const readers = layouts.map((layout) => new SheetReader(layout, findings, options.dateOrder));
  const sources = readers.flatMap((reader) => reader.sources());
  if (sources.length === 0 && findings.problemCount === 0)
    findings.problem({ sheet: "This import" }, undefined, "No file or sheet holds a table that Atlas knows.");

  try {
    return await asFirmLoader(db, destination, async (tx, firm) => {
      const { changes, access, withheld } = await load(tx, firm, sources, findings, options);
      const nobody = (await tx.rows(sql`select from users where email is not null and active limit 1`)).length === 0;
      if (nobody && findings.problemCount === 0)
        findings.notice("Nobody can sign in yet. Import again with --admin EMAIL");
      const report = {
        firmId: firm.id,
        sheets: readers.map((reader) => reader.report()),
        changes,
        ...findings.report(),
      };
      if (options.dryRun || findings.problemCount > 0) throw new RolledBack(report);
      await audit(
        tx,
        { firmId: firm.id, userId: options.uploader },
        "import",
        { tables: changes.map(({ table }) => table), rows_left_out: withheld || undefined },
        access,
      );
      return report;
    });
  } catch (error) {
    if (!(error instanceof RolledBack)) throw error;
    if (options.dryRun) return error.report;
    const { firmId: _unsaved, ...report } = error.report;
    throw rejection(report);
  }
}
