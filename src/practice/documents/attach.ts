import sql from "sql-template-tag";
import { type Original, storeFile } from "../../files/papers/store.ts";
import type { Transaction } from "../../store/database.ts";

export interface Twin {
  id: string;
  title: string;
  file_id: string;
}

/** The document in this matter whose file has the same bytes. */
export async function twinIn(tx: Transaction, matterId: string, digest: string): Promise<Twin | undefined> {
  const [twin] = await tx.rows<Twin>(sql`
    select d.id, d.title, d.file_id from documents d join paper_files f on (f.firm_id, f.id) = (d.firm_id, d.file_id)
    where d.matter_id = ${matterId}::text and f.digest = ${digest} order by d.id limit 1`);
  return twin;
}

/** The id of the matter's copy of a file, which is stored if there is none. It needs a loader's transaction. */
export async function fileIn(tx: Transaction, matterId: string, original: Original, digest: string): Promise<string> {
  return (await twinIn(tx, matterId, digest))?.file_id ?? storeFile(tx, original, digest);
}

/** Says whether it did. A document's file is never replaced. */
export async function attach(tx: Transaction, id: string, fileId: string): Promise<boolean> {
  const changed = await tx.rows(
    sql`update documents set file_id = ${fileId} where id = ${id}::text and file_id is null returning id`,
  );
  return changed.length > 0;
}
