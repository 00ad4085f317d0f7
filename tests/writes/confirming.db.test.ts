import { randomUUID } from "node:crypto";
import sql, { raw } from "sql-template-tag";
import { expect, onTestFinished, test } from "vitest";
import { eachDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { useWrites } from "./support.ts";

const { partner, associate, walled, viewer, admin, accounts, otherFirm } = USERS;

eachDatabase("confirming", (db) => {
  const { app, act, form, propose, write, query } = useWrites(db);
  const newTask = (user = partner, more = {}) =>
    propose(user, { operation: "add_task", matter_id: "m-1", title: randomUUID(), ...more });
  const written = async ({ id, changes }) => ({
    rows: (await query(`select from tasks where id = '${changes[0].id}'`)).length,
    entries: (await query(`select from audit_log where outcome = 'confirmed' and detail ->> 'proposal_id' = '${id}'`))
      .length,
  });
  const NOTHING = { rows: 0, entries: 0 };
  const ONCE = { rows: 1, entries: 1 };
  const meanwhile = async (change: string, restore: string) => {
    await query(change);
    onTestFinished(async () => void (await query(restore)));
  };

  test("writes nothing until then, and once however often it is repeated", async () => {
    const proposal = await newTask();
    expect(await written(proposal)).toEqual(NOTHING);
    const first = await act(partner, proposal.id, "confirm");
    expect(first.body).toEqual({ ...proposal, status: "confirmed" });
    expect((await act(partner, proposal.id, "confirm")).body).toEqual(first.body);
    expect(await written(proposal)).toEqual(ONCE);
  });

  test("twenty at once write one row and get one reply", async () => {
    const proposal = await newTask();
    const client = await app().as(partner);
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => client.post(`/v1/proposals/${proposal.id}/confirm`)),
    );
    expect(replies.map(({ status, body }) => [status, body])).toEqual(
      Array(20).fill([200, { ...proposal, status: "confirmed" }]),
    );
    expect(await written(proposal)).toEqual(ONCE);
  });

  test("of rival changes to one record, confirmed at once, one wins", async () => {
    const rivals = await Promise.all(
      [1, 2, 3, 4, 5].map((day) =>
        propose(partner, { operation: "reschedule_task", task_id: "t-2", due_on: `2026-09-0${day}` }),
      ),
    );
    const replies = await Promise.all(rivals.map(({ id }) => act(partner, id, "confirm")));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
  });

  test("anyone else is told what they would be told of no proposal", async () => {
    const proposal = await newTask();
    const missing = await act(partner, randomUUID(), "confirm");
    expect(missing.status).toBe(404);
    expect((await act(partner, "not-an-id", "confirm")).body).toEqual(missing.body);
    for (const user of [admin, associate, otherFirm, { firmId: 2, userId: partner.userId }]) {
      for (const step of ["confirm", "cancel", "undo"])
        expect((await act(user, proposal.id, step)).body).toEqual(missing.body);
      expect((await (await app().as(user)).get(`/v1/proposals/${proposal.id}`)).body).toEqual(missing.body);
    }
    expect(await written(proposal)).toEqual(NOTHING);
  });

  test("is denied, and logged, after the role is lost", async () => {
    const proposal = await newTask(associate);
    const role = (name: string) => `update users set role = '${name}' where firm_id = 1 and id = 'u-4'`;
    await meanwhile(role("viewer"), role("associate"));
    expect((await act(associate, proposal.id, "confirm")).status).toBe(403);
    expect(await written(proposal)).toEqual(NOTHING);
    expect(
      await query(
        `select user_id, outcome from audit_log where action = 'write' and detail ->> 'proposal_id' = '${proposal.id}'`,
      ),
    ).toEqual([{ user_id: "u-4", outcome: "denied" }]);
  });

  test.each([
    ["matter", "matter_id", "m-1"],
    ["client", "client_id", "cl-100"],
  ])("finds no proposal after a wall goes up around its %s", async (_, column, id) => {
    const proposal = await newTask(associate);
    await meanwhile(
      `insert into walls (firm_id, user_id, ${column}) values (1, 'u-4', '${id}')`,
      `delete from walls where ${column} = '${id}'`,
    );
    expect((await act(associate, proposal.id, "confirm")).body).toEqual(
      (await act(associate, randomUUID(), "confirm")).body,
    );
    expect(await written(proposal)).toEqual(NOTHING);
  });

  test("is refused after the assignee is walled off", async () => {
    const proposal = await newTask(partner, { assignee_id: "u-4" });
    await meanwhile(
      "insert into walls (firm_id, user_id, matter_id) values (1, 'u-4', 'm-1')",
      "delete from walls where matter_id = 'm-1'",
    );
    expect((await act(partner, proposal.id, "confirm")).body.error.message).toMatch(
      /Sana Pillai cannot see this matter/,
    );
    expect(await written(proposal)).toEqual(NOTHING);
  });

  test("is refused after expiry, though a confirmed one still answers", async () => {
    const [late, done] = [await newTask(), await newTask()];
    await act(partner, done.id, "confirm");
    await query(
      `update proposals set expires_at = now() - interval '1 second' where id in ('${late.id}', '${done.id}')`,
    );
    expect((await act(partner, late.id, "confirm")).status).toBe(410);
    expect((await (await app().as(partner)).get(`/v1/proposals/${late.id}`)).body.status).toBe("expired");
    expect(await written(late)).toEqual(NOTHING);
    expect((await act(partner, done.id, "confirm")).status).toBe(200);
  });

  test("is refused after cancelling", async () => {
    const proposal = await newTask();
    expect((await act(partner, proposal.id, "cancel")).body.status).toBe("cancelled");
    expect((await act(partner, proposal.id, "confirm")).status).toBe(409);
    expect(await written(proposal)).toEqual(NOTHING);
  });

  test("is refused whole, with the reason, when a record changed meanwhile", async () => {
    const outcome = { operation: "record_outcome", matter_id: "m-1", outcome: "adjourned", next_date: "2026-08-12" };
    const proposal = await propose(partner, outcome);
    await write(associate, { operation: "correct_hearing", hearing_id: "h-1", time: "12:15" });
    expect((await act(partner, proposal.id, "confirm")).body.error.message).toMatch(/The hearing was changed after/);
    expect(await query("select from hearings where date = '2026-08-12'")).toEqual([]);

    const task = await newTask(partner, { matter_id: "m-6" });
    await write(associate, { operation: "set_matter_status", matter_id: "m-6", status: "closed" });
    expect((await act(partner, task.id, "confirm")).body.error.message).toMatch(/The matter was changed after/);
  });

  test("a write whose audit entry fails is not kept", async () => {
    const proposal = await newTask();
    await meanwhile(
      "alter table audit_log add constraint broken check (action <> 'write') not valid",
      "alter table audit_log drop constraint broken",
    );
    await expect(app().services.broker.proposals.confirm(partner, proposal.id)).rejects.toThrow(/broken/);
    expect(await written(proposal)).toEqual(NOTHING);
  });

  test("undo restores every row, once", async () => {
    const hearings = () => query("select id, date, outcome from hearings where firm_id = 1 order by id");
    const before = await hearings();
    const { id } = await write(partner, {
      operation: "record_outcome",
      matter_id: "m-1",
      outcome: "heard",
      next_date: "2026-08-13",
    });
    expect(await hearings()).not.toEqual(before);
    const replies = await Promise.all([act(partner, id, "undo"), act(partner, id, "undo")]);
    expect(replies.map(({ body }) => body.status)).toEqual(["undone", "undone"]);
    expect(await hearings()).toEqual(before);
    expect(
      await query(`select from audit_log where action = 'undo' and detail ->> 'proposal_id' = '${id}'`),
    ).toHaveLength(1);
    expect((await act(partner, id, "confirm")).status).toBe(409);
  });

  test("undo is refused once the record is touched or used", async () => {
    const added = await write(partner, { operation: "add_task", matter_id: "m-1", title: "Index the bundle" });
    const task_id = added.changes[0].id;
    const moved = await write(partner, { operation: "reschedule_task", task_id, due_on: "2026-08-01" });
    await write(associate, { operation: "complete_task", task_id });
    const client = await write(partner, { operation: "add_client", name: "Nilgiri Tea" });
    await write(partner, {
      operation: "add_matter",
      client_id: client.subject.id,
      number: "IN-2026-0099",
      title: "Lease",
    });
    for (const { id } of [added, moved, client])
      expect((await act(partner, id, "undo")).body.error.message).toMatch(/changed or used since/);
  });

  test("a form cannot tell a hidden record from a missing one", async () => {
    for (const [operation, key, hidden] of [
      [{ operation: "add_note", body: "x" }, "matter_id", "m-9"],
      [{ operation: "complete_task" }, "task_id", "t-10"],
      [{ operation: "correct_hearing", time: "10:00" }, "hearing_id", "h-8"],
      [{ operation: "correct_client", city: "Agra" }, "client_id", "cl-404"],
      [{ operation: "add_matter", number: "1", title: "x" }, "client_id", "cl-404"],
    ] as const) {
      const reply = await form(walled, { ...operation, [key]: hidden });
      expect(reply.status).toBe(404);
      expect(reply.body).toEqual((await form(walled, { ...operation, [key]: "none" })).body);
    }
    expect((await form(viewer, { operation: "add_note", matter_id: "m-1", body: "x" })).status).toBe(403);
  });

  test.each([
    [
      "without the permission",
      viewer,
      "insert into tasks (firm_id, id, matter_id, title) values (1, 'x', 'm-1', 'x') returning id",
    ],
    ["behind a wall", walled, "insert into tasks (firm_id, id, matter_id, title) values (1, 'x', 'm-9', 'x')"],
    [
      "to a walled client",
      walled,
      "insert into matters (firm_id, id, number, title, client_id) values (1, 'x', 'x', 'x', 'cl-404')",
    ],
    ["in another firm", partner, "insert into tasks (firm_id, id, matter_id, title) values (2, 'x', 'm-1', 'x')"],
    [
      "in another's name",
      partner,
      "insert into notes (firm_id, id, matter_id, author_id, body) values (1, 'x', 'm-1', 'u-3', 'x')",
    ],
    ["that lifts a restriction", partner, "update matters set restricted = false"],
    [
      "that adds a restricted matter",
      partner,
      "insert into matters (firm_id, id, number, title, client_id, restricted) values (1, 'x', 'x', 'x', 'cl-100', true)",
    ],
    ["that moves a matter to a walled client", admin, "update matters set client_id = 'cl-303'"],
    ["that moves a note from behind a wall", partner, "update notes set matter_id = 'm-1' where id = 'n-9'"],
    ["that takes a task out of a restricted matter", partner, "update tasks set matter_id = null where id = 't-10'"],
    ["to a note's author", partner, "update notes set author_id = 'u-3'"],
    ["to an id", partner, "update notes set id = 'x'"],
    ["to a version", partner, "update notes set version = 1"],
    ["to an invoice's receipts", admin, "update invoices set received = 1"],
    [
      "of money by an associate",
      associate,
      "insert into expenses (firm_id, id, matter_id, date, amount) values (1, 'x', 'm-1', '2026-07-01', 1)",
    ],
    ["of a guarded value by an associate", associate, "insert into matters_billing (firm_id, id) values (1, 'm-1')"],
    ["of a guarded value behind a wall", admin, "insert into matters_billing (firm_id, id) values (1, 'm-10')"],
    [
      "of a hearing by accounts",
      accounts,
      "insert into hearings (firm_id, id, matter_id, date) values (1, 'x', 'm-1', '2026-07-01')",
    ],
    ["to history", admin, "delete from history"],
    ["that reads what was removed", admin, "select from removed_records"],
    ["to the audit log", admin, "update audit_log set outcome = 'x'"],
    ["that deletes from the audit log", admin, "delete from audit_log"],
    ["that empties the audit log", admin, "truncate audit_log"],
    [
      "that logs in another's name",
      partner,
      "insert into audit_log (firm_id, user_id, action, outcome) values (1, 'u-3', 'x', 'x')",
    ],
    ["that alters a proposal's changes", partner, "update proposals set changes = '[]'"],
  ])("the database itself rejects a write %s", async (_, user, statement) => {
    await expect(db().asUser(user, (tx) => tx.script(statement))).rejects.toThrow(
      /row-level security|permission denied|only an admin/i,
    );
  });

  test.each([
    [viewer, "update tasks set status = 'done'"],
    [walled, "update tasks set status = 'done' where matter_id = 'm-9'"],
    [viewer, "delete from tasks"],
    [accounts, "delete from tasks"],
    [walled, "delete from tasks where id = 't-9'"],
    [associate, "update invoices set amount = 0"],
    [associate, "delete from payments"],
  ])("the policies leave no row for a write that is not allowed (%#)", async (user, statement) => {
    expect(await db().asUser(user, (tx) => tx.rows(sql`${raw(statement)} returning id`))).toEqual([]);
  });
});
