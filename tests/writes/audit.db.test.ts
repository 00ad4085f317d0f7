import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { parseCases } from "../../src/brain/evals/case.ts";
import { runCommand } from "../support/command.ts";
import { anyDatabase, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { useWrites } from "./support.ts";

const { admin, partner, senior, walled, viewer, associate, otherFirm } = USERS;

anyDatabase("the audit page", (db) => {
  const { app, write, tool, act, query } = useWrites(db);
  const page = async (search = "", user = admin) =>
    (await (await app().as(user)).get(`/v1/admin/audit?${search}`)).body;
  const ask = async (user, message) => (await (await app().as(user)).ask(message)).body;

  test("shows who asked, the query as it ran, its outcome, its ids and the planner", async () => {
    const { turn_id } = await ask(partner, "list open matters for Acme Corp");
    const common = { user: "Vikram Nair", planner: "builtin", turn_id };
    expect((await page("user_id=u-2")).entries).toMatchObject([
      { ...common, action: "turn", outcome: "answer" },
      {
        ...common,
        action: "tool",
        outcome: "executed",
        summary: "Open matters for Acme Corp",
        record_ids: ["m-1", "m-2"],
      },
    ]);
  });

  test("shows a write with its values, its undoing, and a denial", async () => {
    const { id } = await write(associate, { operation: "reschedule_task", task_id: "t-1", due_on: "2026-07-20" });
    await act(associate, id, "undo");
    await ask(viewer, "close IN-2025-0001");
    const summary =
      "Reschedule a task: IN-2025-0001 · Acme Corp v. Bolt Freight. Task “File rejoinder” (Due: 10 Jul 2026 → 20 Jul 2026)";
    expect((await page("action=write")).entries).toMatchObject([
      { outcome: "confirmed", summary, record_ids: ["t-1"] },
    ]);
    expect((await page("action=undo")).entries).toMatchObject([{ outcome: "undone", record_ids: ["t-1"] }]);
    expect((await page("user_id=u-6")).entries).toMatchObject([{ action: "turn", outcome: "denied" }]);
  });

  test("shows nothing of a matter or client that is hidden from the admin, however it came up", async () => {
    for (const message of [
      "hearings in Project Falcon",
      "matters for Sharma Textiles",
      "matters for Sharma",
      "matters for Sharma Textyles",
      "list all tasks",
      "matters by client",
      "matters in Gujarat High Court",
      "conflict check Tapti Dyes",
      "should we leak the Falcon takeover",
      "note on IN-2026-0010: the takeover is off",
      "mark the dye samples task as done",
      "ask Meera to review the takeover in IN-2026-0010",
    ]) {
      await ask(senior, message);
      await ask(walled, message);
    }
    await tool(senior, { query: "indigo" }, "global_search");
    await tool(senior, { invoice_id: "INV-1010" }, "query_invoices");
    await tool(senior, { matters: { not: { opposing_party: "Tapti Dyes" } } }, "query_clients");
    await tool(viewer, { operation: "Falcon", matter_id: "Falcon" });
    await tool(viewer, {}, "Falcon");
    await write(senior, { operation: "add_note", matter_id: "m-10", body: "The takeover is on" });
    await write(senior, { operation: "correct_client", client_id: "cl-303", city: "Vapi" });

    const entries = [];
    for (let found = await page(); ; found = await page(`before=${found.next}`)) {
      entries.push(...found.entries);
      if (!found.next) break;
    }
    const hidden =
      /Falcon|Text[iy]les|Tapti|takeover|indigo|dye|Gujarat|Vapi|Surat|0010|0007|INV-1010|cl-303|"[a-z]-(7|10)"/gi;
    const shown = JSON.stringify(entries.map(({ at: _at, turn_id: _turn, ...line }) => line));
    expect(shown.match(hidden)).toBeNull();
    expect(JSON.stringify(await query("select message, detail from audit_log"))).toMatch(/Falcon.*indigo/);
    expect(entries).toContainEqual(
      expect.objectContaining({ user: "Nandini Rao", record_ids: expect.arrayContaining(["t-1", "t-9"]) }),
    );
  });

  test("pages through every entry once", async () => {
    await query(`insert into audit_log (firm_id, at, action, outcome)
      select 1, timestamptz '2026-01-01 20:00Z' + n / 3 * interval '1 microsecond', 'old', n::text from generate_series(1, 120) n`);
    const outcomes = [];
    for (let next = ""; next !== null; ) {
      const found = await page(`from=2026-01-02&to=2026-01-02${next && `&before=${next}`}`);
      outcomes.push(...found.entries.map(({ outcome }) => Number(outcome)));
      next = found.next;
    }
    expect(outcomes.sort((a, b) => a - b)).toEqual(Array.from({ length: 120 }, (_, index) => index + 1));
  });

  test("is for the firm's own admins, and even they cannot select what was typed", async () => {
    expect((await page("", partner)).error.code).toBe("forbidden");
    expect((await page("", otherFirm)).entries).toEqual([]);
    await expect(db().asUser(admin, (tx) => tx.script("select message from audit_log"))).rejects.toThrow(
      /permission denied/,
    );
  });
});

describe("a conversation that proposed", () => {
  const { app, act, query } = useWrites(useDatabase());

  test("shows the proposal's present state when reopened, and makes no other", async () => {
    const client = await app().as(associate);
    const { conversation_id, proposal } = (await client.ask("note on IN-2026-0006: client called")).body;
    await client.ask("reopen IN-2026-0005", { conversation_id });
    const reopened = async () =>
      (await client.get(`/v1/dock/conversations/${conversation_id}`)).body.turns.map(({ reply }) => reply);

    await act(associate, proposal.id, "confirm");
    await query("update matters set status = 'closed' where id = 'm-5'");
    expect(await reopened()).toMatchObject([
      { proposal: { id: proposal.id, status: "confirmed" } },
      { kind: "refuse" },
    ]);
    await query("insert into walls (firm_id, user_id, matter_id) values (1, 'u-4', 'm-6')");
    expect(JSON.stringify(await reopened())).not.toMatch(/Metro|m-6/);
    expect(await query("select from proposals")).toHaveLength(1);
  });
});

describe("what Atlas missed", () => {
  const db = useDatabase();
  const { app } = useWrites(db);
  const run = async (...args: string[]) => (await runCommand([...args, "--firm", "iyer", ...db().flags])).stdout;

  test("is what was marked or refused, listed for the operator and exported as cases", async () => {
    const [client, other] = [await app().as(partner), await app().as(admin)];
    const mark = (by, id, method = "PUT") =>
      by.send(method, `/v1/dock/turns/${id}/feedback`, method === "PUT" ? { comment: "Too few" } : undefined);
    const { conversation_id, turn_id } = (await client.ask("matters for Acme Corp")).body;
    await client.ask("which of them are before Justice \u001b[2JRao", { conversation_id });
    const retracted = (await client.ask("my tasks due today")).body.turn_id;
    await (await app().as(viewer)).ask("close IN-2025-0001");

    expect((await mark(other, turn_id)).body).toEqual((await mark(other, randomUUID())).body);
    expect((await mark(other, turn_id)).status).toBe(404);
    for (const id of [turn_id, turn_id, retracted]) expect((await mark(client, id)).body).toEqual({ marked: true });
    await mark(client, retracted, "DELETE");

    const [listed, exported, log] = await Promise.all([
      run("feedback"),
      run("feedback", "--cases"),
      run("audit", "--user", partner.email),
    ]);
    expect(listed.trim().split("\n").slice(1)).toEqual([
      expect.stringContaining("Justice"),
      expect.stringMatching(/marked.*Acme Corp" Too few/),
    ]);
    expect(parseCases(exported)).toMatchObject([
      {
        tags: expect.arrayContaining(["refused"]),
        context: { history: [{ intent: { params: { client_id: "cl-100" } } }] },
      },
      {
        tags: ["marked", "answer"],
        context: {
          message: "matters for Acme Corp",
          mentions: expect.arrayContaining([expect.objectContaining({ entity_type: "client" })]),
        },
      },
    ]);
    expect(log).toMatch(/Vikram Nair +turn +answer +builtin +4 +"matters for Acme Corp"/);
    expect(log + listed).not.toContain("\u001b");
  });
});
