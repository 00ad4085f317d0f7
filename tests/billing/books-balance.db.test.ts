import fc from "fast-check";
import { expect, test } from "vitest";
import { fromPaise, toPaise } from "../../src/schema/rupees.ts";
import { runs } from "../properties/runs.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { cancelling, paying, raising, useBooks } from "./support.ts";

const { accounts } = USERS;
const { form, act, add, tool, report, get, query } = useBooks(useDatabase());

const money = fc.bigInt({ min: 1n, max: 5_000_000n });
const day = fc.constantFrom("2026-03-31", "2026-04-01", "2026-05-20", "2026-07-15");
const steps = fc.array(
  fc.oneof(
    fc.record({ kind: fc.constant("bill"), fee: money, day, withWork: fc.boolean() }),
    fc.record({
      kind: fc.constant("pay"),
      amount: money,
      tds: money.map((paise) => paise / 10n),
      day,
      on: fc.option(fc.nat()),
    }),
    fc.record({ kind: fc.constantFrom("cancel", "undo"), on: fc.nat() }),
  ),
  { minLength: 8, maxLength: 14 },
);

const TIME = 133_333n;
const SPENT = 70_055n;
const paise = (figure: string) => toPaise(figure.includes(".") ? figure : `${figure}.00`);
const total = (amounts: bigint[]) => amounts.reduce((all, one) => all + one, 0n);

let clients = 0;
async function newClient() {
  const id = `new-${clients++}`;
  await query(`insert into clients (firm_id, id, name) values (1, '${id}', '${id}')`);
  await query(
    `insert into matters (firm_id, id, client_id, number, title) values (1, '${id}', '${id}', '${id}', '${id}')`,
  );
  const time = await add(USERS.partner, "time_entries", { matter_id: id, hours: "0.333333", rate: "4000" });
  const spent = await add(accounts, "expenses", { matter_id: id, amount: fromPaise(SPENT) });
  return { id, work: { time_entry_ids: [time], expense_ids: [spent] } };
}

/** Takes the steps, and keeps its own account of those that Atlas accepted. */
async function play(client, taken, done: Set<string>) {
  const bills = [];
  const receipts = [];
  const undoable = [];
  const pick = (items, at) => items[at % items.length];
  async function save(kind: string, operation: object) {
    const card = await form(accounts, operation);
    expect([200, 409]).toContain(card.status);
    if (card.status !== 200) return undefined;
    expect((await act(accounts, card.body.id, "confirm")).status).toBe(200);
    done.add(kind);
    return card.body;
  }
  for (const { kind, fee, day, withWork, amount, tds, on } of taken) {
    if (kind === "bill") {
      const card = await save(
        kind,
        raising(client.id, { fee: fromPaise(fee), issued_on: day, ...(withWork && client.work) }),
      );
      if (!card) continue;
      const bill = { id: card.changes[0].id, amount: fee + (withWork ? TIME + SPENT : 0n), withWork, stands: true };
      bills.push(bill);
      undoable.push({ card, kind, of: bill, to: false });
    } else if (kind === "pay") {
      const to = on === null || bills.length === 0 ? { client_id: client.id } : { invoice_ids: [pick(bills, on).id] };
      const card = await save(
        kind,
        paying({ ...to, amount: fromPaise(amount), tds: fromPaise(tds), received_on: day }),
      );
      if (!card) continue;
      receipts.push({ amount, tds, day, stands: true });
      undoable.push({ card, kind, of: receipts.at(-1), to: false });
    } else if (kind === "cancel" && bills.length) {
      const bill = pick(bills, on);
      const card = await save(kind, cancelling(bill.id));
      if (!card) continue;
      bill.stands = false;
      undoable.push({ card, kind, of: bill, to: true });
    } else if (kind === "undo" && undoable.length) {
      const step = pick(undoable, on);
      const { status } = await act(accounts, step.card.id, "undo");
      expect([200, 409]).toContain(status);
      if (status !== 200) continue;
      step.of.stands = step.to;
      undoable.splice(undoable.indexOf(step), 1);
      done.add(`undo ${step.kind}`);
    }
  }
  return { bills: bills.filter(({ stands }) => stands), receipts: receipts.filter(({ stands }) => stands) };
}

test("billed = received + TDS + outstanding − overpaid, in the Dock, on each page and in a download", async () => {
  const done = new Set<string>();
  await fc.assert(
    fc.asyncProperty(steps, async (taken) => {
      const client = await newClient();
      const { bills, receipts } = await play(client, taken, done);
      const billed = total(bills.map(({ amount }) => amount));
      const [received, tds] = ["amount", "tds"].map((name) => total(receipts.map((receipt) => receipt[name])));

      const { count, totals } = (await tool(accounts, { client_id: client.id }, "query_invoices")).result;
      const [outstanding, overpaid] = [paise(totals.outstanding), paise(totals.overpaid)];
      expect([count, ...[totals.billed, totals.collected, totals.tds].map(paise)]).toEqual([
        bills.length,
        billed,
        received,
        tds,
      ]);
      expect(billed).toBe(received + tds + outstanding - overpaid);

      const totalOf = async (name: string) => (await report(`${name}?client_id=${client.id}`)).total;
      const ledger = [billed, received, tds, outstanding - overpaid].map(fromPaise);
      expect((await totalOf("ledger")).slice(2)).toEqual(ledger);
      expect((await get(accounts, `/v1/reports/ledger/csv?client_id=${client.id}`)).body).toContain(`Total,,${ledger}`);
      const [, ...bands] = await totalOf("ageing");
      expect([paise(bands.pop()), total(bands.map(paise))]).toEqual([outstanding, outstanding]);
      expect(paise((await totalOf("reminder")).at(-1))).toBe(outstanding);
      const thisYear = receipts.filter(({ day }) => day >= "2026-04-01");
      expect(paise((await totalOf("tds")).at(-2))).toBe(total(thisYear.map((receipt) => receipt.tds)));
      const timesBilled = bills.filter(({ withWork }) => withWork).length;
      expect(paise((await totalOf("unbilled")).at(-1))).toBe(BigInt(1 - timesBilled) * (TIME + SPENT));
    }),
    runs(4),
  );
  expect([...done].sort()).toEqual(["bill", "cancel", "pay", "undo bill", "undo cancel", "undo pay"]);
});
