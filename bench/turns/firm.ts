import sql, { join, raw, type Sql } from "sql-template-tag";
import type { OwnField, OwnFieldType, OwnSchema } from "../../src/contracts/own.ts";
import { CLIENTS } from "../../src/practice/demo/people.ts";
import { AREAS, COURTS, NOTES, OPPONENTS, PURPOSES, TIMES } from "../../src/practice/demo/phrases.ts";
import { type Database, jsonb } from "../../src/store/database.ts";

export const FIRM_ID = 1;
export const USERS = 100;
export const TODAY = "2026-07-15";
export const NOW = `${TODAY}T06:30:00Z`;
/** In twelve notes, whatever the firm's size. */
export const RARE_WORD = "demurrage";
export const RARE_DESK = "Admiralty";

const SYLLABLES = "ka ri mo na ve shu ta lo gin dra pe su ban chi ja vo mal te ru an".split(" ");
const TRADES = ["Exports", "Pvt. Ltd.", "& Sons", "Industries", "Textiles", "Holdings", "LLP"];
const COURT_NAMES = Object.values(COURTS).flatMap((courts) => courts.map(([court]) => court));
const KNOWN_CLIENTS = CLIENTS.map(({ client }) => client.name);
const STAGES = ["Pleadings", "Evidence", "Cross-examination", "Final arguments", "Reserved", "Execution"];
const DESKS = ["Banking", "Energy", "Realty", "Media", "Aviation", "Mining"];

const PLAIN = { words: [], headings: [], hidden: false };
function ownField(record: string, label: string, type: OwnFieldType): OwnField {
  const name = `own_${label.toLowerCase().replaceAll(" ", "_")}`;
  return { ...PLAIN, name, record, label, type, guarded: type === "money" };
}

const OWN: OwnSchema = {
  types: [{ ...PLAIN, name: "own_copies", label: "Certified copies", singular: "certified copy", parent: "matters" }],
  fields: [
    ownField("clients", "Tier", "category"),
    ownField("matters", "Desk", "category"),
    ownField("matters", "Shelf mark", "text"),
    ownField("matters", "Claim value", "money"),
    ownField("own_copies", "Applied on", "date"),
    ownField("own_copies", "Urgency", "category"),
  ],
};

const pick = (items: string[], index: string): Sql => sql`(${items}::text[])[1 + (${raw(index)}) % ${items.length}]`;
const each = (count: number): Sql => sql`generate_series(0, ${Math.ceil(count)}::integer - 1) i`;
/** Spread evenly over seven years, the last half-year of which is still to come. */
const DAY = "date '2020-01-01' + (i::bigint * 7919 % 2557)::integer";
const user = (index: string): string => `'u-' || (${index}) % ${USERS}`;
/** One of 160,000, so that the search indexes grow as a real firm's do. */
const wordFor = (index: string): Sql =>
  sql`initcap(${join(
    [1, 20, 400, 8000].map((place) => pick(SYLLABLES, `(${index}) / ${place}`)),
    " || ",
  )})`;
const WORD = wordFor("i");
const BILLED = "(10000 + i::bigint * 7919 % 90001 * 5)";

/** Where a table's rows come from, and the SQL for each of their columns. */
type Rows = [from: Sql, columns: Record<string, Sql | string>];

/** The first clients are the sample firm's, so that questions can name them. */
function contents(matters: number): Record<string, Rows> {
  const clients = Math.ceil(matters / 5);
  const walled = `25 + i % ${clients - 25}`;
  return {
    own_schemas: [each(1), { declared: jsonb(OWN) }],
    users: [
      each(USERS),
      { id: user("i"), name: sql`${WORD} || ' Rao'`, email: "'user' || i || '@bench.example'", role: "'partner'" },
    ],
    clients: [
      each(clients),
      {
        id: "'c-' || i",
        name: sql`coalesce((${KNOWN_CLIENTS}::text[])[i + 1], ${WORD} || ' ' || ${pick(TRADES, "i")})`,
        kind: "'company'",
        city: pick(Object.keys(COURTS), "i"),
        own: sql`jsonb_build_object('own_tier', ${pick(["Platinum", "Silver", "Bronze"], "i")})`,
      },
    ],
    matters: [
      sql`${each(matters)} join clients c on c.id = 'c-' || i % ${clients} order by i`,
      {
        id: "'m-' || i",
        number: "'B-' || i",
        title: sql`c.name || ' v. ' || ${pick(OPPONENTS, "i")}`,
        client_id: "c.id",
        status: pick(["open", "open", "closed"], "i"),
        practice_area: pick(AREAS, "i"),
        court: pick(COURT_NAMES, "i"),
        case_number: "'CS ' || i || '/2025'",
        opposing_party: pick(OPPONENTS, "i"),
        responsible_id: user("i / 7"),
        opened_on: DAY,
        restricted: "i % 100 = 99",
        judge: sql`'Justice ' || ${wordFor("8421 + i % 40")}`,
        stage: pick(STAGES, "i"),
        side: pick(["Petitioner", "Respondent"], "i"),
        own: sql`jsonb_build_object('own_shelf_mark', 'R' || i % 500,
          'own_desk', case when i % 200 = 7 then ${RARE_DESK} else ${pick(DESKS, "i")} end)`,
      },
    ],
    matters_billing: [
      each(matters / 10),
      { id: "'m-' || i * 10", own: `jsonb_build_object('own_claim_value', (${BILLED} * 10)::text)` },
    ],
    matter_team: [
      sql`${each(matters)}, generate_series(0, 1) place`,
      { matter_id: "'m-' || i", user_id: user("i / 100 + place * 37") },
    ],
    walls: [
      each(USERS * 10),
      {
        user_id: user("i / 10"),
        client_id: `case when i % 2 = 0 then 'c-' || ${walled} end`,
        matter_id: `case when i % 2 = 1 then 'm-' || ${walled} end`,
      },
    ],
    hearings: [
      each(matters * 5),
      {
        id: "'h-' || i",
        matter_id: "'m-' || i / 5",
        date: DAY,
        time: sql`nullif(${pick(TIMES, "i / 3")}, '')`,
        purpose: pick(PURPOSES, "i"),
        counsel_id: user("i / 3"),
      },
    ],
    invoices: [
      each(matters * 2),
      {
        id: "'i-' || i",
        matter_id: "'m-' || i / 2",
        number: "'INV/' || i",
        issued_on: DAY,
        due_on: `${DAY} + 30`,
        amount: BILLED,
        paid_amount: `case i % 3 when 0 then 0 else ${BILLED} end`,
      },
    ],
    notes: [
      each(matters * 2),
      {
        id: "'n-' || i",
        matter_id: "'m-' || i / 2",
        author_id: user("i"),
        written_on: DAY,
        body: sql`${pick(NOTES, "i")} || ' Ask ' || ${WORD}
          || case when i < 120 and i % 10 = 0 then ${` about the ${RARE_WORD}.`} else '.' end`,
      },
    ],
    payments: [
      each(matters / 10),
      {
        id: "'p-' || i",
        invoice_id: "'i-' || i * 18",
        received_on: DAY,
        amount: "5000",
        mode: pick(["NEFT", "Cheque", "UPI"], "i"),
      },
    ],
    time_entries: [
      each(matters / 2),
      { id: "'t-' || i", matter_id: "'m-' || i * 2", user_id: user("i"), date: DAY, hours: "1 + i % 7 * 0.5" },
    ],
    expenses: [
      each(matters / 5),
      {
        id: "'e-' || i",
        matter_id: "'m-' || i * 5",
        date: DAY,
        head: pick(["Court fee", "Travel", "Photocopies", "Courier"], "i"),
        amount: "100 + i % 5000",
      },
    ],
    own_records: [
      each(matters / 10),
      {
        type: "'own_copies'",
        id: "'o-' || i",
        matter_id: "'m-' || i * 10",
        own: sql`jsonb_build_object('own_applied_on', ${raw(DAY)}, 'own_urgency', ${pick(["Ordinary", "Express"], "i")})`,
      },
    ],
  };
}

/**
 * Fills an empty store, as docs/performance.md describes. The store of an earlier release gets the same firm, less the
 * tables and columns that it lacks.
 */
export function generateFirm(db: Database, matters: number): Promise<void> {
  return db.asOwner(async (tx) => {
    await tx.rows(
      sql`insert into firms (id, slug, name) overriding system value values (${FIRM_ID}, 'bench', 'Bench')`,
    );
    for (const [table, [from, columns]] of Object.entries(contents(matters))) {
      const kept = await tx.rows<{ name: string }>(sql`
        select attname::text as name from pg_attribute
        where attrelid = to_regclass(${table}) and attname = any (${Object.keys(columns)}::text[])`);
      if (kept.length === 0) continue;
      const values = kept.map(({ name }) => columns[name]).map((one) => (typeof one === "string" ? raw(one) : one));
      await tx.rows(sql`
        insert into ${raw(table)} (firm_id, ${raw(kept.map(({ name }) => name).join(", "))})
        select ${FIRM_ID}, ${join(values)} from ${from}`);
      await tx.script(`analyze ${table}`);
    }
  });
}
