// One measurement, in a process of its own so that its peak memory is its own. Prints a Measurement.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import type { Database } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { HEADINGS, TABLES } from "./files.ts";

export interface Measurement {
  seconds: number;
  peakMiB: number;
}

/** The floor: the same files, straight into the same tables, with their indexes, keys and triggers. */
function copy(db: Database, folder: string): Promise<void> {
  return db.asOwner(async (tx) => {
    await tx.script("insert into firms (slug, name) values ('bench', 'Bench')");
    for (const table of TABLES) {
      await tx.script(`alter table ${table} alter firm_id set default 1`);
      const headings = `${HEADINGS[table]}\n`;
      const rows = createReadStream(join(folder, `${table}.csv`), { encoding: "utf8", start: headings.length });
      await tx.copy(`${table} (${HEADINGS[table]})`, rows);
      // Without statistics the next table's keys could be checked by a bad plan, which would flatter the import.
      await tx.script(`analyze ${table}`);
    }
  });
}

const [way, url = "", folder = ""] = process.argv.slice(2);
const db = await openDatabase({ url });
const start = performance.now();
await (way === "copy" ? copy(db, folder) : importFirm(db, LAW_FILES, { firm: "bench", paths: [folder] }));
const measurement: Measurement = {
  seconds: (performance.now() - start) / 1000,
  peakMiB: process.resourceUsage().maxRSS / 1024,
};
await db.close();
console.log(JSON.stringify(measurement));
