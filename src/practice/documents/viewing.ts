import sql from "sql-template-tag";
import { quote } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { PaperFile, PaperPage } from "../../contracts/papers.ts";
import { appendAudit } from "../../store/audit-log.ts";
import { aboutPlaces } from "../../store/places.ts";

export interface Filed {
  id: string;
  title: string;
  date: string | null;
  matter_id: string;
  client_id: string;
  file_id: string | null;
  file: PaperFile | null;
}

/** A hidden one gives the same error as one that never was. */
export async function findDocument({ tx }: Session, id: string): Promise<Filed> {
  const [found] = await tx.rows<Filed>(sql`
    select d.id, d.title, d.date, d.matter_id, m.client_id, d.file_id,
      (select to_jsonb(f) from (
        select name, size, digest as sha256, reading, pages, pages_done, ocr_pages, illegible_pages
        from paper_files where id = d.file_id) f) as file
    from documents d join matters m on m.id = d.matter_id where d.id = ${id}::text`);
  if (!found) throw new AtlasError("not_found", "There is no such document.");
  return found;
}

/** `deed` goes before the title: "Downloaded". */
export const recordAccess = ({ tx, authority }: Session, filed: Filed, action: string, deed: string): Promise<void> =>
  appendAudit(tx, authority, [
    {
      action,
      outcome: "executed",
      detail: { summary: `${deed} ${quote(filed.title)}` },
      record_ids: [filed.id],
      record_types: ["documents"],
      ...aboutPlaces([filed]),
    },
  ]);

export async function openPage(session: Session, id: string, asked: string): Promise<PaperPage> {
  const filed = await findDocument(session, id);
  const page = /^\d{1,6}$/.test(asked) ? Number(asked) : 0;
  if (page < 1 || page > (filed.file?.pages_done ?? 0))
    throw new AtlasError("not_found", "This document has no such page, or it has not been read yet.");
  const rows = await session.tx.rows<{ text: string; is_ocr: boolean }>(
    sql`select text, is_ocr from paper_passages where file_id = ${filed.file_id} and page = ${page} order by place`,
  );
  await recordAccess(session, filed, "open", `Opened page ${page} of`);
  return { page, is_ocr: rows.some(({ is_ocr }) => is_ocr), passages: rows.map(({ text }) => text) };
}

export async function startDownload(session: Session, id: string): Promise<PaperFile & { id: string }> {
  const filed = await findDocument(session, id);
  if (!filed.file || !filed.file_id) throw new AtlasError("not_found", "This document has no file.");
  await recordAccess(session, filed, "download", "Downloaded");
  return { ...filed.file, id: filed.file_id };
}
