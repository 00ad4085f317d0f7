import sql, { raw, type Sql } from "sql-template-tag";
import { MAX_CHOICES, MAX_GROUPS, PAGE_SIZE } from "../../src/contracts/limits.ts";
import { FIRM_ID, RARE_DESK, RARE_WORD, TODAY } from "./firm.ts";

/** How a statement reaches the text indexes, which is all that has to differ once policies apply. */
export interface Search {
  matches(table: string, alias: string, query: Sql): Sql;
  near(word: string): Sql;
}

export const DIRECT: Search = {
  matches: (_, alias, query) => sql`${raw(alias)}.words @@ ${query}::text::tsquery`,
  near: (word) => sql`select word from spellings where firm_id = ${FIRM} and key in (select spelling_keys(${word}))`,
};

export const UNDER_POLICIES: Search = {
  matches: (table, alias, query) =>
    sql`${raw(alias)}.id = any(array(select id from search_ids(array[${table}::text], array[${query}::text::tsquery])))`,
  near: (word) => sql`select word from known_words('{}', array[${word}::text])`,
};

export interface Question {
  name: string;
  message: string;
  /** Whether it concerns the same few records in a firm of any size. */
  isSelective: boolean;
  /** The first release cannot answer it. */
  isNew?: boolean;
  /** One statement that reads all that the answer shows. Each row has an `id`, and the number of all as `count`. */
  byHand(search: Search): Sql;
}

const FIRM = raw(String(FIRM_ID));
const words = (...all: string[]): string => all.map((word) => `${FIRM_ID}w${word}`).join(" & ");

const OWED = raw("i.amount - i.paid_amount - i.received - i.tds");
const IS_UNPAID = sql`i.firm_id = ${FIRM} and i.cancelled_on is null and ${OWED} > 0`;

const clientsMatching = (search: Search, query: Sql): Sql => sql`
  select c.id, c.name, c.kind, c.city, count(*) over () from clients c
  where c.firm_id = ${FIRM} and ${search.matches("clients", "c", query)} order by c.name limit ${MAX_CHOICES}`;

export const QUESTIONS: Question[] = [
  {
    name: "one client's count",
    message: "how many matters for Acme Corp?",
    isSelective: true,
    byHand: (search) => sql`
      select m.id, m.number, m.title, m.status, m.court, c.name as client, u.name, count(*) over () from clients c
      join matters m on m.firm_id = c.firm_id and m.client_id = c.id
      left join users u on u.firm_id = m.firm_id and u.id = m.responsible_id
      where c.firm_id = ${FIRM} and ${search.matches("clients", "c", sql`${words("acme", "corp")}`)}
      order by natural_order(m.number) limit ${PAGE_SIZE}`,
  },
  {
    name: "an ambiguous name",
    message: "matters for Sharma",
    isSelective: true,
    byHand: (search) => clientsMatching(search, sql`${words("sharma")}`),
  },
  {
    name: "a misspelt name",
    message: "matters for Blufin",
    isSelective: true,
    byHand: (search) =>
      clientsMatching(search, sql`(select string_agg('${FIRM}w' || word, ' | ') from (${search.near("blufin")}) near)`),
  },
  {
    name: "a note search",
    message: `notes mentioning ${RARE_WORD}`,
    isSelective: true,
    byHand: (search) => sql`
      select n.id, n.written_on, n.body, m.number, m.title, m.client_id, u.name, count(*) over () from notes n
      join matters m on m.firm_id = n.firm_id and m.id = n.matter_id
      left join users u on u.firm_id = n.firm_id and u.id = n.author_id
      where n.firm_id = ${FIRM} and ${search.matches("notes", "n", sql`${words(RARE_WORD)}`)}
      order by n.written_on desc, n.id limit ${PAGE_SIZE}`,
  },
  {
    name: "a week's cause list",
    message: "cause list for next week",
    isSelective: false,
    byHand() {
      const week = sql`from hearings where firm_id = ${FIRM} and date between ${"2026-07-20"} and ${"2026-07-26"}`;
      return sql`
        select h.id, h.date, h.time, h.purpose, h.outcome, m.number, m.title, m.court, m.client_id, u.name,
          (select count(*) ${week})
        from (select * ${week} order by date, time, id limit ${PAGE_SIZE}) h
        join matters m on m.firm_id = h.firm_id and m.id = h.matter_id
        left join users u on u.firm_id = h.firm_id and u.id = h.counsel_id
        order by h.date, h.time, h.id`;
    },
  },
  {
    name: "dues by client",
    message: "dues by client",
    isSelective: false,
    byHand: () => sql`
      select c.id, c.name, due, total, count, clients from (
        select m.client_id, sum(${OWED}) as due, sum(sum(${OWED})) over () as total,
          sum(count(*)) over () as count, count(*) over () as clients
        from invoices i join matters m on m.firm_id = i.firm_id and m.id = i.matter_id
        where ${IS_UNPAID}
        group by 1 order by 2 desc, 1 limit ${MAX_GROUPS}) dues
      join clients c on c.firm_id = ${FIRM} and c.id = client_id order by due desc, c.id`,
  },
  {
    name: "ageing",
    message: "ageing of dues",
    isSelective: false,
    isNew: true,
    byHand() {
      const age = raw(`date '${TODAY}' - i.issued_on`);
      return sql`
        select case when ${age} <= 30 then '0-30' when ${age} <= 60 then '31-60' when ${age} <= 90 then '61-90'
            else 'over 90' end as id, sum(${OWED}) as due, sum(count(*)) over () as count
        from invoices i where ${IS_UNPAID} group by 1 order by 1`;
    },
  },
  {
    name: "an own field",
    message: `matters on the ${RARE_DESK} desk`,
    isSelective: false,
    isNew: true,
    byHand: () => sql`
      select m.id, m.number, m.title, m.status, m.court, m.client_id, u.name, m.count from (
        select *, count(*) over () from matters where firm_id = ${FIRM} and own ->> 'own_desk' = ${RARE_DESK}
        order by natural_order(number) limit ${PAGE_SIZE}) m
      left join users u on u.firm_id = m.firm_id and u.id = m.responsible_id order by natural_order(m.number)`,
  },
];
