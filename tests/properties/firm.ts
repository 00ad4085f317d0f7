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
  text: ["Amber", "Birch", "Cedar", "Flint", "Maple"],
  date: "2025-03-31 2025-04-01 2025-12-31 2026-01-01 2026-03-31 2026-04-01 2026-07-12 2026-07-13 2026-07-14 2026-07-15 2026-07-16 2026-09-30".split(
    " ",
  ),
  time: ["09:00", "10:30", "14:00"],
  money: ["0", "0.10", "0.20", "999.99", "1000", "250000.50"],
  number: ["0", "1", "2", "3", "105"],
};

const one = (pool: string[]) => fc.constantFrom(...pool);
const maybe = (value) => fc.option(value, { freq: 5 });
const words = fc.shuffledSubarray(POOLS.text, { minLength: 1, maxLength: 3 }).map((some) => some.join(" "));
const [user, day, money] = [POOLS.user, POOLS.date, POOLS.money].map(one);
// The last few clients have no matter, and the last few matters have nothing on them.
const client_id = one(POOLS.client.slice(0, -2));
const matter_id = one(POOLS.matter.slice(0, -4));

const rows = (keys: string[], shape) =>
  fc
    .sample(fc.record(shape), { seed: seed + keys.length, numRuns: keys.length, unbiased: true })
    .map((row, at) => ({ id: keys[at], ...row }));
const numbered = (some) => some.map((row) => ({ ...row, number: `N${row.id.slice(1)}` }));

export const FIRM = {
  users: POOLS.user.map((id, at) => ({ id, name: `${POOLS.text[at]} Rao`, role: ROLES[at] })),
  clients: rows(POOLS.client, {
    name: words,
    kind: maybe(one(["company", "individual"])),
    city: maybe(one(POOLS.city)),
    email: maybe(words),
    phone: maybe(words),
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
    outcome: maybe(one(["adjourned", "heard"])),
  }),
  tasks: rows(ids("t", 50), {
    matter_id,
    title: words,
    assignee_id: maybe(user),
    due_on: maybe(day),
    status: one(["open", "done"]),
    priority: one(["low", "normal", "high"]),
  }),
  invoices: numbered(
    rows(POOLS.invoice, { matter_id, issued_on: maybe(day), due_on: maybe(day), amount: money, paid_amount: money }),
  ),
  notes: rows(ids("n", 40), { matter_id, author_id: maybe(user), written_on: maybe(day), body: words }),
};
