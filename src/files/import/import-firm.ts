import { AtlasError, parseOrReject } from "../../contracts/errors.ts";
import type { Database, Identity } from "../../store/database.ts";
import { Findings } from "./findings.ts";
import { AdminAddress, FIRM_FILE, FirmFile } from "./firm-details.ts";
import { type FileOptions, type Imported, prepareFiles } from "./import-files.ts";
import { COMMAND_LIMITS, UPLOAD_LIMITS } from "./limits.ts";
import { requireAdmin } from "./load/sight.ts";
import { type InputFile, readPaths } from "./read/files.ts";

export interface ImportOptions extends Omit<FileOptions, "uploader"> {
  /** The firm's slug. A firm that does not exist is created. */
  firm: string;
  /** Folders, CSV files and workbooks. */
  paths: string[];
  name?: string;
  timeZone?: string;
}

/**
 * Imports files for an operator, all or nothing. On any problem it throws an AtlasError whose `details` is the report,
 * except in a dry run, which returns the report.
 */
export const importFirm = async (db: Database, options: ImportOptions): Promise<Imported> =>
  (await prepareImport(options))(db);

/** The part of `importFirm` that needs no database, so that a wrong path or too large a file is refused at once. */
export async function prepareImport(options: ImportOptions): Promise<(db: Database) => Promise<Imported>> {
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
  const importInto = await prepareFiles(tables, COMMAND_LIMITS, findings, options);
  return (db) => importInto(db, firm);
}

/** As `importFirm`, for an admin, and only as far as they can see. */
export async function importUpload(
  db: Database,
  admin: Identity,
  files: InputFile[],
  options: FileOptions,
): Promise<Imported> {
  // Checked again inside the import. This spares the work of opening a stranger's files.
  await db.asUser(admin, requireAdmin);
  const importInto = await prepareFiles(files, UPLOAD_LIMITS, new Findings(), { ...options, uploader: admin.userId });
  return importInto(db, { id: admin.firmId });
}

function firmDetails(file: InputFile | undefined): { name?: string; time_zone?: string } {
  try {
    return file ? parseOrReject(FirmFile, JSON.parse(new TextDecoder().decode(file.bytes))) : {};
  } catch (error) {
    throw new AtlasError("invalid", `${FIRM_FILE} cannot be read: ${(error as Error).message}`);
  }
}
