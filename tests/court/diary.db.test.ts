import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Digest } from "../../src/contracts/read.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import { exportFirm } from "../../src/files/export.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { sync } from "../../src/files/sync.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";
import { correcting, useWrites } from "../writes/support.ts";

const { partner, associate, walled, viewer, accounts } = USERS;
const { app, act, form, get, propose, query, stored, tool, write } = useWrites(useDatabase());

const fill = (...hearings: object[]) => ({ operation: "fill_cause_list", hearings });
const outcome = (values: object) => ({
  operation: "record_outcome",
  matter_id: "m-1",
  outcome: "adjourned",
  ...values,
});
const deadline = (values: object) => ({ operation: "count_deadline", matter_id: "m-1", title: "File it", ...values });
const days = (count: number) => ({ count, unit: "days" });
const row = async (path: string) => (await get(partner, `/v1/records/${path}`)).body.rows[0];
const undo = async ({ id }: { id: string }) => expect((await act(partner, id, "undo")).status).toBe(200);
const take = async (card: { id: string; offers: { id: string }[] }) =>
  (await act(partner, card.id, `offers/${card.offers[0]?.id}`)).body;
const ask = async (message: string) =>
  (await (await app().as(partner)).post("/v1/dock/turns", { message })).body.next_message_md;

describe("the grid", () => {
  test("saves many hearings as one card, with one undo", async () => {
    const card = await write(
      partner,
      fill({ hearing_id: "h-1", item_no: "7" }, { hearing_id: "h-9", court_hall: "3" }),
    );
    expect(card.changes.map(({ values }: { values: object }) => values)).toEqual([
      { item_no: "7" },
      { court_hall: "3" },
    ]);
    await undo(card);
    expect(await query("select from hearings where item_no is not null or court_hall is not null")).toEqual([]);
  });

  test("names the row that is wrong, and tells nothing of a hidden one", async () => {
    const { body } = await form(
      partner,
      fill({ hearing_id: "h-1", item_no: "7" }, { hearing_id: "h-9", counsel_id: "u-3" }),
    );
    expect(body.error.details).toMatchObject({
      change: "h-9",
      fields: { counsel_id: expect.stringContaining("cannot see") },
    });
    const [hidden, missing] = [
      await form(walled, fill({ hearing_id: "h-9" })),
      await form(walled, fill({ hearing_id: "h-0" })),
    ];
    expect([hidden.status, hidden.body.error.message]).toEqual([404, missing.body.error.message]);
  });

  test("warns of a clash in the diary as the card leaves it", async () => {
    const halls = [
      { hearing_id: "h-1", court_hall: "24" },
      { hearing_id: "h-9", court_hall: "3" },
    ];
    const giving = async (...counsel: string[]) =>
      (await propose(partner, fill(...halls.map((one, at) => ({ ...one, counsel_id: counsel[at] }))))).warnings;
    expect(await giving("u-4", "u-2")).toEqual([]);
    expect(await giving("u-1", "u-1")).toEqual([
      "IN-2025-0001: Meera Iyer is already in hall 3 that day, for IN-2026-0009 at 15:00.",
      "IN-2026-0009: Meera Iyer is already in hall 24 that day, for IN-2025-0001 at 10:30.",
    ]);
  });
});

describe("after court", () => {
  test("the next hearing is the new date at once, and the last is today's", async () => {
    const card = await write(
      partner,
      outcome({ next_date: "2026-08-14", proceedings: "Judge on leave", court_hall: "9" }),
    );
    expect(await row("matters/m-1")).toMatchObject({ next_hearing: "2026-08-14", last_hearing: "2026-07-15" });
    expect(await row(`hearings/${card.changes[1].id}`)).toMatchObject({
      court_hall: "9",
      last_proceedings: "15 Jul 2026: Judge on leave",
    });
    expect(await ask("when is the next hearing in IN-2025-0001?")).toMatch(/14 Aug 2026/);
    expect(await ask("what happened at the last hearing in IN-2025-0001?")).toContain("Judge on leave");
    expect(await ask("catch me up on IN-2025-0001")).toMatch(/Next date: 14 Aug 2026/);
    await undo(card);
    expect(await row("matters/m-1")).toMatchObject({ next_hearing: "2026-07-15", last_hearing: "2026-06-10" });
  });

  test("an outcome with no next date leaves the matter waiting for one", async () => {
    const card = await write(partner, outcome({ outcome: "reserved" }));
    expect(await row("matters/m-1")).toMatchObject({ next_hearing: null, no_next_date: true });
    await undo(card);
  });

  test("writing over what a colleague recorded warns, and adding to it does not", async () => {
    const first = await write(associate, outcome({ outcome: "reserved", proceedings: "Orders reserved" }));
    expect((await propose(partner, outcome({ outcome: "heard", proceedings: "Argued" }))).warnings).toEqual([
      "This hearing is already recorded as reserved.",
      "This replaces what was written of it.",
    ]);
    const more = outcome({ outcome: "reserved", proceedings: "Orders reserved. Notes in a week" });
    expect((await propose(partner, more)).warnings).toEqual([]);
    expect((await act(associate, first.id, "undo")).status).toBe(200);
  });

  test("proceedings that name another matter warn, unless it is hidden", async () => {
    const proceedings = "IN-2025-0001 and IN-2026-0009 adjourned to 12 August";
    expect((await propose(partner, outcome({ proceedings }))).warnings).toEqual([
      "The proceedings name another matter, IN-2026-0009. They are saved on this hearing alone, and go into its client's update.",
    ]);
    expect((await propose(walled, outcome({ proceedings }))).warnings).toEqual([]);
  });

  test("a hearing that is moved with the old day's item number warns", async () => {
    const numbering = await write(partner, fill({ hearing_id: "h-5", item_no: "17" }));
    const moving = async (values: object) =>
      (await propose(partner, correcting("hearings", "h-5", { date: "2026-08-19", ...values }))).warnings;
    expect(await moving({})).toEqual(["It keeps item 17, which was for 5 Aug 2026."]);
    expect([await moving({ item_no: null }), await moving({ item_no: "4" })]).toEqual([[], []]);
    await undo(numbering);
  });

  test("a next date that is nearly a year off warns", async () => {
    expect((await propose(partner, outcome({ next_date: "2027-07-08" }))).warnings).toEqual([
      "8 Jul 2027 is 358 days away.",
    ]);
  });

  test("another next date offers to move the one that the matter has, earlier or later", async () => {
    for (const date of ["2026-07-29", "2026-08-19"]) {
      const card = await propose(partner, { operation: "add_hearing", matter_id: "m-6", date, counsel_id: "u-3" });
      expect(card.warnings).toEqual(["This matter is already listed on 5 Aug 2026. That hearing stays."]);
      expect(card.offers).toMatchObject([{ label: "Move the hearing of 5 Aug 2026 instead" }]);
      const moving = await take(card);
      expect(moving).toMatchObject({
        title: "Correct a hearing",
        warnings: [],
        changes: [{ id: "h-5", values: { date } }],
      });
      expect((await act(partner, card.id, "confirm")).status).toBe(409);
    }
  });

  test("an offer is its asker's alone, and must be one that was made", async () => {
    const card = await propose(partner, { operation: "add_hearing", matter_id: "m-6", date: "2026-08-19" });
    expect((await act(associate, card.id, `offers/${card.offers[0].id}`)).status).toBe(404);
    expect((await act(partner, card.id, "offers/deadlines")).status).toBe(409);
  });

  test("a next date that is in the diary already is not listed twice", async () => {
    const listed = await write(partner, { operation: "add_hearing", matter_id: "m-1", date: "2026-08-14" });
    const card = await propose(partner, outcome({ next_date: "2026-08-14", purpose: null }));
    expect([card.changes.length, card.warnings]).toEqual([1, []]);
    await undo(listed);
  });
});

test("a person's day has the hearings of their matters where someone else appears", async () => {
  const card = await write(partner, correcting("hearings", "h-1", { counsel_id: "u-4" }));
  const day = { user_id: "me", from: "2026-07-15", to: "2026-07-15" };
  const { result } = await app().services.broker.callTool(partner, toolIntent("get_agenda", day));
  expect((result as Digest).sections.at(-1)?.read.rows).toMatchObject([{ id: "h-1" }]);
  expect(await ask("what does my day look like?")).toMatch(/someone else[\s\S]*IN-2025-0001.*Sana Pillai/);
  await undo(card);
});

describe("deadlines", () => {
  const beforeHearing = deadline({ counted_from: "next_hearing", span: days(2), back: true, matter_id: "m-6" });

  test("one from an order leaves out the time for the copy, and keeps its working until it is set by hand", async () => {
    const copy = { applied_on: "2026-07-03", ready_on: "2026-07-13" };
    const card = await write(
      partner,
      deadline({ counted_from: "order", from_date: "2026-07-01", span: days(90), copy }),
    );
    const [{ id, working }] = card.changes;
    expect(await stored(partner, "tasks", id)).toMatchObject({
      due_on: "2026-10-09",
      due_working: working,
      tied_hearing_on: null,
    });
    const byHand = await write(partner, { operation: "reschedule_task", task_id: id, due_on: "2026-10-01" });
    expect(byHand.changes[0].fields).toHaveLength(1);
    expect(await stored(partner, "tasks", id)).toMatchObject({ due_working: null });
    await undo(byHand);
    expect(await stored(partner, "tasks", id)).toMatchObject({ due_working: working });
  });

  test("one tied to a hearing offers to move with it, and stays if the offer is left", async () => {
    const [{ id }] = (await write(partner, beforeHearing)).changes;
    const card = await propose(partner, correcting("hearings", "h-5", { date: "2026-08-19" }));
    expect(card.warnings).toEqual([
      "“File it” was counted from the hearing of 5 Aug 2026. It stays due on 3 Aug 2026.",
    ]);
    expect(card.offers).toEqual([{ id: "deadlines", label: "Move the deadline to 17 Aug 2026 too" }]);
    expect(card.changes).toHaveLength(1);
    const both = await take(card);
    expect([both.warnings, both.offers]).toEqual([[], undefined]);
    await act(partner, both.id, "confirm");
    expect(await stored(partner, "tasks", id)).toMatchObject({ due_on: "2026-08-17", tied_hearing_on: "2026-08-19" });
    await undo(both);
    expect(await stored(partner, "tasks", id)).toMatchObject({ due_on: "2026-08-03", tied_hearing_on: "2026-08-05" });
  });

  test("one that was asked for in words is tied too, and an adjournment offers to move it", async () => {
    const values = { matter_id: "m-1", title: "Brief senior", due_from: "next_hearing" };
    const { result } = await tool(
      partner,
      { changes: [{ action: "add", record: "tasks", values }] },
      "propose_changes",
    );
    await act(partner, (result as { id: string }).id, "confirm");
    const card = await take(await propose(partner, outcome({ next_date: "2026-08-14" })));
    expect(card.changes.at(-1)).toMatchObject({ record: "tasks", values: { due_on: "2026-08-14" } });
  });

  test("a next date that is learnt after the adjournment still offers to move it", async () => {
    const adjourning = await write(partner, outcome({}));
    const card = await propose(partner, { operation: "add_hearing", matter_id: "m-1", date: "2026-08-21" });
    expect(card.offers).toEqual([{ id: "deadlines", label: "Move the deadline to 21 Aug 2026 too" }]);
    await undo(adjourning);
  });

  test("a host or a file that changes the date clears its working and its tie, however often it says so", async () => {
    const [{ db }, scratch] = [app().services, scratchFolder()];
    onTestFinished(scratch.remove);
    const count = async (before: number) =>
      (await write(partner, { ...beforeHearing, title: `File ${before}`, span: days(before) })).changes[0];
    const [synced, imported, left] = [await count(5), await count(6), await count(7)];
    const folder = join(scratch.path, "export");
    await exportFirm(db, LAW_FILES, "iyer", folder);
    const sheet = join(folder, "tasks.csv");
    writeFileSync(sheet, readFileSync(sheet, "utf8").replace("2026-07-30", "2026-09-01"));
    const tasks = [{ id: synced.id, due_on: "2026-09-01", due_working: synced.working }];
    for (const _ of ["once", "again"]) {
      await importFirm(db, LAW_FILES, { firm: "iyer", paths: [sheet] });
      await sync(db, LAW_FILES, 1, { upsert: { tasks }, delete: {} });
      for (const { id } of [synced, imported])
        expect(await stored(partner, "tasks", id)).toMatchObject({
          due_on: "2026-09-01",
          due_working: null,
          tied_hearing_on: null,
        });
    }
    expect(await stored(partner, "tasks", left.id)).toMatchObject({ due_working: left.working });
  });

  test("editing its card keeps the count, unless the date is what is edited", async () => {
    const edit = async (values: object) => {
      const card = await propose(partner, beforeHearing);
      const changes = [{ id: card.changes[0].id, values }];
      return (await (await app().as(partner)).post(`/v1/proposals/${card.id}/revise`, { changes })).body.changes[0];
    };
    expect(await edit({ title: "File reply" })).toMatchObject({
      working: expect.stringContaining("2 days before"),
      values: { tied_hearing_on: "2026-08-05" },
    });
    const { working, values } = await edit({ due_on: "2026-07-30" });
    expect([working, values.due_working, values.tied_hearing_on]).toEqual([undefined, undefined, undefined]);
  });

  test.each([
    [{ counted_from: "order" }, "from_date"],
    [{ counted_from: "next_hearing", matter_id: null }, "matter_id"],
    [{ counted_from: "order", from_date: "2026-07-01", title: undefined }, "title"],
    [
      { counted_from: "order", from_date: "2026-07-01", copy: { applied_on: "2026-07-09", ready_on: "2026-07-03" } },
      "ready_on",
    ],
  ])("%j is refused beside %s", async (values, field) => {
    const { body } = await form(partner, deadline({ span: days(30), ...values }));
    expect(Object.keys(body.error.details.fields)).toEqual([field]);
  });
});

describe("the firm's holidays and rules", () => {
  const vacation = {
    name: "Diwali vacation",
    starts_on: "2026-11-09",
    ends_on: "2026-11-13",
    court: "bombay high court",
  };
  const appeal = { name: "Appeal", counted_from: "order", span: days(90), less_copy_time: true, type: "limitation" };
  const post = async (user: typeof partner, path: string, body: object) => (await app().as(user)).post(path, body);

  test("a date on a holiday of the matter's court warns", async () => {
    expect((await post(associate, "/v1/holidays", vacation)).status).toBe(200);
    const warning = "10 Nov 2026 is a court holiday: Diwali vacation (bombay high court).";
    const listing = (matter_id: string) =>
      propose(partner, { operation: "add_hearing", matter_id, date: "2026-11-10" });
    expect((await listing("m-1")).warnings).toEqual([warning]);
    expect((await listing("m-5")).warnings).not.toContain(warning);
    const due = await propose(partner, deadline({ counted_from: "service", from_date: "2026-10-11", span: days(30) }));
    expect([due.changes[0].values.due_on, due.warnings]).toEqual(["2026-11-10", [warning]]);
  });

  test("a rule is named in the working only while the count is its own", async () => {
    const { id: rule_id } = (await post(partner, "/v1/deadline-rules", appeal)).body;
    const working = async (count: number) =>
      (await propose(partner, deadline({ counted_from: "order", from_date: "2026-07-01", span: days(count), rule_id })))
        .changes[0].working;
    expect(await working(90)).toContain("By the firm's rule “Appeal”");
    expect(await working(60)).not.toContain("Appeal");
  });

  test("a second of a kind, a backwards holiday and a stray id are refused", async () => {
    expect((await post(partner, "/v1/holidays", { ...vacation, court: "Bombay High Court" })).status).toBe(409);
    expect((await post(partner, "/v1/deadline-rules", { ...appeal, name: "APPEAL" })).status).toBe(409);
    expect((await post(partner, "/v1/holidays", { ...vacation, ends_on: "2026-11-01" })).status).toBe(400);
    expect((await (await app().as(partner)).delete("/v1/holidays/none")).status).toBe(404);
  });

  test("they are one firm's, kept by whoever keeps its diary, and logged", async () => {
    const [{ id }] = (await get(viewer, "/v1/holidays")).body.holidays;
    const other = { firmId: 2, userId: "u-1" };
    expect((await get(other, "/v1/holidays")).body).toEqual({ holidays: [] });
    expect((await (await app().as(other)).delete(`/v1/holidays/${id}`)).status).toBe(404);
    expect((await post(accounts, "/v1/holidays", { ...vacation, court: null })).status).toBe(403);
    await app().services.db.asUser(viewer, (tx) => tx.script("delete from holidays; delete from deadline_rules"));
    expect(await query("select from holidays union all select from deadline_rules")).toHaveLength(2);

    expect((await (await app().as(partner)).delete(`/v1/holidays/${id}`)).status).toBe(200);
    expect(await query("select detail ->> 'summary' as said from audit_log where action = 'diary' order by 1")).toEqual(
      [
        { said: "Added the deadline rule “Appeal”: 90 days after the order, less the time for the copy" },
        { said: "Added the holiday “Diwali vacation (bombay high court)”, 9 Nov 2026 to 13 Nov 2026" },
        { said: "Removed the holiday “Diwali vacation (bombay high court)”, 9 Nov 2026 to 13 Nov 2026" },
      ],
    );
  });

  test("they go with an export, and importing it twice keeps one of each", async () => {
    await post(partner, "/v1/holidays", vacation);
    const [{ db }, scratch] = [app().services, scratchFolder()];
    onTestFinished(scratch.remove);
    const folder = join(scratch.path, "export");
    await exportFirm(db, LAW_FILES, "iyer", folder);
    const load = () => importFirm(db, LAW_FILES, { firm: "copy", paths: [folder] });
    await load();
    const copy = { firmId: (await load()).firmId, userId: "u-1" };
    expect((await get(copy, "/v1/holidays")).body.holidays).toMatchObject([vacation]);
    expect((await get(copy, "/v1/deadline-rules")).body.rules).toMatchObject([appeal]);
  });
});
