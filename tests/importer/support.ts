import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { raw } from "sql-template-tag";
import { afterAll, beforeAll } from "vitest";
import { type ImportOptions, importFirm } from "../../src/files/import/import-firm.ts";
import { listOf, stored } from "../../src/files/stored.ts";
import { named, tablesOf } from "../../src/files/tables.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import type { Database } from "../../src/store/database.ts";
import { readOwnSchema } from "../../src/store/own-schema.ts";
import { NOW } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";

export type Files = Record<string, string | Buffer>;

export const CLEAN = {
  "users.csv": `id,name,email,role
u-1,Meera Iyer,meera@iyer.example,partner
u-2,Sana Qureshi,sana@iyer.example,associate
`,
  "clients.csv": `id,name,kind,city
c-1,Acme Corp,company,Mumbai
c-2,Zoë D’Souza,individual,Goa
`,
  "matters.csv": `id,number,title,client_id,status,court,responsible_id,opened_on,restricted
m-1,IN-1,"Acme Corp v. Bolt, Freight; Co",c-1,open,Bombay High Court,u-1,2026-08-05,false
m-2,IN-2,D’Souza – café lease,c-2,closed,,u-2,2025-01-31,true
`,
  "matter_team.csv": "matter_id,user_id\nm-2,u-1\n",
  "walls.csv": "user_id,client_id,matter_id,reason\nu-2,c-1,,Former employer\n",
  "hearings.csv": `id,matter_id,date,time,purpose,counsel_id,outcome
h-1,m-1,2026-08-05,14:30,Arguments,u-1,
h-2,m-2,2025-03-21,,Evidence,u-2,adjourned
`,
  "invoices.csv": `id,matter_id,number,issued_on,amount,paid_amount
i-1,m-1,INV/1,2026-08-05,125000.00,0
i-2,m-2,INV/2,2025-02-28,1234.50,1000
`,
};

export const ownOf = (db: Database, firmId: number) => db.asLoader(firmId, readOwnSchema);

export async function rowsOf(db: Database, firmId: number, name: string, columns?: string) {
  const table = named(tablesOf(schemaFor(await ownOf(db, firmId))), name);
  const [all, key] = [listOf("t", table.columns).text, listOf("t", table.identity).text];
  return db.asLoader(firmId, (tx) =>
    tx.rows(raw(`select ${columns ?? all} from ${stored(table).text} t order by ${key}`)),
  );
}

export async function everything(db: Database, firmId: number) {
  const tables = {};
  for (const { name } of tablesOf(schemaFor(await ownOf(db, firmId)))) tables[name] = await rowsOf(db, firmId, name);
  return tables;
}

/** Gives a way to write files into a new folder, removed when the suite ends. */
export function useFolders() {
  let scratch: ReturnType<typeof scratchFolder>;
  beforeAll(() => {
    scratch = scratchFolder();
  });
  afterAll(() => scratch.remove());
  return (files: Files = {}) => {
    const folder = mkdtempSync(join(scratch.path, "files-"));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  };
}

/** Gives a way to start a firm of one's own, and import into it as often as needed. */
export function useFirms(db: () => Database) {
  const folderOf = useFolders();
  let count = 0;
  return () => {
    const firm = {
      slug: `firm-${++count}`,
      id: 0,
      async import(files: Files, options: Partial<ImportOptions> = {}) {
        const paths = [folderOf(files)];
        const report = await importFirm(db(), LAW_FILES, { firm: firm.slug, paths, now: new Date(NOW), ...options });
        if (!options.dryRun) firm.id = report.firmId;
        return report;
      },
      /** As "sheet row column: message". */
      async problems(files: Files, options: Partial<ImportOptions> = {}) {
        const { problems } = await firm.import(files, { ...options, dryRun: true });
        return problems.map(({ message, ...where }) => `${Object.values(where).filter(Boolean).join(" ")}: ${message}`);
      },
      own: () => ownOf(db(), firm.id),
      everything: () => everything(db(), firm.id),
      rows: (table: string, columns?: string) => rowsOf(db(), firm.id, table, columns),
      /** Sorted, each row's values joined by "|". */
      async lines(statement: string) {
        const rows = await db().asLoader(firm.id, (tx) => tx.rows(raw(statement)));
        return rows.map((row) => Object.values(row).join("|")).sort();
      },
    };
    return firm;
  };
}
