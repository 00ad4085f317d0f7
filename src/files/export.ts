import { createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify/sync";
import { raw } from "sql-template-tag";
import { readDefinedRoles } from "../access/admin/roles.ts";
import { findFirm } from "../access/auth/directory.ts";
import { AtlasError } from "../contracts/errors.ts";
import { printable } from "../contracts/printable.ts";
import { DEADLINE_RULES, HOLIDAYS } from "../store/court.ts";
import type { Database, Transaction } from "../store/database.ts";
import { readLetterhead } from "../store/letterhead.ts";
import { readOwnSchema } from "../store/own-schema.ts";
import { readTeachings } from "../store/teachings.ts";
import { readUpdateTemplate } from "../store/update-template.ts";
import { fileNameOf, headingsFor } from "./export-names.ts";
import { FIRM_FILE, type FirmFile } from "./import/firm-details.ts";
import { audit } from "./import/load/audit.ts";
import { lockFirm } from "./import/load/firm.ts";
import { Vocabulary } from "./import/match/vocabulary.ts";
import { FORMULA } from "./import/read/csv.ts";
import type { FileRules } from "./rules.ts";
import { listOf, stored } from "./stored.ts";

const ROWS_A_FETCH = 5000;
const PRIVATE = { mode: 0o600 };
/** Without it, Excel reads a UTF-8 file as Windows-1252. */
const BYTE_ORDER_MARK = "\ufeff";
const NUMBER = /^-\d+\.\d\d$/;

/** The rows of each file, by its name without `.csv`. */
export type ExportCounts = Record<string, number>;

/** Writes all of a firm's records, hidden ones included, into a new or empty folder that `importFirm` reads. */
export async function exportFirm(
  db: Database,
  rules: FileRules,
  slug: string | undefined,
  folder: string,
): Promise<ExportCounts> {
  const firm = await findFirm(db, slug);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0)
    throw new AtlasError("conflict", `${folder} is not empty. Name a new folder.`);

  // Records without their walls must never be left where an import would find them.
  const draft = join(folder, "unfinished");
  await mkdir(draft);
  try {
    const counts = await db.asLoader(firm.id, async (tx) => {
      await audit(tx, { firmId: firm.id }, "export", "Exported all of the firm's records");
      await lockFirm(tx);
      const own = await readOwnSchema(tx);
      const hasOwn = own.types.length + own.fields.length > 0;
      const roles = await readDefinedRoles(tx);
      const teachings = await readTeachings(tx);
      const [holidays, deadline_rules] = [await HOLIDAYS.read(tx), await DEADLINE_RULES.read(tx)];
      const letterhead = await readLetterhead(tx);
      const details: FirmFile = {
        name: firm.name,
        time_zone: firm.timeZone,
        ...(hasOwn && { own }),
        ...(roles.length > 0 && { roles }),
        ...(Object.values(letterhead).some(Boolean) && { letterhead }),
        ...(teachings.length > 0 && { teachings }),
        update_template: await readUpdateTemplate(tx),
        ...(holidays.length > 0 && { holidays }),
        ...(deadline_rules.length > 0 && { deadline_rules }),
      };
      await writeFile(join(draft, FIRM_FILE), `${JSON.stringify(details, null, 2)}\n`, PRIVATE);
      return writeTables(tx, new Vocabulary(rules, own), draft);
    });
    for (const file of await readdir(draft)) await rename(join(draft, file), join(folder, file));
    return counts;
  } finally {
    await rm(draft, { recursive: true });
  }
}

async function writeTables(tx: Transaction, vocabulary: Vocabulary, folder: string): Promise<ExportCounts> {
  // A cursor sees the moment of its declaring. Taken in this order, whatever a row refers to is there too.
  for (const { name, table, rules } of vocabulary.shapes.toReversed()) {
    const further = Object.entries(rules.exported ?? {}).map(([column, value]) => `, (${value})::text as ${column}`);
    await tx.script(`declare ${name} no scroll cursor for select ${listOf("t", table.columns, "::text").text}${further.join("")}
      from ${stored(table).text} t order by ${rules.order ?? listOf("t", table.identity).text}`);
  }
  const counts: ExportCounts = {};
  for (const shape of vocabulary.shapes) {
    const file = fileNameOf(vocabulary, shape);
    const paths = new Map<string, string>();
    async function* csv(): AsyncIterable<string> {
      yield BYTE_ORDER_MARK +
        linesOf([[...headingsFor(vocabulary, shape), ...Object.keys(shape.rules.exported ?? {})]]);
      let rows: Record<string, string | null>[];
      do {
        rows = await tx.rows(raw(`fetch ${ROWS_A_FETCH} from ${shape.name}`));
        counts[file] = (counts[file] ?? 0) + rows.length;
        for (const { id, file: path } of shape.rules.exportedFiles ? rows : []) if (id && path) paths.set(id, path);
        yield linesOf(rows.map(Object.values));
      } while (rows.length === ROWS_A_FETCH);
    }
    await pipeline(csv, createWriteStream(join(folder, `${file}.csv`), PRIVATE));
    for await (const { path, bytes } of shape.rules.exportedFiles?.(tx, paths) ?? []) {
      await mkdir(dirname(join(folder, path)), { recursive: true, mode: 0o700 });
      await pipeline(bytes, createWriteStream(join(folder, path), PRIVATE));
    }
  }
  return counts;
}

const linesOf = (rows: (string | null)[][]): string =>
  stringify(
    rows.map((cells) => cells.map((cell) => asText(cell && printable(cell)))),
    { quoted_match: /[;\t|\r]/ },
  );

const asText = (cell: string | null): string | null =>
  cell && FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
