import sql, { raw, type Sql } from "sql-template-tag";
import { CLIENTS } from "../../src/practice/demo/people.ts";
import { AREAS, COURTS, NOTES, OPPONENTS, PURPOSES, TIMES } from "../../src/practice/demo/phrases.ts";
import type { Database } from "../../src/store/database.ts";

export const FIRM_ID = 1;
export const USERS = 100;
export const NOW = "2026-07-15T06:30:00Z";
/** In twelve notes, whatever the firm's size. */
export const RARE_WORD = "demurrage";

const SYLLABLES = "ka ri mo na ve shu ta lo gin dra pe su ban chi ja vo mal te ru an".split(" ");
const TRADES = ["Exports", "Pvt. Ltd.", "& Sons", "Industries", "Textiles", "Holdings", "LLP"];
const COURT_NAMES = Object.values(COURTS).flatMap((courts) => courts.map(([court]) => court));
const KNOWN_CLIENTS = CLIENTS.map(({ client }) => client.name);

const pick = (items: string[], index: string): Sql => sql`(${items}::text[])[1 + (${raw(index)}) % ${items.length}]`;
const each = (count: number): Sql => sql`generate_series(0, ${count}::integer - 1) i`;
/** Spread evenly over seven years, the last half-year of which is still to come. */
const DAY = raw("date '2020-01-01' + (i::bigint * 7919 % 2557)::integer");
const user = (index: string): Sql => raw(`'u-' || (${index}) % ${USERS}`);
/** One of 160,000, so that the search indexes grow as a real firm's do. */
const WORD = sql`initcap(${pick(SYLLABLES, "i")} || ${pick(SYLLABLES, "i / 20")} || ${pick(SYLLABLES, "i / 400")} || ${pick(SYLLABLES, "i / 8000")})`;

/** The statement that fills each table. The first clients are the sample firm's, so that questions can name them. */
function contents(matters: number): Record<string, Sql> {
  const clients = Math.ceil(matters / 5);
  return {
    users: sql`(firm_id, id, name, email, role)
      select ${FIRM_ID}, ${user("i")}, ${WORD} || ' Rao', 'user' || i || '@bench.example', 'partner' from ${each(USERS)}`,
    clients: sql`(firm_id, id, name, kind, city)
      select ${FIRM_ID}, 'c-' || i, coalesce((${KNOWN_CLIENTS}::text[])[i + 1], ${WORD} || ' ' || ${pick(TRADES, "i")}),
        'company', ${pick(Object.keys(COURTS), "i")} from ${each(clients)}`,
    matters: sql`(firm_id, id, number, title, client_id, status, practice_area, court, case_number, opposing_party,
        responsible_id, opened_on, restricted)
      select ${FIRM_ID}, 'm-' || i, 'B-' || i, c.name || ' v. ' || ${pick(OPPONENTS, "i")}, c.id,
        ${pick(["open", "open", "closed"], "i")}, ${pick(AREAS, "i")}, ${pick(COURT_NAMES, "i")}, 'CS ' || i || '/2025',
        ${pick(OPPONENTS, "i")}, ${user("i / 7")}, ${DAY}, i % 100 = 99
      from ${each(matters)} join clients c on c.id = 'c-' || i % ${clients} order by i`,
    matter_team: sql`(firm_id, matter_id, user_id)
      select ${FIRM_ID}, 'm-' || i, ${user("i / 100 + place * 37")} from ${each(matters)}, generate_series(0, 1) place`,
    walls: sql`(firm_id, user_id, client_id, matter_id)
      select ${FIRM_ID}, ${user("i / 10")}, case when i % 2 = 0 then 'c-' || 25 + i % ${clients - 25} end,
        case when i % 2 = 1 then 'm-' || 25 + i % ${clients - 25} end from ${each(USERS * 10)}`,
    hearings: sql`(firm_id, id, matter_id, date, time, purpose, counsel_id)
      select ${FIRM_ID}, 'h-' || i, 'm-' || i / 5, ${DAY}, nullif(${pick(TIMES, "i / 3")}, ''), ${pick(PURPOSES, "i")},
        ${user("i / 3")} from ${each(matters * 5)}`,
    invoices: sql`(firm_id, id, matter_id, number, issued_on, due_on, amount, paid_amount)
      select ${FIRM_ID}, 'i-' || i, 'm-' || i / 2, 'INV/' || i, ${DAY}, ${DAY} + 30, amount, case i % 3 when 0 then 0 else amount end
      from ${each(matters * 2)}, lateral (select 10000 + i::bigint * 7919 % 90001 * 5 as amount) billed`,
    notes: sql`(firm_id, id, matter_id, author_id, written_on, body)
      select ${FIRM_ID}, 'n-' || i, 'm-' || i / 2, ${user("i")}, ${DAY}, ${pick(NOTES, "i")} || ' Ask ' || ${WORD}
        || case when i < 120 and i % 10 = 0 then ${` about the ${RARE_WORD}.`} else '.' end from ${each(matters * 2)}`,
  };
}

/**
 * Fills an empty store. Each matter has five hearings, two invoices, two notes and a team of two; a client has five
 * matters; one matter in a hundred is restricted; and each user is behind ten walls.
 */
export function generateFirm(db: Database, matters: number): Promise<void> {
  return db.asOwner(async (tx) => {
    await tx.rows(
      sql`insert into firms (id, slug, name) overriding system value values (${FIRM_ID}, 'bench', 'Bench')`,
    );
    for (const [table, rows] of Object.entries(contents(matters))) {
      await tx.rows(sql`insert into ${raw(table)} ${rows}`);
      await tx.script(`analyze ${table}`);
    }
  });
}
