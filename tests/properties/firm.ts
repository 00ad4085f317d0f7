import fc from "fast-check";
import { seed } from "./runs.ts";

// A generated firm. Its values come from small pools, so that filters match, figures tie and bounds are met exactly.

const ids = (prefix: string, count: number) => Array.from({ length: count }, (_, at) => `${prefix}${at + 10}`);
const ROLES = ["partner", "partner", "accounts", "associate", "admin"];

export const POOLS = {
  user: ids("u", ROLES.length),
  client: ids("c", 10),
  matter: ids("m", 36),
  invoice: ids("i", 60),
  city: ["Agra", "Kochi", "Pune"],
  court: ["Bombay High Court", "Delhi High Court", "Supreme Court"],
  practice_area: ["Banking", "Labour", "Tax"],
  purpose: ["Admission", "Evidence"],
  side: ["Intervenor", "Plaintiff", "Respondent"],
  category: ["Amber", "Birch", "Cedar"],
  text: ["Amber", "Birch", "Cedar", "Flint", "Maple"],
  date: "2025-03-31 2025-04-01 2025-12-31 2026-01-01 2026-03-31 2026-04-01 2026-07-12 2026-07-13 2026-07-14 2026-07-15 2026-07-16 2026-09-30".split(
    " ",
  ),
  time: ["09:00", "10:30", "14:00"],
  money: ["0", "0.10", "0.20", "999.99", "1000", "250000.50"],
  number: ["0", "1", "1.5", "2", "3", "105"],
};

const one = (pool: string[]) => fc.constantFrom(...pool);
const maybe = (value) => fc.option(value, { freq: 5 });
const words = fc.shuffledSubarray(POOLS.text, { minLength: 1, maxLength: 3 }).map((some) => some.join(" "));
const [user, day, money, number, category] = ["user", "date", "money", "number", "category"].map((name) =>
  one(POOLS[name]),
);
const invoice_id = one(POOLS.invoice.slice(0, 40));
// The last few clients have no matter, and the last few matters have nothing on them.
const client_id = one(POOLS.client.slice(0, -2));
const matter_id = one(POOLS.matter.slice(0, -4));

const rows = (keys: string[], shape) =>
  fc
    .sample(fc.record(shape), { seed: seed + keys.length, numRuns: keys.length, unbiased: true })
    .map((row, at) => ({ id: keys[at], ...row }));
const numbered = (some) => some.map((row) => ({ ...row, number: `N${row.id.slice(1)}` }));

const BUILT_IN = {
  users: POOLS.user.map((id, at) => ({ id, name: `${POOLS.text[at]} Rao`, role: ROLES[at] })),
  clients: rows(POOLS.client, {
    name: words,
    kind: maybe(one(["company", "individual"])),
    city: maybe(one(POOLS.city)),
    email: maybe(words),
    phone: maybe(words),
    contact_person: maybe(words),
  }),
  matters: numbered(
    rows(POOLS.matter, {
      title: words,
      client_id,
      status: one(["open", "open", "on_hold", "closed"]),
      practice_area: maybe(one(POOLS.practice_area)),
      court: maybe(one(POOLS.court)),
      case_number: maybe(one(["A1", "B2"])),
      opposing_party: maybe(words),
      responsible_id: maybe(user),
      opened_on: maybe(day),
      closed_on: maybe(day),
      restricted: fc.constantFrom(false, false, false, true),
      cnr: maybe(one(["A1", "B2"])),
      judge: maybe(category),
      stage: maybe(category),
      side: maybe(one(POOLS.side)),
      opposing_counsel: maybe(category),
      result: maybe(category),
    }),
  ),
  matter_team: rows(POOLS.matter, { team: fc.subarray(POOLS.user, { maxLength: 3 }) }).flatMap(({ id, team }) =>
    team.map((user_id) => ({ matter_id: id, user_id })),
  ),
  walls: POOLS.user.slice(1).flatMap((user_id, at) => [
    { user_id, client_id: POOLS.client[at], matter_id: null },
    { user_id, client_id: null, matter_id: POOLS.matter[at] },
  ]),
  hearings: rows(ids("h", 70), {
    matter_id,
    date: day,
    time: maybe(one(POOLS.time)),
    purpose: maybe(one(POOLS.purpose)),
    counsel_id: maybe(user),
    outcome: maybe(one(["adjourned", "heard", "part heard"])),
    court_hall: maybe(one(["A1", "B2"])),
    item_no: maybe(one(["A1", "B2"])),
    proceedings: maybe(words),
    judge: fc.option(category, { freq: 2 }),
  }),
  tasks: rows(ids("t", 50), {
    matter_id: maybe(matter_id),
    title: words,
    assignee_id: maybe(user),
    due_on: maybe(day),
    status: one(["open", "done"]),
    priority: one(["low", "normal", "high"]),
    type: maybe(one(["limitation", "filing"])),
    done_on: maybe(day),
    author_id: user,
    due_working: maybe(words),
    tied_hearing_on: maybe(day),
  }),
  invoices: numbered(
    rows(POOLS.invoice, {
      matter_id,
      issued_on: maybe(day),
      due_on: maybe(day),
      amount: money,
      paid_amount: money,
      fee_description: maybe(words),
    }),
  ).map((invoice, at) => ({
    ...invoice,
    // The last few have nothing on them, and are cancelled.
    ...(at < 54
      ? { cancelled_on: null, cancelled_because: null }
      : { cancelled_on: POOLS.date[at - 54], cancelled_because: POOLS.text[at % 5], paid_amount: "0" }),
  })),
  notes: rows(ids("n", 40), { matter_id, author_id: maybe(user), written_on: maybe(day), body: words }),
  documents: rows(ids("d", 25), { matter_id, title: words, date: maybe(day) }),
  payments: rows(ids("p", 30), { invoice_id, received_on: day, amount: money, tds: money, mode: maybe(category) }),
  time_entries: rows(ids("w", 45), {
    matter_id,
    user_id: maybe(user),
    date: day,
    hours: number,
    narrative: maybe(words),
    billable: fc.boolean(),
    rate: maybe(money),
    invoice_id: maybe(invoice_id),
  }),
  expenses: rows(ids("e", 35), {
    matter_id,
    date: day,
    head: maybe(category),
    amount: money,
    invoice_id: maybe(invoice_id),
  }),
};

const OWN_VALUES = { text: words, category, number, money, date: day, yes_no: one(["true", "false"]), colleague: user };

/** The firm, with records of its own types, and with a value or null under the name of each of its own fields. */
export function firmWith(own) {
  const ofOwnTypes = own.types.map(({ name, parent }, at) => [
    name,
    // The types share their ids, as two sheets may.
    rows(ids("o", 20 + at), parent === "clients" ? { client_id } : { matter_id }),
  ]);
  const tables = Object.entries({ ...BUILT_IN, ...Object.fromEntries(ofOwnTypes) }).map(([name, some]) => {
    const fields = own.fields.filter(({ record }) => record === name);
    if (fields.length === 0) return [name, some];
    const shape = Object.fromEntries(fields.map((field) => [field.name, maybe(OWN_VALUES[field.type])]));
    const values = rows(
      some.map(({ id }) => id),
      shape,
    );
    return [name, some.map((row, at) => ({ ...row, ...values[at] }))];
  });
  return Object.fromEntries(tables);
}
