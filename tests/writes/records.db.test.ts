import sql from "sql-template-tag";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { wordFields } from "../../src/answers/proposal.ts";
import { WRITING } from "../../src/contracts/permissions.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { writableFields } from "../../src/schema/writable.ts";
import { anyDatabase, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { adding, correcting, OWN, removing, useWrites } from "./support.ts";

const { admin, partner, associate, accounts, viewer, otherFirm } = USERS;
const IDS = { matter: "m-1", client: "cl-100", invoice: "i-1" };

/** The first or the second of two values that a field can hold. */
function sample(name, field, which: 0 | 1) {
  if (field.type === "ref") return field.entity === "user" ? ["u-4", "u-2"][which] : IDS[field.entity];
  if (field.type === "option") return Object.keys(field.options).at(name === "status" ? -1 : which);
  const values = {
    date: ["2026-07-01", "2026-07-02"],
    time: ["10:30", "11:45"],
    money: ["99999999999999.99", "0.10"],
    number: ["1.25", "3"],
    flag: ["false", "true"],
  };
  return (values[field.type] ?? [`${name}'s@one`, `${name}@"two"`])[which];
}

anyDatabase("every record type", (db) => {
  const { act, write, get, stored, history, declare, query } = useWrites(db);
  beforeAll(() => declare(OWN));

  test.each(schemaFor(OWN).records)("$name are added, corrected and removed, and each step undone", async (record) => {
    const user = record.name === "clients" ? admin : partner;
    const fields = writableFields(record, WRITING);
    const [first, second] = ([0, 1] as const).map((which) =>
      Object.fromEntries(fields.map(({ name, field }) => [name, sample(name, field, which)])),
    );
    const added = await write(user, adding(record.name, first));
    const { id } = added.changes[0];
    const now = () => stored(user, record.name, id);
    const undo = async (proposal) => expect((await act(user, proposal.id, "undo")).body.status).toBe("undone");
    expect(await now()).toMatchObject(first);
    expect((await get(user, `/v1/records/${record.name}/${id}`)).status).toBe(200);
    expect(await stored(otherFirm, record.name, id)).toBeUndefined();

    const corrected = await write(user, correcting(record.name, id, second));
    expect(await now()).toMatchObject(second);
    // An invoice is cancelled and never removed, which tests/billing has.
    if (record.struckOut) return;
    const removed = await write(user, removing(record.name, id));
    expect(await now()).toBeUndefined();
    expect((await get(user, `/v1/removals/${record.name}`)).body.entries).toMatchObject([{ undo_id: removed.id }]);

    await undo(removed);
    expect(await now()).toMatchObject(second);
    await undo(corrected);
    expect(await now()).toMatchObject(first);
    expect((await history(user, record.name, id)).map((one) => [one.change.action, one.is_undo, one.undo_id])).toEqual([
      ["update", true, undefined],
      ["remove", true, undefined],
      ["remove", false, undefined],
      ["update", false, undefined],
      ["add", false, added.id],
    ]);
    await undo(added);
    expect(await now()).toBeUndefined();
    expect(await query("select received, tds from invoices where id = 'i-1' and firm_id = 1")).toEqual([
      { received: "0.00", tds: "0.00" },
    ]);
  });
});

describe("a record", () => {
  const db = useDatabase();
  const { app, act, add, form, propose, write, get, stored, history, declare, query } = useWrites(db);
  beforeAll(() => declare(OWN));
  const refusal = async (user, operation) => (await form(user, operation)).body.error;
  const time = { matter_id: "m-1", hours: "2" };
  const retype = async (name, change) => {
    await declare({
      ...OWN,
      fields: OWN.fields.map((field) => (field.name === name ? { ...field, ...change } : field)),
    });
    onTestFinished(() => declare(OWN));
  };

  test("starts with what its declaration says, and shows each value as a person reads it", async () => {
    const card = await propose(
      partner,
      adding("time_entries", { ...time, rate: "₹1,500.50", billable: false, invoice_id: "i-1" }),
    );
    expect([card.title, ...wordFields(card.changes[0])]).toEqual([
      "Add a time entry",
      "Lawyer: Vikram Nair",
      "Date: 15 Jul 2026",
      "Hours: 2",
      "Billable: no",
      "Rate: ₹1,500.50",
      "Invoice: INV-1001",
    ]);
  });

  test("has all its faults named at once, by their labels", async () => {
    expect(
      await refusal(partner, adding("payments", { invoice_id: "i-1", tds: "lots", received_on: "soon" })),
    ).toMatchObject({
      code: "invalid",
      message: expect.stringMatching(/^TDS: Give an amount.* Received: Give a real date.* Amount: This is needed\.$/),
      details: { fields: { tds: expect.any(String), received_on: expect.any(String), amount: "This is needed." } },
    });
  });

  test.each([
    [partner, correcting("matters", "m-1", { restricted: true }), "invalid", /restricted/],
    [partner, correcting("notes", "n-1", { author_id: "u-3" }), "invalid", /author_id/],
    [partner, correcting("hearings", "h-1", { court: "x" }), "invalid", /court/],
    [partner, correcting("invoices", "i-1", { balance: "1" }), "invalid", /balance/],
    [partner, correcting("notes", "n-1", { body: null }), "invalid", /needed/],
    [partner, correcting("clients", "cl-100", { email: "none" }), "invalid", /address/],
    [partner, correcting("tasks", "t-1", { done_on: "2026-07-01" }), "invalid", /that is done/],
    [partner, adding("time_entries", { ...time, hours: 0 }), "invalid", /more than 0/],
    [partner, correcting("invoices", "i-1", { amount: "1,50,000" }), "conflict", /change nothing/],
    [partner, correcting("invoices", "i-1", { number: "inv 1002" }), "conflict", /another invoice/],
    [partner, adding("time_entries", { ...time, invoice_id: "i-3" }), "conflict", /invoice belongs to another matter/],
    [partner, adding("time_entries", { ...time, invoice_id: "i-7" }), "not_found", /no such invoice/],
    [partner, correcting("matters", "m-9", { own_junior: "u-3" }), "conflict", /cannot see this matter/],
    [admin, correcting("users", "u-2", { role: "admin" }), "not_found", /no such record type/],
    [admin, removing("walls", "x"), "not_found", /no such record type/],
    [otherFirm, adding("own_copies", { matter_id: "m-1" }), "not_found", /no such record type/],
    [associate, removing("invoices", "i-1"), "forbidden", /see invoices/],
    [associate, removing("invoices", "none"), "forbidden", /see invoices/],
    [associate, adding("time_entries", { ...time, rate: 1 }), "forbidden", /set Rate/],
    [associate, correcting("matters", "m-1", { own_claim: null }), "forbidden", /set Claim/],
    [accounts, correcting("matters", "m-1", { title: "x" }), "forbidden", /set Title/],
    [accounts, adding("time_entries", time), "forbidden", /change time entries/],
    [accounts, removing("notes", "n-1"), "forbidden", /change notes/],
    [viewer, removing("notes", "n-1"), "forbidden", /change records/],
  ])("is refused with the reason (%#)", async (user, operation, code, reason) => {
    expect(await refusal(user, operation)).toMatchObject({ code, message: expect.stringMatching(reason) });
  });

  test("is billed and paid by accounts, who cannot remove or move the invoice", async () => {
    const entry = await add(associate, "time_entries", time);
    const invoice_id = await add(accounts, "invoices", { matter_id: "m-1", number: "INV-2000", amount: "15,00,000" });
    const billing = await write(accounts, correcting("time_entries", entry, { rate: "7,50,000", invoice_id }));
    expect((await refusal(accounts, removing("invoices", invoice_id))).message).toMatch(/never removed/);
    await expect(
      db().asUser(accounts, (tx) => tx.script(`delete from invoices where id = '${invoice_id}'`)),
    ).rejects.toThrow(/permission denied/);
    expect((await refusal(accounts, correcting("invoices", invoice_id, { matter_id: "m-2" }))).message).toMatch(
      /has time entries/,
    );
    expect((await refusal(partner, correcting("time_entries", entry, { matter_id: "m-2" }))).message).toMatch(
      /another matter/,
    );
    await act(accounts, billing.id, "undo");

    const payment = await write(accounts, adding("payments", { invoice_id, amount: "10 lakh", tds: "1,00,000" }));
    expect((await get(accounts, `/v1/records/invoices/${invoice_id}`)).body.rows[0].balance).toBe("400000.00");
    expect((await stored(accounts, "invoices", invoice_id)).paid_amount).toBe("0.00");
    expect((await propose(accounts, adding("payments", { invoice_id, amount: "5 lakh" }))).warnings).toEqual([
      "The invoice would then be overpaid by ₹1,00,000.",
    ]);
    await act(accounts, payment.id, "undo");
  });

  test("keeps its guarded values from an associate, in the log too, and through her removal and its undoing", async () => {
    const id = await add(partner, "own_copies", { matter_id: "m-2", own_paper: "Decree", own_fee: "4321" });
    await write(partner, correcting("own_copies", id, { own_fee: "8765" }));
    await write(partner, correcting("own_copies", id, { own_fee: "9876", own_paper: "Order" }));
    const removal = await write(associate, removing("own_copies", id));
    await act(associate, removal.id, "undo");
    expect(await stored(partner, "own_copies", id)).toMatchObject({ own_fee: "9876.00", own_paper: "Order" });

    const fee = /4,?321\.00|8,?765\.00|9,?876\.00|₹/;
    const hers = await history(associate, "own_copies", id);
    const behind = await db().asUser(associate, (tx) =>
      tx.rows(sql`select change from history union all select changes from proposals`),
    );
    expect(JSON.stringify([removal, hers, behind, await stored(associate, "own_copies", id)])).not.toMatch(fee);
    expect(
      JSON.stringify(await query("select detail from audit_log where detail ->> 'record' = 'own_copies'")),
    ).not.toMatch(fee);
    expect(hers).toHaveLength(4);
    expect((await history(accounts, "own_copies", id)).flatMap(({ change }) => wordFields(change))).toContain(
      "Fee: ₹4,321 → ₹8,765",
    );
    expect(JSON.stringify((await get(admin, "/v1/admin/audit?action=write")).body)).toContain("Fee: not logged");
  });

  test("leaves the firm's other values alone, hidden ones too, and marks its own for an import", async () => {
    await write(partner, correcting("matters", "m-3", { own_almirah: "A-4", own_zone: "West", own_claim: "5" }));
    await retype("own_zone", { hidden: true });
    await write(associate, correcting("matters", "m-3", { own_almirah: null, own_insured: "yes" }));
    expect(
      await query(
        "select m.own, b.edited_in_atlas from matters m join matters_billing b using (firm_id, id) where id = 'm-3'",
      ),
    ).toEqual([{ own: { own_zone: "West", own_insured: "true" }, edited_in_atlas: ["own_claim"] }]);
  });

  test("is not given a value that a retyped field could not read, or would leave in the open", async () => {
    const id = await add(partner, "own_copies", { matter_id: "m-2", own_paper: "Rs 500" });
    const removal = await write(associate, removing("own_copies", id));
    const pending = await propose(partner, adding("own_copies", { matter_id: "m-2", own_paper: "Plaint" }));
    await retype("own_paper", { type: "money", guarded: true });
    expect((await act(partner, pending.id, "confirm")).status).toBe(409);
    expect((await act(associate, removal.id, "undo")).status).toBe(409);
    expect(JSON.stringify(await history(associate, "matters", "m-2"))).not.toContain("Rs 500");
  });

  test("that is a task gets its day when it is finished, and loses it when reopened", async () => {
    await write(partner, { operation: "complete_task", task_id: "t-3" });
    expect((await stored(partner, "tasks", "t-3")).done_on).toBe("2026-07-15");
    await write(partner, correcting("tasks", "t-3", { status: "open" }));
    expect((await stored(partner, "tasks", "t-3")).done_on).toBeNull();
    await write(partner, correcting("tasks", "t-3", { status: "done", done_on: "2026-07-10" }));
    expect((await stored(partner, "tasks", "t-3")).done_on).toBe("2026-07-10");
  });

  test("that is a note keeps its place among those of its day", async () => {
    const bodies = ["a", "b", "c", "d", "e", "f"];
    const ids = [];
    for (const body of bodies) ids.push(await add(partner, "notes", { matter_id: "m-6", body }));
    await act(partner, (await write(partner, removing("notes", ids[1]))).id, "undo");
    expect((await get(partner, "/v1/records/notes?matter_id=m-6")).body.rows.map(({ body }) => body)).toEqual(bodies);
  });

  test("is not overwritten by a rival's guarded value, nor undone after a later change", async () => {
    const rivals = await Promise.all(
      [1, 2, 3].map((own_claim) => propose(accounts, correcting("matters", "m-5", { own_claim }))),
    );
    const replies = await Promise.all(rivals.map(({ id }) => act(accounts, id, "confirm")));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    await write(partner, correcting("matters", "m-5", { own_claim: 9 }));
    expect((await act(accounts, replies.find(({ status }) => status === 200).body.id, "undo")).status).toBe(409);
    expect((await history(accounts, "matters", "m-5")).filter(({ undo_id }) => undo_id)).toEqual([]);
  });

  test("takes a number once, though two ask at the same time or a removal is undone", async () => {
    const matter = adding("matters", { client_id: "cl-100", number: "X/1", title: "Twice" });
    const rivals = [await propose(partner, matter), await propose(partner, matter)];
    const replies = await Promise.all(rivals.map(({ id }) => act(partner, id, "confirm")));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const removal = await write(
      partner,
      removing("matters", replies.find(({ status }) => status === 200).body.subject.id),
    );
    await write(partner, matter);
    expect((await act(partner, removal.id, "undo")).body.error.message).toMatch(/already belongs/);
  });

  test("is put back only after what it belonged to", async () => {
    const matter_id = await add(partner, "matters", { client_id: "cl-100", number: "X/2", title: "Stray" });
    const note = await write(partner, removing("notes", await add(partner, "notes", { matter_id, body: "x" })));
    const late = await propose(partner, adding("notes", { matter_id, body: "y" }));
    const matter = await write(partner, removing("matters", matter_id));
    expect((await act(partner, late.id, "confirm")).status).toBe(409);
    expect((await act(partner, note.id, "undo")).body.error.message).toMatch(/Put that back first/);
    for (const { id } of [matter, note]) expect((await act(partner, id, "undo")).body.status).toBe("undone");
  });

  test("is written as its card was edited, and never as it was before", async () => {
    const client = await app().as(partner);
    const { conversation_id, proposal } = (await client.ask("IN-2025-0001 adjourned today, next date 12 August")).body;
    const next = proposal.changes[1].id;
    const edit = (values, id = next) =>
      client.post(`/v1/proposals/${proposal.id}/revise`, { changes: [{ id, values }] });
    expect((await edit({ time: "noon" })).body.error.details).toEqual({
      change: next,
      fields: { time: expect.any(String) },
    });
    expect((await edit({ matter_id: "m-2" })).body.error.message).toMatch(/stay together/);
    expect((await edit({}, "h-2")).status).toBe(400);
    const { body: edited } = await edit({ date: "2026-08-13", court_hall: "4" });
    expect((await edit({ date: "2026-08-14" })).status).toBe(409);
    expect((await act(partner, proposal.id, "confirm")).status).toBe(409);

    await act(partner, edited.id, "confirm");
    expect(
      await query(
        "select date, court_hall, outcome from hearings where firm_id = 1 and matter_id = 'm-1' and date > '2026-07-01' order by 1",
      ),
    ).toEqual([
      { date: "2026-07-15", court_hall: null, outcome: "adjourned" },
      { date: "2026-08-13", court_hall: "4", outcome: null },
    ]);
    const { turns } = (await client.get(`/v1/dock/conversations/${conversation_id}`)).body;
    expect(turns[0].reply.proposal).toMatchObject({ id: edited.id, status: "confirmed" });
  });

  test("shows its history a page at a time", async () => {
    for (let count = 1; count <= 21; count++) await write(partner, correcting("hearings", "h-5", { item_no: count }));
    const page = async (number) => (await get(viewer, `/v1/records/hearings/h-5/history?page=${number}`)).body;
    expect(await page(1)).toMatchObject({ has_more: true, entries: { length: 20 } });
    expect(await page(2)).toMatchObject({
      has_more: false,
      entries: [{ user: "Vikram Nair", change: { fields: [{ after: "1" }] } }],
    });
  });
});
