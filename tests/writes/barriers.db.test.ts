import { raw } from "sql-template-tag";
import { beforeAll, describe, expect, test } from "vitest";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { adding, correcting, OWN, removing, useWrites } from "./support.ts";

const { admin, partner, senior, associate, walled, accounts } = USERS;

describe("barriers", () => {
  const db = useDatabase();
  const { act, add, form, propose, write, get, stored, history, declare, query, tool } = useWrites(db);
  beforeAll(() => declare(OWN));
  const refusal = async (user, operation) => (await form(user, operation)).body.error;
  const newMatter = (title, client_id = "cl-100") => add(senior, "matters", { client_id, number: title, title });
  /** All that the database lets this user read of past changes. */
  const traces = async (user) =>
    JSON.stringify(
      await db().asUser(user, (tx) =>
        tx.rows(
          raw(`select change from history union all select changes from proposals
               union all select detail || to_jsonb(record_ids) from audit_log`),
        ),
      ),
    );

  test("a hidden record is answered as a missing one on every route", async () => {
    for (const ask of [
      (id) => form(walled, removing("notes", id)),
      (id) => form(walled, correcting("notes", id, { body: "x" })),
      (id) => form(walled, correcting("notes", "n-1", { matter_id: id.replace("n", "m") })),
      (id) => get(walled, `/v1/records/notes/${id}/values`),
      (id) => get(walled, `/v1/records/notes/${id}/history`),
    ]) {
      const [hidden, missing] = [await ask("n-9"), await ask("n-404")];
      expect([hidden.status, hidden.body]).toEqual([404, missing.body]);
    }
  });

  const newAdmin = async (userId) => {
    await query(`insert into users (firm_id, id, name, role) values (1, '${userId}', 'Ira Admin', 'admin')`);
    await query(`update users set email = id || '@iyer.example' where id = '${userId}'`);
    return { firmId: 1, userId, email: `${userId}@iyer.example` };
  };

  test("what has records is kept, and only an admin can tell by that what they do not see", async () => {
    const matter_id = await newMatter("Billed only");
    const whileEmpty = await refusal(associate, removing("matters", matter_id));
    await add(accounts, "invoices", { matter_id, number: "B-1", amount: 1 });
    const kept = await refusal(associate, removing("matters", "m-1"));
    expect(kept.message).toMatch(/Close it instead/);
    expect([whileEmpty, await refusal(associate, removing("matters", matter_id))]).toEqual([kept, kept]);
    const own = await write(associate, adding("clients", { name: "Stray Ltd" }));
    expect((await act(associate, own.id, "undo")).body.status).toBe("undone");

    const client = await add(senior, "clients", { name: "Quiet Ltd" });
    const notYours = await refusal(partner, removing("clients", client));
    await query(
      `insert into matters (firm_id, id, number, title, client_id, restricted) values (1, 'q', 'q', 'q', '${client}', true)`,
    );
    expect([notYours.code, await refusal(partner, removing("clients", client))]).toEqual(["forbidden", notYours]);
    expect(await refusal(admin, removing("clients", client))).toEqual(
      await refusal(admin, removing("clients", "cl-100")),
    );
  });

  test("a removal is refused if the record has been used since it was proposed", async () => {
    const matter_id = await newMatter("Empty then");
    const { id } = await propose(partner, removing("matters", matter_id));
    await add(partner, "own_copies", { matter_id });
    expect((await act(partner, id, "confirm")).status).toBe(409);
  });

  test("a removed matter stays hidden, and comes back with its walls, team and restriction", async () => {
    const id = await newMatter("Project Heron");
    await query(`update matters set restricted = true where id = '${id}'`);
    await query(
      `insert into matter_team (firm_id, matter_id, user_id) values (1, '${id}', 'u-9'), (1, '${id}', 'u-3')`,
    );
    await query(`insert into walls (firm_id, user_id, matter_id, reason) values (1, 'u-3', '${id}', 'Kin')`);
    const barriers = () =>
      query(`select to_jsonb(w) from walls w union all select to_jsonb(t) from matter_team t
             union all select to_jsonb(m) from matters m union all select to_jsonb(d) from withdrawn d order by 1`);
    const before = await barriers();

    const removal = await write(senior, removing("matters", id));
    for (const user of [admin, walled, partner]) expect(await traces(user)).not.toContain("Heron");
    expect(JSON.stringify(await history(partner, "clients", "cl-100"))).not.toContain("Heron");
    expect((await history(senior, "clients", "cl-100"))[0].change.heading).toMatch(/^Matter “Project Heron/);
    const restore = raw(`select restore_record('matters', '', '${id}') as done`);
    expect(await db().asUser(admin, (tx) => tx.rows(restore))).toEqual([{ done: false }]);

    await act(senior, removal.id, "undo");
    expect(await barriers()).toEqual(before);
  });

  test("so does a removed client, and a matter of its that was removed before it", async () => {
    const remover = await newAdmin("u-20");
    const id = await add(senior, "clients", { name: "Egret Mills" });
    await query(`insert into walls (firm_id, user_id, client_id) values (1, 'u-1', '${id}')`);
    const matter = await newMatter("Egret lease", id);
    await write(senior, removing("matters", matter));
    const removal = await write(remover, removing("clients", id));
    expect(await traces(admin)).not.toContain("Egret");
    const logged = raw(`select from audit_log where '${matter}' = any (matter_ids)`);
    expect(await db().asUser(admin, (tx) => tx.rows(logged))).toEqual([]);
    await act(remover, removal.id, "undo");
    expect([await stored(admin, "clients", id), (await stored(partner, "clients", id)).name]).toEqual([
      undefined,
      "Egret Mills",
    ]);
  });

  test("a matter that moves to another client stays hidden from those walled off the old one", async () => {
    const id = await newMatter("Zenith lease", "cl-404");
    const note = await add(partner, "notes", { matter_id: id, body: "x" });
    await write(associate, correcting("matters", id, { client_id: "cl-100" }));
    expect((await stored(partner, "matters", id)).client_id).toBe("cl-100");
    expect([await stored(walled, "matters", id), await stored(walled, "notes", note)]).toEqual([undefined, undefined]);
    expect(JSON.stringify((await get(admin, "/v1/admin/audit?action=admin")).body)).toContain(
      "Sana Qureshi stays walled off",
    );
  });

  test.each([
    ["from behind a wall", "notes", "n-9", { matter_id: "m-1" }],
    ["from a walled client's matter", "hearings", "h-8", { matter_id: "m-1" }],
    ["from a restricted matter", "notes", "n-10", { matter_id: "m-9" }],
    ["with its payments", "invoices", "i-9", { matter_id: "m-1" }],
    ["to no matter", "tasks", "t-10", { matter_id: null }],
  ])("nothing moves into wider view %s", async (_, record, id, values) => {
    expect(await refusal(partner, correcting(record, id, values))).toMatchObject({
      message: expect.stringMatching(/could show it to someone/),
      details: { fields: { matter_id: expect.any(String) } },
    });
  });

  test("nor does a payment, or a client's own record", async () => {
    const payment = await add(partner, "payments", { invoice_id: "i-8", amount: 1 });
    const retainer = await add(partner, "own_retainers", { client_id: "cl-404" });
    expect((await refusal(partner, correcting("payments", payment, { invoice_id: "i-1" }))).message).toMatch(
      /could show/,
    );
    expect((await refusal(partner, correcting("own_retainers", retainer, { client_id: "cl-100" }))).message).toMatch(
      /could show/,
    );
    for (const statement of [
      "update payments set invoice_id = 'i-1'",
      "update own_records set client_id = 'cl-100' where matter_id is null",
    ])
      await expect(db().asUser(partner, (tx) => tx.script(statement))).rejects.toThrow(/only an admin/);
  });

  test("a move is refused if a wall has gone up since it was proposed", async () => {
    const matter_id = await newMatter("Open then");
    const note = await add(partner, "notes", { matter_id, body: "x" });
    const { id, warnings } = await propose(partner, correcting("notes", note, { matter_id: "m-1" }));
    expect(warnings).toEqual(["This moves the note away from its present matter."]);
    await query(`insert into walls (firm_id, user_id, matter_id) values (1, 'u-6', '${matter_id}')`);
    expect((await act(partner, id, "confirm")).status).toBe(409);
  });

  test("a note that moves behind a barrier leaves no history, and can be taken back only while untouched", async () => {
    const id = await add(partner, "notes", { matter_id: "m-2", body: "Misfiled" });
    const first = await write(partner, correcting("notes", id, { matter_id: "m-10" }));
    expect(JSON.stringify(await history(associate, "matters", "m-2"))).not.toContain("Misfiled");
    expect((await act(partner, first.id, "undo")).body.status).toBe("undone");

    const second = await write(partner, correcting("notes", id, { matter_id: "m-10" }));
    await write(senior, correcting("notes", id, { body: "Misfiled, and secret" }));
    expect((await act(partner, second.id, "undo")).status).toBe(409);
  });

  test("nor does one that had been removed and put back", async () => {
    const id = await add(partner, "notes", { matter_id: "m-2", body: "Twice misfiled" });
    await act(partner, (await write(partner, removing("notes", id))).id, "undo");
    await write(partner, correcting("notes", id, { matter_id: "m-10" }));
    expect(JSON.stringify(await history(associate, "matters", "m-2"))).not.toContain("Twice misfiled");
  });

  test("a guarded value that was set behind a barrier is not brought out by taking the move back", async () => {
    const id = await add(partner, "time_entries", { matter_id: "m-2", hours: 1 });
    const move = await write(partner, correcting("time_entries", id, { matter_id: "m-10" }));
    await write(senior, correcting("time_entries", id, { rate: 90000 }));
    expect((await act(partner, move.id, "undo")).status).toBe(409);
  });

  test("a task does not move where its assignee cannot follow", async () => {
    expect((await refusal(partner, correcting("tasks", "t-1", { matter_id: "m-9" }))).message).toMatch(
      /Sana Qureshi cannot see/,
    );
  });

  test("an associate cannot tell by moving a time entry whether it is billed", async () => {
    const time = { matter_id: "m-1", hours: 1 };
    const ids = [
      await add(partner, "time_entries", time),
      await add(partner, "time_entries", { ...time, invoice_id: "i-1" }),
    ];
    const [plain, billed] = await Promise.all(
      ids.map((id) => refusal(associate, correcting("time_entries", id, { matter_id: "m-2" }))),
    );
    expect([plain.code, plain]).toEqual(["forbidden", billed]);
  });

  test("a task with no matter, and all that is kept of it, is for its author and assignee alone", async () => {
    const { result: asked } = await tool(partner, {
      operation: "add_task",
      title: "Renew the sanad",
      assignee_id: "u-4",
    });
    const { id } = asked.changes[0];
    expect(asked.subject).toEqual({ entity_type: "task", id, label: "Renew the sanad" });
    await act(partner, String(asked.id), "confirm");
    const hers = await write(associate, correcting("tasks", id, { priority: "high" }));
    expect(await history(associate, "tasks", id)).toHaveLength(2);
    expect(await history(admin, "tasks", id)).toBeUndefined();
    expect(await traces(admin)).not.toMatch(new RegExp(`sanad|${id}`));

    expect((await refusal(associate, correcting("tasks", id, { assignee_id: "u-3" }))).message).toMatch(
      /you would be neither/,
    );
    expect((await refusal(partner, correcting("tasks", id, { matter_id: "m-1" }))).message).toMatch(/could show/);
    await write(partner, correcting("tasks", id, { assignee_id: "u-1" }));
    expect((await get(associate, `/v1/proposals/${hers.id}`)).status).toBe(404);
    expect(await traces(associate)).not.toContain("sanad");
    expect(await traces(admin)).toContain("sanad");

    const removal = await write(partner, removing("tasks", id));
    expect(await traces(senior)).not.toContain("sanad");
    expect((await act(partner, removal.id, "undo")).body.status).toBe("undone");
  });

  test("a task can leave a matter that has no barrier, and be undone", async () => {
    const { id } = await write(partner, correcting("tasks", "t-2", { matter_id: null }));
    expect(await stored(admin, "tasks", "t-2")).toBeUndefined();
    await act(partner, id, "undo");
    expect((await stored(admin, "tasks", "t-2")).matter_id).toBe("m-1");
    expect((await form(partner, adding("tasks", { title: "x", assignee_id: "u-7" }))).status).toBe(409);
  });
});
