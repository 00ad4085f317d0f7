import sql from "sql-template-tag";
import { beforeAll, describe, expect, test } from "vitest";
import { toolIntent } from "../../src/contracts/tools.ts";
import { brokerOn, converse, shownText } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const db = useDatabase();
const say = (...messages: string[]) => converse(db(), USERS.partner, messages);
const call = (user, name: string, params) => brokerOn(db()).callTool(user, toolIntent(name, params));
const paramsOf = (reply) => reply.tool_results.at(-1)?.params;
const newValues = ({ proposal }) =>
  Object.fromEntries(proposal.changes.at(-1).fields.map(({ field, after }) => [field, after]));

describe("a client's contact person", () => {
  const clientOf = (user, client_id: string) => call(user, "query_clients", { client_id });
  let beforeThereIsOne: unknown;
  beforeAll(async () => {
    beforeThereIsOne = await clientOf(USERS.walled, "Adrian D'Souza");
    await db().asOwner((tx) =>
      tx.rows(sql`update clients set contact_person = case id when 'cl-404' then 'Adrian D''Souza' else 'R. Sharma' end
        where firm_id = 1 and id in ('cl-404', 'cl-505')`),
    );
  });

  test("names the client", async () => {
    expect((await clientOf(USERS.partner, "Mr D'Souza Adrian")).result.rows).toMatchObject([{ id: "cl-404" }]);
  });

  test("is asked about where one word is all that was typed", async () => {
    expect((await clientOf(USERS.partner, "Mr D'Souza")).choices).toMatchObject([
      { id: "cl-404", label: expect.stringContaining("Adrian D'Souza") },
    ]);
  });

  test("never outranks a client of that name", async () => {
    expect((await clientOf(USERS.partner, "R. Sharma")).result.rows).toMatchObject([{ id: "cl-202" }]);
  });

  test("of a hidden client is nobody", async () => {
    expect(await clientOf(USERS.walled, "Adrian D'Souza")).toEqual(beforeThereIsOne);
  });
});

test("an initial tells two colleagues of one first name apart", async () => {
  const assigneeOf = async (name: string) => (await call(USERS.partner, "query_tasks", { assignee_id: name })).params;
  expect(await assigneeOf("Sana P")).toMatchObject({ assignee_id: "u-4" });
  expect(paramsOf(await say("tasks assigned to Sana Q."))).toMatchObject({ assignee_id: "u-3" });
  expect(await assigneeOf("Sana Z")).toMatchObject({ assignee_id: "Sana Z" });
});

test("where no note answers a question, the matter's notes are one click away", async () => {
  const refusal = await say("what do the notes in IN-2025-0001 say about the swimming pool?");
  expect(refusal).toMatchObject({ kind: "refuse", offers: [{ label: expect.stringMatching(/^Notes in /) }] });
  const { conversation_id, offers } = refusal;
  const notes = await brokerOn(db()).takeTurn(USERS.partner, { conversation_id, choice_id: offers[0].id });
  expect(shownText(notes)).toContain("settlement above twelve lakh");
});

describe("a new task", () => {
  test("belongs to the one matter that its title names", async () => {
    const { proposal } = await say("remind me tomorrow to send the Bolt Freight order to the client");
    expect(proposal.subject.id).toBe("m-1");
  });

  test("belongs to none where its title names a hidden matter, or a colleague", async () => {
    for (const title of ["send the Tapti Dyes order to the client", "call Sana Pillai"]) {
      const { proposal } = await say(`add a task: ${title}`);
      expect(proposal?.subject.id ?? "").not.toMatch(/^m-/);
    }
  });
});

test("a day that is put right keeps its month", async () => {
  const reply = await say("IN-2025-0001 adjourned to 12 October", "sorry, 13th");
  expect(newValues(reply).date).toBe("13 Oct 2026");
});

describe("a date is moved from where it is", () => {
  const moved = (record: string, where, values) =>
    call(USERS.partner, "propose_changes", { changes: [{ action: "change", record, where, values }] });
  const A_WEEK = { count: 1, unit: "weeks" };

  test.each([
    ["tasks", { title: "rejoinder" }, { moved_by: A_WEEK }, { due_on: "17 Jul 2026" }],
    ["hearings", { matter_id: "m-6" }, { moved_by: A_WEEK, moved_back: true }, { date: "29 Jul 2026" }],
  ])("of %s", async (record, where, values, expected) => {
    expect(newValues({ proposal: (await moved(record, where, values)).result })).toEqual(expected);
  });

  test("but not beside a new date", async () => {
    const { result } = await moved("tasks", { title: "rejoinder" }, { moved_by: A_WEEK, due_on: "2026-08-01" });
    expect(result.obstacle).toContain("not both");
  });

  test("in words", async () => {
    expect(newValues(await say("postpone the rejoinder task by a week"))).toEqual({ due_on: "17 Jul 2026" });
  });
});

test("matters that have a next date are not those that have none", async () => {
  expect(paramsOf(await say("matters having a next date"))?.no_next_date).not.toBe(true);
});

test("a party that was asked about names its matter in the change that follows", async () => {
  const { proposal } = await say("hearings against Bolt Freight", "it was adjourned to 9 September");
  expect(proposal.subject.id).toBe("m-1");
});

test("a comparison goes on with both its sides", async () => {
  const reply = await say("billing in May versus June", "only for Acme Corp");
  expect(paramsOf(reply), shownText(reply)).toMatchObject({
    compare: [{ issued_on: { gte: "2026-05-01" } }, { issued_on: { gte: "2026-06-01" } }],
    client_id: "cl-100",
  });
});

test("a figure for each month from a month on has no end", async () => {
  expect(paramsOf(await say("month wise billing from March")).issued_on).toEqual({ gte: "2026-03-01" });
});

test.each(["has the rejoinder been filed in IN-2025-0001", "rejoinder filed in IN-2025-0001?"])(
  "“%s” proposes nothing",
  async (message) => expect((await say(message)).kind).not.toBe("proposal"),
);
