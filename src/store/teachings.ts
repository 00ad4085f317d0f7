import sql, { empty } from "sql-template-tag";
import { type StoredTeaching, waysToSay } from "../contracts/teaching.ts";
import { nameWords } from "../language/words.ts";
import { jsonb, KEEP_PLAN, type Transaction } from "./database.ts";

/** Whoever they are hidden from. Given `words`, only those with a wording that starts with one of them. */
export const readTeachings = (tx: Transaction, words?: string[]): Promise<StoredTeaching[]> =>
  tx.rows(
    sql`
    select id, kind, title, wordings, meaning, needs from teachings
    ${words ? sql`where openers && ${words}::text[]` : empty} order by lower(title), id`,
    KEEP_PLAN,
  );

/** One that is there already stays as it is. */
export async function insertTeaching(tx: Transaction, teaching: StoredTeaching): Promise<void> {
  const { id, kind, title, wordings, meaning, needs } = teaching;
  const openers = waysToSay(teaching).flatMap((wording) => nameWords(wording).slice(0, 1));
  await tx.rows(sql`
    insert into teachings (firm_id, id, kind, title, wordings, meaning, needs, openers)
    values (current_firm(), ${id}, ${kind}, ${title}, ${wordings}::text[], ${meaning}, ${jsonb(needs)}, ${openers}::text[])
    on conflict do nothing`);
}

export async function deleteTeaching(tx: Transaction, id: string): Promise<void> {
  await tx.rows(sql`delete from teachings where id = ${id}`);
}
