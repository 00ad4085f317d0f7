import fc from "fast-check";
import { expect, test } from "vitest";
import { schemaFor } from "../../src/practice/schema.ts";
import { queryIntent } from "../../src/schema/params.ts";
import { addFirm, brokerOn, converse } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { TODAY } from "../support/fixture.ts";
import { comparable } from "./comparable.ts";
import { firmWith, POOLS } from "./firm.ts";
import { visibleTo } from "./oracle.ts";
import { queries } from "./queries.ts";
import { seed } from "./runs.ts";
import { someSchemas } from "./schemas.ts";

const db = useDatabase({ fixture: false });

/** An associate, who sees no money, and a partner. Each is behind two walls and outside some restricted matters. */
const ASKERS = ["u13", "u11"];
const one = (pool) => fc.constantFrom(...pool);

/** As in any real firm, what is billed is billed on its own matter. */
function billedAtHome(firm) {
  const matterOf = (id) => firm.invoices.find((invoice) => invoice.id === id)?.matter_id;
  const atHome = (row) => ({ ...row, matter_id: matterOf(row.invoice_id) ?? row.matter_id });
  return { ...firm, time_entries: firm.time_entries.map(atHome), expenses: firm.expenses.map(atHome) };
}

/** The same firm, if nothing had ever been entered that this user may not see. */
function asKnownTo(own, firm, userId) {
  const { records, seesMoney } = visibleTo(own, firm, userId, TODAY);
  const guarded = own.fields.flatMap(({ name, guarded }) => (guarded ? name : []));
  const known = Object.entries(records).map(([name, seen]) => {
    const rows = firm[name].filter(({ id }) => seen.some((row) => row.id === id));
    if (seesMoney) return [name, rows];
    const closed = [...guarded, "rate", "invoice_id"].filter((field) => field in firm[name][0]);
    const blanks = Object.fromEntries(closed.map((field) => [field, null]));
    return [
      name,
      ["invoices", "payments", "expenses"].includes(name) ? [] : rows.map((row) => ({ ...row, ...blanks })),
    ];
  });
  const matter_team = firm.matter_team.filter(({ matter_id }) => records.matters.some(({ id }) => id === matter_id));
  return { ...firm, ...Object.fromEntries(known), matter_team, walls: [] };
}

function messages(own) {
  const phrased = (pool: string[], ...templates: string[]) =>
    fc.tuple(one(pool), one(templates)).map(([value, template]) => template.replace("_", value));
  const labels = (some) => some.map(({ label }) => label);
  return fc.oneof(
    phrased(labels(own.fields), "matters by _", "total _", "_ of N12", "_ by client", "matters with _ above 500"),
    phrased(labels(own.types), "list the _", "how many _", "matters with no _", "_ by client"),
    phrased(POOLS.text, "search for _", "conflict check _", "_ matters", "catch me up on _"),
    phrased(["N10", "N11", "N12", "N13", "N20"], "catch me up on _", "hours on _", "open _"),
  );
}

test.each(someSchemas(2).map((own, at) => [at, own]))(
  "what someone may not see changes no reply to them, over schema %i",
  async (at, own) => {
    const firm = billedAtHome(firmWith(own));
    const userId = ASKERS[at % ASKERS.length];
    const known = asKnownTo(own, firm, userId);
    expect(known.matters.length).toBeLessThan(firm.matters.length);
    const [whole, part] = [
      { userId, firmId: await addFirm(db(), `whole-${at}`, firm, own) },
      { userId, firmId: await addFirm(db(), `part-${at}`, known, own) },
    ];
    const asked = fc.oneof(queries(schemaFor(own)), messages(own));
    const reply = (user, what) =>
      typeof what === "string" ? converse(db(), user, what) : brokerOn(db()).callTool(user, queryIntent(what));

    await fc.assert(
      fc.asyncProperty(asked, async (what) => {
        expect(comparable(await reply(whole, what))).toBe(comparable(await reply(part, what)));
      }),
      { seed: seed + at, numRuns: 35 },
    );
  },
);
