import fc from "fast-check";
import { expect, test } from "vitest";
import { addRole } from "../../src/access/admin/roles.ts";
import { changeUser } from "../../src/access/admin/users.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import { paperRows } from "../papers/support.ts";
import { addFirm, brokerOn, converse, insertRows } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { TODAY, USERS } from "../support/fixture.ts";
import { comparable } from "./comparable.ts";
import { answerable } from "./questions.ts";
import { runs, seed } from "./runs.ts";

const db = useDatabase();

// Each pool holds what the asker can see already, what is near to that, and what only hidden records will have.
const NAMES = [
  "Acme Corp",
  "Acme",
  "Acme Corp Holdings",
  "Acne Corp",
  "Sharma",
  "Sharma & Co",
  "Sharmaa",
  "R. Sharma",
  "Lotus",
  "Bolt Freight",
  "Vikram",
  "Open Matters",
  "March Hearings",
  "Quillon",
  "Quilon Mills",
];
const CITIES = ["Mumbai", "Mumbay", "Navi Mumbai", "Delhi", "Shillong"];
const COURTS = [
  "Delhi High Court",
  "Delhi High Court Annexe",
  "Bombay City Civil Court",
  "Patna High Court",
  "ITAT Delhi",
];
const AREAS = ["Tax", "Indirect Tax", "Admiralty"];
const NUMBERS = ["IN-2025-0001", "IN-2025-0012", "CS/101/2025", "CS/101/2026", "INV-1001", "INV-1004"];
const WORDS = ["settlement", "rejoinder", "rejoinders", "limitation", "smuggling"];

const one = (pool: string[]) => fc.constantFrom(...pool);
const phrased = (pool: string[], ...templates: string[]) =>
  fc.tuple(one(pool), one(templates)).map(([value, template]) => template.replace("_", value));

const message = fc.oneof(
  answerable.map(({ start, condition }) => `${start} ${condition}`),
  phrased(NAMES, "matters for _", "_", "open _", "catch me up on _", "how much does _ owe", "next hearing for _"),
  phrased(
    NAMES,
    "conflict check _",
    "search for _",
    "matters against _",
    "and for _?",
    "add a task on _ to call the client",
  ),
  phrased(CITIES, "clients in _", "matters for Sharma, _", "the _ one", "_ matters"),
  phrased([...COURTS, ...AREAS], "matters in _", "_ hearings", "matters not in _"),
  phrased(NUMBERS, "open _", "status of _", "search _", "close _"),
  phrased(WORDS, "notes mentioning _", "search for _", "tasks about _", "mark the _ task done"),
  one([
    "matters by court",
    "matters by judge",
    "hours by lawyer",
    "list the payments",
    "how many documents",
    "top 3 clients by outstanding",
    "clients with no matters",
    "my day",
    "the second one",
    "catch me up on this client",
    "tasks in this matter",
    "what is this page",
  ]),
);
const page = one([
  "/",
  "/matters",
  "/clients/cl-100",
  "/clients/hidden-0",
  "/matters/hidden-0",
  "/matters/hidden-1",
  "/matters?client_id=hidden-0",
]);

const QUESTIONS = ["settlement limitation", "client open settlement smuggling", "what did the last order say?"];

/** A visible paper for each word, whose order a hidden paper could change by making one word commoner. */
const VISIBLE_PAPERS = WORDS.map((word) => ({
  id: word,
  matter_id: "m-1",
  title: "Order",
  date: "2026-06-10",
  pages: [`The client spoke of ${word}.`, `It is open to the court to weigh ${word} and limitation.`],
}));

/** Calls whose results rest on many records at once, where a hidden one could sway a rank, a spelling or a flag. */
const CALLS = [
  ...["AC Holdings", "ACH", "QuilonMills"].map((name) => toolIntent("conflict_check", { name })),
  ...[{}, { client_id: "cl-100" }, { matter_id: "m-1" }, { matter_id: "hidden-1" }].flatMap((scope) =>
    QUESTIONS.map((about) => toolIntent("ask_notes", { about, ...scope })),
  ),
  toolIntent("catch_up", { client_id: "cl-100" }),
  toolIntent("query_documents", { contents: "smuggling" }),
  toolIntent("global_search", { query: "Patna" }),
  toolIntent("needs_attention", { user_id: "u-3" }),
  toolIntent("who_is_free", { from: TODAY, to: TODAY }),
  toolIntent("unbilled_work", { client_id: "cl-100" }),
  toolIntent("query_expenses", { measure: "spent", group_by: "head" }),
  toolIntent("query_hearings", { clash: true }),
  toolIntent("query_invoices", { measure: "billed", share: { client_id: "cl-100" } }),
];

/** The last has a role of the firm's own. */
const ASKERS = [USERS.admin, USERS.walled, USERS.accounts, USERS.viewer];
const HIDDEN = 45;

/** A third each: under a walled client, walled by itself, and restricted. The last two belong to a visible client. */
function hiddenTables() {
  const values = {
    name: one(NAMES),
    city: one(CITIES),
    court: one(COURTS),
    area: one(AREAS),
    number: one(NUMBERS),
    word: one(WORDS),
    party: one(NAMES),
  };
  const drawn = fc
    .sample(fc.record(values), { seed, numRuns: HIDDEN, unbiased: true })
    .map((row, at) => ({ ...row, id: `hidden-${at}`, way: at % 3 }));
  const child = (columns) => drawn.map((row) => ({ id: row.id, matter_id: row.id, ...columns(row) }));
  return {
    clients: drawn.map(({ id, name, city }) => ({ id, name, city })),
    matters: drawn.map(({ id, way, name, party, number, court, area }) => ({
      id,
      number,
      case_number: number,
      title: `${name} v. ${party}`,
      client_id: way === 0 ? id : "cl-100",
      opposing_party: party,
      court,
      practice_area: area,
      judge: party,
      responsible_id: "u-1",
      opened_on: TODAY,
      restricted: way === 2,
    })),
    walls: ASKERS.flatMap(({ userId: user_id }) => [
      ...drawn.map(({ id }) => ({ user_id, client_id: id, matter_id: null })),
      ...drawn.filter(({ way }) => way === 1).map(({ id }) => ({ user_id, client_id: null, matter_id: id })),
    ]),
    hearings: child(({ word }) => ({ date: TODAY, purpose: word, counsel_id: "u-3" })),
    tasks: child(({ word }) => ({ title: `File ${word}`, assignee_id: "u-3", due_on: "2026-07-14" })),
    invoices: child(({ number }) => ({ number, issued_on: TODAY, amount: "900000" })),
    notes: child(({ word, name }) => ({ body: `${name} spoke of ${word}.`, author_id: "u-2", written_on: TODAY })),
    payments: drawn.map(({ id, word }) => ({ id, invoice_id: id, received_on: TODAY, amount: "1000", mode: word })),
    time_entries: child(({ word }) => ({ date: TODAY, hours: "2", narrative: word, user_id: "u-3" })),
    expenses: child(({ word }) => ({ date: TODAY, amount: "500", head: word })),
    ...paperRows(
      child(({ word, name, court }) => ({
        title: `Order on ${word}`,
        date: TODAY,
        pages: [`${name} spoke of ${word} in the ${court}.`],
        reading: word === "rejoinders" ? "locked" : "read",
      })),
    ),
  };
}

test("adding hidden records never changes any reply", async () => {
  await addRole(db(), USERS.admin, {
    name: "expense clerk",
    permissions: ["matters:read", "expenses:read", "expenses:write"],
  });
  await changeUser(db(), USERS.admin, USERS.viewer.userId, { role: "expense clerk" });
  const talks = fc.sample(
    fc.tuple(fc.constantFrom(...ASKERS), fc.array(message, { minLength: 1, maxLength: 2 }), page),
    runs(35),
  );
  const control = [USERS.senior, ["how many matters for Acme Corp"]];
  const replies = async () => {
    const all = [];
    for (const talk of [control, ...talks]) all.push(comparable(await converse(db(), ...talk)));
    for (const asker of ASKERS)
      for (const call of CALLS) all.push(comparable(await brokerOn(db()).callTool(asker, call)));
    return all;
  };

  await insertRows(db(), 1, paperRows(VISIBLE_PAPERS));
  const [controlBefore, ...before] = await replies();
  const tables = hiddenTables();
  await insertRows(db(), 1, tables);
  await addFirm(db(), "stranger", {
    users: ["u-1", "u-2", "u-3"].map((id) => ({ id, name: "Vikram Quillon", role: "partner" })),
    ...tables,
    clients: [...tables.clients, { id: "cl-100", name: "Acme Corp", city: "Shillong" }],
    walls: [],
  });
  const [controlAfter, ...after] = await replies();

  expect(controlAfter, "someone outside the walls sees the new records").not.toBe(controlBefore);
  for (const [at, talk] of talks.entries()) expect(after[at], JSON.stringify(talk)).toBe(before[at]);
  expect(after.slice(talks.length)).toEqual(before.slice(talks.length));
});
