import { parseOrReject } from "../../contracts/errors.ts";
import type { Database, Identity } from "../../store/database.ts";
import type { FileRules } from "../rules.ts";
import { Enclosures } from "./enclosures.ts";
import { Findings } from "./findings.ts";
import { AdminAddress } from "./firm-details.ts";
import { type FileOptions, type Imported, prepareFiles } from "./import-files.ts";
import { COMMAND_LIMITS, UPLOAD_LIMITS } from "./limits.ts";
import { requireAdmin } from "./load/sight.ts";
import { type InputFile, readPaths } from "./read/files.ts";

export interface ImportOptions extends Omit<FileOptions, "uploader" | "enclosures"> {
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
export const importFirm = async (db: Database, rules: FileRules, options: ImportOptions): Promise<Imported> =>
  (await prepareImport(rules, options))(db);

/** The part of `importFirm` that needs no database, so that a wrong path or too large a file is refused at once. */
export async function prepareImport(
  rules: FileRules,
  options: ImportOptions,
): Promise<(db: Database) => Promise<Imported>> {
  const findings = new Findings();
  if (options.admin !== undefined) parseOrReject(AdminAddress, options.admin);
  const enclosures = new Enclosures();
  const files = await readPaths(options.paths, COMMAND_LIMITS, enclosures);
  const { details, importInto } = await prepareFiles(rules, files, COMMAND_LIMITS, findings, {
    ...options,
    enclosures,
  });
  const firm = {
    slug: options.firm,
    name: options.name ?? details?.name,
    timeZone: options.timeZone ?? details?.time_zone,
  };
  return (db) => importInto(db, firm);
}

/** As `importFirm`, for an admin, and only as far as they can see. */
export async function importUpload(
  db: Database,
  rules: FileRules,
  admin: Identity,
  files: InputFile[],
  options: FileOptions,
): Promise<Imported> {
  // Checked again inside the import. This spares the work of opening a stranger's files.
  await db.asUser(admin, requireAdmin);
  const { importInto } = await prepareFiles(rules, files, UPLOAD_LIMITS, new Findings(), {
    ...options,
    uploader: admin.userId,
  });
  return importInto(db, { id: admin.firmId });
}
