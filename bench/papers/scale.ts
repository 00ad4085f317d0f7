import sql from "sql-template-tag";
import { NOTES } from "../../src/practice/demo/phrases.ts";
import type { Database } from "../../src/store/database.ts";
import { FIRM_ID, generateFirm } from "../turns/firm.ts";
import type { Goal } from "../turns/report.ts";
import { medians, timed } from "../turns/timing.ts";
import { askPapers } from "./shelf.ts";

const MATTER = { documents: 5, pages: 20, passages: 4 };
const PAGES_A_MATTER = MATTER.documents * MATTER.pages;
/** The generated firm needs this many, though only some have papers. */
const FEWEST_MATTERS = 500;
const QUESTION = "what does the order say about the surveyor's report on damages?";
const ASKER = { firmId: FIRM_ID, userId: "u-50" };

/** Every matter's papers use the same words, which is the worst case for an index of words. */
async function fill(db: Database, pages: number): Promise<void> {
  const matters = pages / PAGES_A_MATTER;
  await generateFirm(db, Math.max(matters, FEWEST_MATTERS));
  const each = sql`generate_series(0, ${matters * MATTER.documents}::integer - 1) i`;
  const file = sql`md5(i::text)::uuid`;
  const sentence = (step: number) =>
    sql`(${NOTES}::text[])[1 + (i + page * ${step}::integer + place * place) % ${NOTES.length}]`;
  await db.asOwner(async (tx) => {
    await tx.rows(sql`
      insert into paper_files (firm_id, id, name, size, digest, reading, pages, pages_done, passages)
      select ${FIRM_ID}, ${file}, 'paper.pdf', 0, i, 'read', ${MATTER.pages}, ${MATTER.pages}, ${MATTER.pages * MATTER.passages}
      from ${each}`);
    await tx.rows(sql`
      insert into documents (firm_id, id, matter_id, title, file_id)
      select ${FIRM_ID}, 'd-' || i, 'm-' || i / ${MATTER.documents}, 'Order ' || i, ${file} from ${each}`);
    await tx.rows(sql`
      insert into paper_passages (firm_id, file_id, page, place, is_ocr, text)
      select ${FIRM_ID}, ${file}, page, place, false, concat_ws(' ', ${sentence(1)}, ${sentence(3)}, ${sentence(7)})
      from ${each}, generate_series(1, ${MATTER.pages}::integer) page, generate_series(1, ${MATTER.passages}::integer) place`);
    await tx.script("analyze");
  });
}

export async function searchGrowth(open: () => Promise<Database>, sizes: number[], seconds: number): Promise<Goal[]> {
  const stores: Database[] = [];
  for (const pages of sizes) {
    const db = await open();
    await fill(db, pages);
    stores.push(db);
  }
  async function search(db: Database, matter_id?: string): Promise<void> {
    const { quotes } = await askPapers(db, ASKER, { about: QUESTION, matter_id });
    if (!quotes.some(({ record }) => record === "documents")) throw new Error("The search found no paper");
  }
  const time = (matter?: string) =>
    medians(
      stores.map((db) => () => timed(() => search(db, matter))),
      seconds,
    );
  const said = (times: number[]): string => times.map((one) => `${one.toFixed(0)} ms`).join(" and ");
  const pages = sizes.map((size) => size.toLocaleString("en")).join(" and ");
  const within = await time("m-3");
  const growth = (within.at(-1) ?? Number.NaN) / (within[0] ?? Number.NaN);
  return [
    [
      `a search within a matter, at ${pages} pages`,
      "≤ 1.5 ×",
      `${said(within)}, ${growth.toFixed(2)} ×`,
      growth <= 1.5,
    ],
    ["the same search across the firm", "none", said(await time()), true],
  ];
}
