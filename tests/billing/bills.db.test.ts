import { describe, expect, test } from "vitest";
import { POSTGRES_URL, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { adding, correcting, removing } from "../writes/support.ts";
import { ALL_WORK, cancelling, paying, raising, useBooks } from "./support.ts";

const { accounts, partner, senior, associate } = USERS;

describe("bills and payments", () => {
  const { app, get, propose, write, act, form, refusal, report, tool, stored, add, query } = useBooks(useDatabase());
  const unbilled = async () => (await tool(accounts, { matter_id: "m-1" }, "unbilled_work")).result.total;
  const acme = async (more = {}) => (await tool(accounts, { client_id: "cl-100", ...more }, "query_invoices")).result;

  test("a bill takes the work that is chosen, and cancelling frees it and leaves the bill out of everything", async () => {
    const before = await acme();
    const card = await propose(accounts, raising("m-1", { ...ALL_WORK, fee: "10,000", fee_description: "Drafting" }));
    const [bill, ...lines] = card.changes;
    expect(bill.values).toMatchObject({ amount: "62500.00", issued_on: "2026-07-15", due_on: "2026-08-14" });
    expect(bill.working).toContain("a fee of ₹10,000, ₹51,000 for 2 time entries and ₹1,500 for 1 expense");
    expect(lines.map(({ fields }) => fields[0].after)).toEqual(Array(3).fill("the new invoice"));
    expect(await unbilled()).toBe("52500");

    await act(accounts, card.id, "confirm");
    expect(await unbilled()).toBe("0");
    expect((await report(`bill?invoice_id=${bill.id}`)).rows.map(({ cells }) => [cells[1], cells[4]])).toEqual([
      ["Drafting", "10000.00"],
      ["Settled the rejoinder\nCalled the client (Vikram Nair)", "30000.00"],
      ["Research (Sana Pillai)", "21000.00"],
      ["Expense: Court fee", "1500.00"],
    ]);
    expect(await refusal(raising("m-1", ALL_WORK))).toMatch(/has been billed since/);
    expect(await refusal(removing("invoices", bill.id))).toBe("A wrong invoice is cancelled, and never removed.");

    const cancel = await write(accounts, cancelling(bill.id, "Wrong client"));
    expect(cancel.changes.at(-1).fields.map(({ after }) => after)).toEqual(["15 Jul 2026", "Wrong client"]);
    expect(await unbilled()).toBe("52500");
    expect(await acme()).toEqual(before);
    expect(await acme({ cancelled: true })).toMatchObject({ count: 1, totals: { billed: "0", outstanding: "0" } });
    expect((await get(accounts, "/v1/downloads/invoices/csv")).body).not.toContain("62500");
    expect(await report(`bill?invoice_id=${bill.id}`)).toMatchObject({
      title: "Cancelled bill",
      rows: [{ cells: ["As billed, before it was cancelled", "62500.00"] }],
    });
    for (const change of [
      paying({ invoice_ids: [bill.id], amount: 1 }),
      correcting("expenses", "e-1", { invoice_id: bill.id }),
      correcting("invoices", bill.id, { amount: 1 }),
      cancelling(bill.id),
    ])
      expect(await refusal(change)).toMatch(/is cancelled, so/);

    await act(accounts, cancel.id, "undo");
    expect(await unbilled()).toBe("0");
    await act(accounts, card.id, "undo");
    expect(await unbilled()).toBe("52500");
    expect(await stored(accounts, "invoices", bill.id)).toMatchObject({ cancelled_on: "2026-07-15" });
  });

  test("a cancelling is not undone once its work is on another bill", async () => {
    const { id } = (await write(accounts, raising("m-1", ALL_WORK))).changes[0];
    const cancel = await write(accounts, cancelling(id));
    const again = await write(accounts, raising("m-1", { expense_ids: ["e-1"] }));
    expect((await act(accounts, cancel.id, "undo")).status).toBe(409);
    expect((await stored(accounts, "invoices", id)).cancelled_on).toBe("2026-07-15");
    await act(accounts, again.id, "undo");
  });

  test("of two cards for the same work, one is saved", async () => {
    const cards = [await propose(accounts, raising("m-1", ALL_WORK)), await propose(partner, raising("m-1", ALL_WORK))];
    expect((await act(accounts, cards[0].id, "confirm")).status).toBe(200);
    expect((await act(partner, cards[1].id, "confirm")).status).toBe(409);
    await act(accounts, cards[0].id, "undo");
  });

  test("an edited card keeps its lines, and a number that is typed is the bill's own", async () => {
    const card = await propose(accounts, raising("m-1", ALL_WORK));
    const changes = [{ id: card.changes[0].id, values: { number: "HAND/9" } }];
    const edited = (await (await app().as(accounts)).post(`/v1/proposals/${card.id}/revise`, { changes })).body;
    const { body } = await act(accounts, edited.id, "confirm");
    expect(body.changes.map(({ fields }) => fields[0].after)).toEqual(Array(4).fill("HAND/9"));
    await act(accounts, edited.id, "undo");
  });

  test("time with no rate is given one, or is not billed", async () => {
    const id = await add(associate, "time_entries", { matter_id: "m-2", hours: "1.5" });
    expect(await refusal(raising("m-2", { time_entry_ids: [id] }))).toMatch(/15 Jul 2026 has no rate/);
    const card = await propose(accounts, raising("m-2", { time_entry_ids: [id], rates: { [id]: "3,000" } }));
    expect(card.changes.map(({ values }) => values.amount ?? values.rate)).toEqual(["4500.00", "3000.00"]);
  });

  test("what cannot be billed, paid or cancelled is refused with its reason", async () => {
    expect(await refusal(raising("m-1", {}))).toMatch(/nothing to bill/);
    expect(await refusal(raising("m-2", ALL_WORK))).toMatch(/not this matter's/);
    expect(await refusal(raising("m-1", { fee: "15,00" }))).toMatch(/Give an amount in rupees/);
    expect(await refusal(raising("m-7", { fee: 1 }))).toBe(await refusal(raising("m-none", { fee: 1 })));
    expect(await refusal(paying({ invoice_ids: ["i-7"], amount: 1 }))).toBe("There is no such invoice.");
    expect(await refusal(paying({ invoice_ids: ["i-1", "i-3"], amount: 1 }))).toMatch(/not all one client's/);
    expect(await refusal(paying({ client_id: "cl-100", amount: 0 }))).toBe("Give the amount.");
    expect(await refusal(cancelling("i-1"))).toMatch(/has payments/);
    expect(await refusal(cancelling("i-2"))).toMatch(/has an amount as paid/);
    for (const change of [raising("m-1", { fee: 1 }), paying({ client_id: "cl-100", amount: 1 }), cancelling("i-3")])
      expect((await form(associate, change)).status).toBe(403);
  });

  test("a payment goes to the oldest bill first, and what is over is flagged", async () => {
    const newer = await write(accounts, raising("m-2", { fee: "50,000" }));
    const card = await propose(accounts, paying({ client_id: "cl-100", amount: "1,44,000", tds: "16,000" }));
    expect(card.changes.map(({ values: { invoice_id, amount, tds } }) => [invoice_id, amount, tds])).toEqual([
      ["i-1", "90000.00", "10000.00"],
      [newer.changes[0].id, "54000.00", "6000.00"],
    ]);
    expect(card.changes[1].working).toContain("In all, ₹1,44,000 is received and ₹16,000 is TDS.");
    expect(card.warnings).toEqual(["The invoice would then be overpaid by ₹10,000."]);
    await act(accounts, card.id, "confirm");
    expect(await acme({ overpaid: true })).toMatchObject({ count: 1, totals: { overpaid: "10000.00" } });
    expect((await report("ledger?client_id=cl-100")).total.at(-1)).toBe("-10000.00");

    expect((await act(accounts, newer.id, "undo")).status).toBe(409);
    await act(accounts, card.id, "undo");
    expect((await act(accounts, newer.id, "undo")).status).toBe(200);
  });

  test("a wrong day, swapped figures and the same thing twice each warn", async () => {
    const warningsOf = async (operation: object) => (await propose(accounts, operation)).warnings;
    const receipt = (more = {}) => paying({ client_id: "cl-100", amount: "1,20,000", ...more });
    const bill = raising("m-2", { fee: "2,00,000", issued_on: "2026-07-01" });
    const saved = [await write(accounts, bill)];
    const { number } = saved[0].changes[0].values;
    expect(await warningsOf(bill)).toEqual([`${number} is already for this matter, day and amount.`]);
    expect(await warningsOf({ ...bill, issued_on: "2027-07-01", due_on: "2026-08-01" })).toEqual([
      "1 Jul 2027 is still to come.",
      "It falls due before the day it is issued.",
    ]);
    expect(await warningsOf(receipt())).toEqual([]);
    expect(await warningsOf(receipt({ received_on: "2026-07-16" }))).toEqual(["16 Jul 2026 is still to come."]);
    expect(await warningsOf(receipt({ received_on: "2026-06-30" }))).toEqual([
      `${number} was issued after that day, on 1 Jul 2026.`,
    ]);
    expect(await warningsOf(receipt({ amount: "12,000", tds: "1,08,000" }))).toEqual([
      expect.stringMatching(/TDS is more than/),
    ]);
    saved.unshift(await write(accounts, receipt()));
    expect(await warningsOf(receipt())).toEqual(["₹1,20,000 from this client is already recorded for 15 Jul 2026."]);
    for (const { id } of saved) await act(accounts, id, "undo");
  });

  test("the Dock's tool bills unbilled work, spreads a payment, and cancels in place of removing", async () => {
    const card = async (change: object) => (await tool(accounts, { changes: [change] }, "propose_changes")).result;
    const bill = await card({ action: "add", record: "invoices", values: { matter_id: "m-1" } });
    expect([bill.title, bill.changes[0].values.amount]).toEqual(["Raise a bill", "52500.00"]);
    const values = { client_id: "cl-100", amount: "9000", tds_percent: 10, oldest_first: true };
    expect((await card({ action: "add", record: "payments", values })).changes[0].values).toMatchObject({
      invoice_id: "i-1",
      amount: "9000.00",
      tds: "1000.00",
    });
    expect((await card({ action: "remove", record: "invoices", where: { invoice_id: "i-3" } })).title).toBe(
      "Cancel a bill",
    );
  });

  test("a hidden bill's number is passed over, and no card tells of it", async () => {
    const setSeries = async (series: string) => (await app().as(accounts)).send("PUT", "/v1/letterhead", { series });
    await setSeries("B/{FY}/010");
    const hidden = await write(senior, raising("m-7", { fee: 1 }));
    expect(hidden.changes[0].values.number).toBe("B/2026-27/010");
    const card = await propose(accounts, raising("m-1", { fee: 1 }));
    expect(card.changes[0].working).toBe("It gets the next number when you confirm.");
    expect(JSON.stringify([card, (await act(accounts, card.id, "cancel")).body])).not.toContain("B/2026");

    const saved = await write(accounts, raising("m-1", { fee: 1 }));
    expect(saved.changes[0].values.number).toBe("B/2026-27/011");
    expect((await get(accounts, `/v1/proposals/${saved.id}`)).body.changes).toEqual(saved.changes);
    await act(accounts, saved.id, "undo");
    expect((await write(accounts, raising("m-1", { fee: 1 }))).changes[0].values.number).toBe("B/2026-27/012");
    const next = await write(accounts, raising("m-1", { fee: 1, issued_on: "2027-04-01" }));
    expect(next.changes[0].values.number).toBe("B/2027-28/010");
    expect(await refusal(adding("invoices", { matter_id: "m-1", number: "B/2026-27/011", amount: 1 }))).toMatch(
      /already/,
    );
    expect(await query("select from invoices group by firm_id, number having count(*) > 1")).toEqual([]);
  });
});

describe.skipIf(!POSTGRES_URL)("on PostgreSQL", () => {
  const { propose, act } = useBooks(useDatabase({ kind: "server" }));

  test("bills that are confirmed at once, either side of a wall, each get a number of their own", async () => {
    const cards = [];
    for (let round = 0; round < 4; round++) {
      cards.push([accounts, await propose(accounts, raising("m-1", { fee: 100 }))]);
      cards.push([senior, await propose(senior, raising("m-7", { fee: 100 }))]);
    }
    const saved = await Promise.all(cards.map(([user, { id }]) => act(user, id, "confirm")));
    expect(saved.map(({ body }) => body.changes[0].values.number).sort()).toEqual(
      cards.map((_, at) => `INV-${1011 + at}`),
    );
  });
});
