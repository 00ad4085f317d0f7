import { raw } from "sql-template-tag";
import { piecesOf } from "../../files/papers/store.ts";
import type { ExportedFile } from "../../files/rules.ts";
import type { Transaction } from "../../store/database.ts";

/** For the document `t`: a folder for its matter, and one within that keeps two files of one name apart. */
export const EXPORTED_PATH = `
  select concat_ws('/', 'documents', left(regexp_replace(m.number, '[^A-Za-z0-9]+', '-', 'g'), 100), left(f.digest, 12), f.name)
  from documents d join matters m on (m.firm_id, m.id) = (d.firm_id, d.matter_id)
    join paper_files f on (f.firm_id, f.id) = (d.firm_id, d.file_id)
  where d.id = t.id`;

export async function* exportedFiles(tx: Transaction, paths: Map<string, string>): AsyncIterable<ExportedFile> {
  const files = await tx.rows<{ document: string; id: string; size: number }>(
    raw("select d.id as document, f.id, f.size from documents d join paper_files f on f.id = d.file_id"),
  );
  for (const file of files) {
    const path = paths.get(file.document);
    if (path) yield { path, bytes: piecesOf((work) => work(tx), file) };
  }
}
