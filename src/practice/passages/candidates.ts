import sql from "sql-template-tag";
import { lexeme } from "../../broker/names/lexemes.ts";
import type { Session } from "../../broker/session.ts";
import { toPassages } from "../../files/papers/passages.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { jsonb } from "../../store/database.ts";
import type { Term } from "./question.ts";
import type { Counts, Passage } from "./rank.ts";
import type { Quote } from "./tool.ts";
import type { Way } from "./ways.ts";
import { spellingsOf } from "./words.ts";

/** The database picks this many by the words that they hold, and `rank` then reads them. */
const MOST_CANDIDATES = 200;

export type Candidate = Quote & Passage & { number: string };

export interface Place {
  record: string;
  id: string;
  page: number;
  place: number;
}

/** Null for no narrowing. */
export interface Scope {
  matters: string[] | null;
  documents: string[] | null;
}

/** The index knows no order of words, so this finds more than the way itself does. */
function queryFor(firmId: number, { words }: Way): string {
  const telling = words.filter((word) => !isFunctionWord(word));
  const clauses = (telling.length > 1 ? telling : words.filter((word) => word !== "and")).map((word) => {
    const { prefix, forms } = spellingsOf(word);
    const exact = forms.map((form) => lexeme(firmId, "w", form));
    return `(${[...(prefix ? [`${lexeme(firmId, "w", prefix)}:*`] : []), ...exact].join(" | ")})`;
  });
  return `(${clauses.join(" & ")})`;
}

export async function candidatesFor(session: Session, terms: Term[], scope: Scope): Promise<[Candidate[], Counts]> {
  const ways = terms.flatMap((term, number) =>
    term.ways.map((way) => ({ way, number, weight: way.weight * term.weight * (term.role === "subject" ? 1 : 0.3) })),
  );
  const queries = ways.map(({ way }) => queryFor(session.authority.firmId, way));
  const [row] = await session.tx.rows<{ found: { total: number; holding: number[]; best: Place[] } }>(sql`
    select find_passages(${queries}::text[]::tsquery[], ${ways.map(({ number }) => number)}::integer[],
      ${ways.map(({ weight }) => weight)}::real[], ${queries.join(" | ")}::text::tsquery,
      ${scope.matters}::text[], ${scope.documents}::text[], ${MOST_CANDIDATES}) as found`);
  const { total = 0, holding = [], best = [] } = row?.found ?? {};
  const counts = new Map(ways.map(({ way }, at) => [way, holding[at] ?? 0]));
  return [await passagesAt(session, best), { total, holding: (way) => counts.get(way) ?? 0 }];
}

/** Read under the caller's own policies, the latest first. A long note is cut as a page is. */
export async function passagesAt({ tx }: Session, places: Place[]): Promise<Candidate[]> {
  const rows = await tx.rows<Candidate>(sql`
    select b.record, b.id, b.page, b.place as passage, f.title, f.date, f.text, f.is_ocr, m.number,
      concat_ws(' · ', m.number, m.title) as matter,
      coalesce(f.title, case b.record when 'notes' then 'note' else 'proceedings' end) as source
    from jsonb_to_recordset(${jsonb(places)}) b (record text, id text, page integer, place integer),
      lateral (
        select d.matter_id, d.title, d.date, p.text, p.is_ocr from documents d, lateral (
            select text, is_ocr from paper_passages where (file_id, page, place) = (d.file_id, b.page, b.place) offset 0) p
          where b.record = 'documents' and d.id = b.id collate "C"
        union all select matter_id, null, written_on, body, false from notes where b.record = 'notes' and id = b.id collate "C"
        union all select matter_id, null, date, proceedings, false from hearings where b.record = 'hearings' and id = b.id collate "C"
        offset 0) f,
      lateral (select number, title from matters where id = f.matter_id offset 0) m
    order by f.date desc nulls last, b.record, b.id, b.page, b.place`);
  return rows.flatMap((row) =>
    (row.record === "documents" ? [row.text] : toPassages(row.text)).map((text, at) => ({
      ...row,
      paper: `${row.record} ${row.id} ${row.page}`,
      place: row.passage + at,
      isPlain: row.record !== "documents",
      text: text.replace(/\s+/g, " ").trim(),
    })),
  );
}
