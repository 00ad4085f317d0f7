import { describe, expect, test } from "vitest";
import { toMarkdown } from "../../src/answers/blocks.ts";
import { wordFields, wordProposal } from "../../src/answers/proposal.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { useWrites } from "./support.ts";

const { partner, associate, walled, senior, viewer } = USERS;
const card = ({ changes }) => changes.map((change) => [change.heading, ...wordFields(change)]);

describe("a proposal", () => {
  const { form, propose, tool } = useWrites(useDatabase());

  test.each([
    [
      { operation: "add_task", matter_id: "m-1", title: "File reply", due_on: "2026-07-17" },
      [["New task", "Task: File reply", "Assignee: Vikram Nair", "Due: 17 Jul 2026"]],
    ],
    [
      { operation: "complete_task", task_id: "t-1" },
      [["Task “File rejoinder”", "Status: open → done", "Done on: none → 15 Jul 2026"]],
    ],
    [
      { operation: "reassign_task", task_id: "t-1", assignee_id: "u-4" },
      [["Task “File rejoinder”", "Assignee: Sana Qureshi → Sana Pillai"]],
    ],
    [
      { operation: "reschedule_task", task_id: "t-1", due_on: "2026-07-20" },
      [["Task “File rejoinder”", "Due: 10 Jul 2026 → 20 Jul 2026"]],
    ],
    [
      { operation: "add_hearing", matter_id: "m-6", date: "2026-07-28", time: "11:00", purpose: "Orders" },
      [["New hearing", "Date: 28 Jul 2026", "Time: 11:00", "Purpose: Orders", "Counsel: Sana Qureshi"]],
    ],
    [
      { operation: "record_outcome", matter_id: "m-1", outcome: "adjourned", next_date: "2026-08-12" },
      [
        ["Hearing on 15 Jul 2026", "Outcome: none → adjourned"],
        ["New hearing", "Date: 12 Aug 2026", "Counsel: Vikram Nair"],
      ],
    ],
    [
      { operation: "record_outcome", matter_id: "m-5", outcome: "adjourned", next_date: "2026-08-12" },
      [["New hearing", "Date: 12 Aug 2026", "Counsel: Vikram Nair"]],
    ],
    [
      { operation: "set_matter_status", matter_id: "m-1", status: "closed" },
      [["Matter", "Status: open → closed", "Closed: none → 15 Jul 2026"]],
    ],
    [
      { operation: "set_matter_status", matter_id: "m-4", status: "open" },
      [["Matter", "Status: closed → open", "Closed: 20 Mar 2026 → none"]],
    ],
    [
      { operation: "correct_client", client_id: "cl-100", name: "Acme Corp", city: "Thane", phone: null },
      [["Client", "City: Mumbai → Thane", "Phone: +91 22 5550 0100 → none"]],
    ],
  ])("shows exactly what will change: %j", async (operation, expected) => {
    expect(card(await propose(partner, operation))).toEqual(expected);
  });

  test.each([
    [{ operation: "complete_task", task_id: "t-4" }, /already done/],
    [{ operation: "set_matter_status", matter_id: "m-3", status: "on_hold" }, /already on hold/],
    [{ operation: "add_task", matter_id: "m-9", title: "x", assignee_id: "u-3" }, /Sana Qureshi cannot see/],
    [{ operation: "add_task", matter_id: "m-10", title: "x", assignee_id: "u-1" }, /Meera Iyer cannot see/],
    [{ operation: "reassign_task", task_id: "t-1", assignee_id: "u-7" }, /Gopal Das cannot see/],
    [{ operation: "add_hearing", matter_id: "m-1", date: "2026-08-03", counsel_id: "u-8" }, /Dev Anand is deactivated/],
    [{ operation: "add_matter", client_id: "cl-404", number: "9", title: "x", responsible_id: "u-3" }, /cannot see/],
    [{ operation: "add_matter", client_id: "cl-100", number: "in 2025 0001", title: "x" }, /already belongs to Acme/],
    [{ operation: "record_outcome", matter_id: "m-5", outcome: "heard" }, /no hearing on 15 Jul/],
    [{ operation: "record_outcome", matter_id: "m-5", hearing_id: "h-4", outcome: "heard" }, /has not come yet/],
    [{ operation: "record_outcome", matter_id: "m-5", hearing_id: "h-1", outcome: "heard" }, /another matter/],
    [{ operation: "record_outcome", matter_id: "m-1", outcome: "heard", next_date: "2026-07-15" }, /must come after/],
    [{ operation: "correct_matter", matter_id: "m-1", court: "Bombay High Court" }, /change nothing/],
    [{ operation: "correct_matter", matter_id: "m-1", restricted: true }, /restricted/],
    [{ operation: "add_note", matter_id: "m-1", body: " " }, /body: is empty/],
    [{ operation: "add_note", matter_id: "m-1", body: "a\0b" }, /not text/],
    [{ operation: "add_hearing", matter_id: "m-1", date: "2026-02-30" }, /date/],
    [{ operation: "delete_matter", matter_id: "m-1" }, /operation/],
  ])("is refused with its reason: %j", async (operation, reason) => {
    const { status, body } = await form(partner, operation);
    expect([400, 409]).toContain(status);
    expect(body.error.message).toMatch(reason);
  });

  test("warns when counsel is in another court that day, if the asker may see that", async () => {
    const hearing = { operation: "add_hearing", matter_id: "m-6", date: "2026-07-15", counsel_id: "u-4" };
    const listed = "This matter is already listed on 5 Aug 2026. That hearing stays.";
    expect((await propose(partner, hearing)).warnings).toEqual([
      "Sana Pillai is already in Bombay High Court that day, for IN-2026-0009 at 15:00.",
      listed,
    ]);
    expect((await propose(walled, hearing)).warnings).toEqual([listed]);
    expect((await propose(partner, { ...hearing, date: "2026-07-17" })).warnings).toEqual([listed]);
  });

  test.each([
    [{ operation: "add_hearing", matter_id: "m-2", date: "2026-07-16" }, /already listed on 16 Jul/],
    [{ operation: "add_hearing", matter_id: "m-3", date: "2026-07-19" }, /is a Sunday/],
    [{ operation: "add_task", matter_id: "m-1", title: "x", due_on: "2026-07-01" }, /in the past/],
    [{ operation: "add_task", matter_id: "m-4", title: "x" }, /is closed/],
    [{ operation: "set_matter_status", matter_id: "m-1", status: "closed" }, /still listed.*2 open tasks/],
    [{ operation: "add_client", name: "ACME corporation" }, /already a client/],
  ])("warns: %j", async (operation, warning) => {
    expect((await propose(partner, operation)).warnings.join(" ")).toMatch(warning);
  });

  test("says nothing of a hidden namesake or number", async () => {
    expect((await propose(walled, { operation: "add_client", name: "Zenith Pharma Ltd" })).warnings).toEqual([]);
    const matter = { operation: "add_matter", client_id: "cl-100", number: "IN-2026-0009", title: "x" };
    expect((await form(walled, matter)).status).toBe(200);
  });

  test("keeps a user's words as text", async () => {
    const proposal = await propose(partner, { operation: "add_note", matter_id: "m-1", body: "<b>[x](http://e)</b>" });
    expect(toMarkdown(wordProposal(proposal))).toContain("\\<b\\>\\[x\\]");
  });

  test("asks first about an ambiguous matter, colleague or task", async () => {
    const choices = async (params) => {
      const result = await tool(partner, params);
      return result.outcome === "needs_clarification" && result.choices.map(({ id }) => id).sort();
    };
    expect(await choices({ operation: "add_note", matter_id: "Acme", body: "x" })).toEqual([
      "m-1",
      "m-2",
      "m-3",
      "m-4",
    ]);
    expect(await choices({ operation: "reassign_task", task_id: "rejoinder", assignee_id: "Sana" })).toEqual([
      "u-3",
      "u-4",
    ]);
    expect(await choices({ operation: "complete_task", task_id: "task", matter_id: "m-1" })).toEqual(["t-1", "t-2"]);
  });

  test("finds an open task by its words, matter and assignee", async () => {
    const done = (params) => tool(partner, { operation: "complete_task", ...params });
    const t2 = { outcome: "proposal", result: { changes: [{ id: "t-2" }] } };
    expect(await done({ task_id: "the certified copy task" })).toMatchObject(t2);
    expect(await done({ task_id: "task", matter_id: "Bolt Freight", current_assignee_id: "me" })).toMatchObject(t2);
    expect((await done({ task_id: "t-2", matter_id: "m-2" })).result).toMatchObject({ count: 0 });
    expect((await done({ task_id: "paper book" })).result).toMatchObject({ count: 0 });
  });

  test("treats a hidden matter or task as one that never was", async () => {
    for (const [params, entity_type, text] of [
      [{ operation: "add_note", body: "x", matter_id: "Coral Caterers" }, "matter", "Coral Caterers"],
      [{ operation: "complete_task", task_id: "banquet manager" }, "task", "banquet manager"],
      [{ operation: "complete_task", task_id: "t-9" }, "task", "t-9"],
    ] as const) {
      expect((await tool(senior, params)).outcome).toBe("proposal");
      expect((await tool(walled, params)).result).toEqual({ count: 0, rows: [], unmatched: [{ entity_type, text }] });
    }
  });

  test("needs the permission, and takes no parameter that its operation would drop", async () => {
    const note = { operation: "add_note", matter_id: "m-1", body: "x" };
    expect((await tool(viewer, note)).outcome).toBe("denied");
    await expect(tool(partner, { ...note, due_on: "2026-08-01" })).rejects.toThrow(/due_on/);
    await expect(tool(partner, { ...note, task_id: "t-1" })).rejects.toThrow(/task_id/);
    await expect(tool(partner, { operation: "add_client", name: "x" })).rejects.toThrow(/operation/);
  });
});

describe("a small firm's diary", () => {
  const { act, write, query, tool } = useWrites(useDatabase());

  test("goes from a new client to a corrected hearing, and can be found by name", async () => {
    const client = await write(associate, {
      operation: "add_client",
      name: "Nilgiri Tea",
      kind: "company",
      city: "Ooty",
    });
    const matter = await write(associate, {
      operation: "add_matter",
      client_id: client.subject.id,
      number: "IN-2026-0012",
      title: "Nilgiri Tea v. Kurinji Estates",
    });
    const matter_id = matter.subject.id;
    const hearing = await write(associate, {
      operation: "add_hearing",
      matter_id,
      date: "2026-08-03",
      counsel_id: "u-4",
    });
    await write(associate, { operation: "correct_hearing", hearing_id: hearing.changes[0].id, date: "2026-08-04" });
    await write(associate, { operation: "correct_matter", matter_id, court: "Madras High Court" });
    const { result } = await tool(partner, { matter_id: "Kurinji" }, "query_hearings");
    expect(result).toMatchObject({ count: 1, rows: [{ date: "2026-08-04", court: "Madras High Court" }] });
  });

  test("keeps a note as it was typed", async () => {
    const body = 'Client said:  "pay ₹5,00,000"\n\n  — else  file. राम \'); drop table notes; --';
    const { changes } = await write(partner, { operation: "add_note", matter_id: "m-1", body });
    expect(await query(`select body, author_id, written_on from notes where id = '${changes[0].id}'`)).toEqual([
      { body, author_id: "u-2", written_on: "2026-07-15" },
    ]);
  });

  test("still names a client whose adding was undone", async () => {
    const { id } = await write(partner, { operation: "add_client", name: "Typed Twice" });
    expect((await act(partner, id, "undo")).body).toMatchObject({
      status: "undone",
      subject: { label: "Typed Twice" },
    });
    expect(await query("select from clients where name = 'Typed Twice'")).toEqual([]);
  });
});
