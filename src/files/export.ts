import { createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify/sync";
import { raw } from "sql-template-tag";
import { findFirm } from "../access/auth/directory.ts";
import { AtlasError } from "../contracts/errors.ts";
import { TABLE_NAMES, type TableName } from "../contracts/firm-records.ts";
import type { Database, Transaction } from "../store/database.ts";
import { columnNames, keyOf } from "./import/columns.ts";
import { FIRM_FILE } from "./import/firm-details.ts";
import { audit } from "./import/load/audit.ts";
import { lockFirm } from "./import/load/firm.ts";
import { FORMULA } from "./import/read/csv.ts";

const ROWS_A_FETCH = 5000;
const PRIVATE = { mode: 0o600 };
/** Without it, Excel reads a UTF-8 file as Windows-1252. */
const BYTE_ORDER_MARK = "\ufeff";
const NUMBER = /^-\d+\.\d\d$/;

export type ExportCounts = Partial<Record<TableName, number>>;

/** Writes all of a firm's records, hidden ones included, into a new or empty folder that `importFirm` reads. */
export async function exportFirm(db: Database, slug: string | undefined, folder: string): Promise<ExportCounts> {
  const firm = await findFirm(db, slug);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0)
    throw new AtlasError("conflict", `${folder} is not empty. Name a new folder.`);

  // Matters without their walls must never be left where an import would find them.
  const draft = join(folder, "unfinished");
  await mkdir(draft);
  try {
    const counts = await db.asLoader(firm.id, async (tx) => {
      await audit(tx, { firmId: firm.id }, "export", "Exported all of the firm's records");
      return writeTables(tx, draft);
    });
    const details = { name: firm.name, time_zone: firm.timeZone };
    await writeFile(join(draft, FIRM_FILE), `${JSON.stringify(details, null, 2)}\n`, PRIVATE);
    for (const file of await readdir(draft)) await rename(join(draft, file), join(folder, file));
    return counts;
  } finally {
    await rm(draft, { recursive: true });
  }
}

async function writeTables(tx: Transaction, folder: string): Promise<ExportCounts> {
  await lockFirm(tx);
  // A cursor sees the moment of its declaring. Taken in this order, whatever a row refers to is there too.
  for (const table of TABLE_NAMES.toReversed()) {
    const fields = columnNames(table).map((name) => `${name}::text`);
    await tx.script(`declare ${table} no scroll cursor for select ${fields} from ${table} order by ${keyOf(table)}`);
  }
  const counts: ExportCounts = {};
  for (const table of TABLE_NAMES) {
    async function* csv(): AsyncIterable<string> {
      yield BYTE_ORDER_MARK + stringify([columnNames(table)]);
      let rows: Record<string, string | null>[];
      do {
        rows = await tx.rows(raw(`fetch ${ROWS_A_FETCH} from ${table}`));
        counts[table] = (counts[table] ?? 0) + rows.length;
        yield stringify(
          rows.map((row) => Object.values(row).map(asText)),
          { quoted_match: /[;\t|\r]/ },
        );
      } while (rows.length === ROWS_A_FETCH);
    }
    await pipeline(csv, createWriteStream(join(folder, `${table}.csv`), PRIVATE));
  }
  return counts;
}

const asText = (cell: string | null): string | null =>
  cell && FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
