import sql, { type Sql } from "sql-template-tag";
import { jsonb, type Transaction } from "../../store/database.ts";
import type { ReadPage } from "./read/main.ts";
import type { InTransaction } from "./store.ts";

/** A reader renews its hold on a file as it works. After a crash, another takes the file up once the hold lapses. */
export const HOLD_SECONDS = 30;

export interface Claimed {
  id: string;
  name: string;
  size: number;
  pages: number | null;
  pages_done: number;
  attempts: number;
}

/** One reader's right to one file. Once another has taken it, or the file has gone, it changes nothing. */
export class Hold {
  constructor(
    readonly within: InTransaction,
    private readonly id: string,
    private readonly claimant: string,
  ) {}

  set<Row>(changes: Sql, andThen?: (tx: Transaction) => Promise<unknown>): Promise<Row | undefined> {
    return this.within(async (tx) => {
      const [file] = await tx.rows<Row>(
        sql`update paper_files set ${changes} where id = ${this.id} and reader = ${this.claimant} returning *`,
      );
      if (file) await andThen?.(tx);
      return file;
    });
  }

  renew(): Promise<Claimed | undefined> {
    return this.set(sql`held_until = now() + ${HOLD_SECONDS}::integer * interval '1 second'`);
  }

  /** The pages and the place to go on from are saved together. */
  save(pages: (ReadPage & { page: number })[], count: number): Promise<Claimed | undefined> {
    const rows = pages.flatMap(({ page, passages, isOcr }) =>
      passages.map((text, at) => ({ page, place: at + 1, is_ocr: isOcr, text })),
    );
    const illegible = pages.flatMap(({ page, isIllegible }) => (isIllegible ? page : []));
    return this.set(
      sql`pages = ${count}, pages_done = pages_done + ${pages.length}, passages = passages + ${rows.length},
        ocr_pages = ocr_pages + ${pages.filter(({ isOcr }) => isOcr).length},
        illegible_pages = illegible_pages || ${illegible}::integer[],
        attempts = case when ${pages.length}::integer = 0 then attempts else 1 end`,
      (tx) =>
        tx.rows(sql`
          insert into paper_passages (firm_id, file_id, page, place, is_ocr, text)
          select current_firm(), ${this.id}, p.*
          from jsonb_to_recordset(${jsonb(rows)}) p (page integer, place integer, is_ocr boolean, text text)`),
    );
  }
}
