import sql, { raw, type Sql } from "sql-template-tag";
import type { Transaction } from "../../store/database.ts";

/** For the document `d`: its title says that it is a court's order, or a line of its first pages does. */
const IS_ORDER = raw(String.raw`(
  d.title ~* '(?<!(purchase|work|supply|assessment|draft) )\m(orders?|judge?ments?|decree)\M' and d.title !~* '\m(application|under order|appeal)\M'
  or exists (select from paper_passages p where p.file_id = d.file_id and p.page <= 2
             and p.text ~ '(?n)^(O ?R ?D ?E ?R|J ?U ?D ?G ?E? ?M ?E ?N ?T)$'))`);

export interface Order {
  id: string;
  matter_id: string;
  title: string;
  date: string;
}

/** The orders of the last day, or the first, that has any. `matters` selects ids. One with no date is neither. */
export async function ordersAt(tx: Transaction, matters: Sql, end: "last" | "first"): Promise<Order[]> {
  const direction = raw(end === "last" ? "desc" : "asc");
  const orders = await tx.rows<Order>(sql`
    select id, matter_id, title, date
    from (select * from documents where matter_id in (${matters}) and date is not null order by date ${direction} offset 0) d
    where ${IS_ORDER} order by date ${direction} fetch first 1 rows with ties`);
  return orders.sort((one, other) => one.id.localeCompare(other.id));
}

/** `like` is a date with `_` for any digit. */
export const ordersDated = (tx: Transaction, matters: Sql, like: string): Promise<Order[]> =>
  tx.rows<Order>(sql`
    select id, matter_id, title, date from documents d
    where matter_id in (${matters}) and to_char(date, 'YYYY-MM-DD') like ${like} and ${IS_ORDER} order by date desc, id`);
