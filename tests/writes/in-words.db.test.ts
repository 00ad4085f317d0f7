import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Reply } from "../../src/contracts/dock.ts";
import { runs } from "../properties/runs.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { BEYOND_A_CARD, DECOYS, PROPOSALS, REFUSALS } from "./phrasings.ts";
import { useWrites } from "./support.ts";

const cases = (table: Record<string, string[]>) =>
  Object.entries(table).flatMap(([expected, scripts]) => scripts.map((script) => [script, expected]));

function parse(script: string) {
  const [, page, said = ""] = /^(?:@(\S+) )?(.*)$/s.exec(script) ?? [];
  return { page, messages: said.split(" >> ") };
}

function inBrief({ proposal, next_message_md }: Reply) {
  if (!proposal) return next_message_md;
  const updated = proposal.changes.filter(({ action }) => action === "update").map(({ id }) => id);
  const values = proposal.changes.map(({ action, id, fields }) =>
    action === "remove"
      ? `remove ${id}`
      : fields.flatMap(({ field, after }) => (field === "proceedings" ? [] : (after ?? "-"))).join(", "),
  );
  const { id } = proposal.subject;
  return `${[id.startsWith("m-") ? id : "new", ...updated].join(" ")}: ${values.join(" + ")}`;
}

describe("a request in words", () => {
  const { app, query } = useWrites(useDatabase());

  async function say(script: string, user = USERS.partner) {
    const { page, messages } = parse(script);
    let reply: Reply | undefined;
    for (const message of messages)
      reply = await app().services.broker.takeTurn(user, { message, page, conversation_id: reply?.conversation_id });
    return reply as Reply;
  }

  test.each(cases(PROPOSALS))("proposes: %s", async (script, expected) => {
    const got = inBrief(await say(script));
    expect(got).toBe(expected);
  });

  test.each(cases(REFUSALS))("proposes nothing: %s", async (script, expected) => {
    const reply = await say(script);
    const { proposal, next_message_md } = reply;
    expect(proposal && inBrief(reply)).toBeUndefined();
    expect(next_message_md).toContain(expected);
  });

  test.each(BEYOND_A_CARD)("does not quietly propose a part of: %s", async (script) => {
    const reply = await say(script);
    if (reply.proposal) expect(reply.next_message_md, inBrief(reply)).toContain("I set aside");
    else expect(reply.kind, reply.next_message_md).toMatch(/refuse|clarify/);
  });

  test("records one outcome for two matters, and gives neither the other's name", async () => {
    const { proposal } = await say("IN-2025-0001 and IN-2025-0002 adjourned to 20 August, judge on leave");
    const values = proposal.changes.flatMap(({ fields }) => fields);
    expect(values.filter(({ after }) => after === "20 Aug 2026")).toHaveLength(2);
    expect(new Set(values.flatMap(({ field, after }) => (field === "proceedings" ? after : [])))).toEqual(
      new Set(["adjourned to 20 August, judge on leave"]),
    );
  });

  test("does not take the last turn's matter where a strange name is given", async () => {
    const { proposal } = await say("next date in IN-2025-0001 >> book 45 min for call with client on quickmart");
    expect(proposal).toBeUndefined();
  });

  test("takes no single day for one that repeats", async () => {
    const { next_message_md } = await say("add a task on IN-2025-0001 to call the client every Monday");
    expect(next_message_md).not.toContain("Due: 20 Jul");
    expect(next_message_md).toMatch(/every Monday|could not|cannot/);
  });

  test.each(DECOYS)("is no request to write: %s", async (script) => {
    const reply = await say(script);
    expect(reply.proposal, inBrief(reply)).toBeUndefined();
  });

  test.each([USERS.viewer, USERS.accounts, USERS.guest])("is refused to $email", async (user) => {
    for (const script of ["close IN-2025-0001", "IN-2025-0001 adjourned to 12 Aug", "note on IN-2025-0001: seen"])
      expect(await say(script, user)).toMatchObject({
        kind: "refuse",
        next_message_md: expect.stringContaining("Your role"),
      });
  });

  test("keeps what was said of a hearing as its proceedings", async () => {
    const said = "IN-2025-0001 adjourned due to a strike, next date 12 August";
    const { proposal } = await say(said);
    expect(proposal.changes[0].fields).toContainEqual(expect.objectContaining({ field: "proceedings", after: said }));
  });

  test("keeps any note as typed, whatever it seems to ask for", async () => {
    const word = fc.constantFrom(
      ..."close delete IN-2026-0005 adjourned to tomorrow task: Sana in this matter, please? ₹5 <b> राम note".split(
        " ",
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 12 }), async (words) => {
        const body = words.join(" ");
        expect(inBrief(await say(`add a note to IN-2025-0001: ${body}`))).toBe(
          `m-1: ${body}, Vikram Nair, 15 Jul 2026`,
        );
      }),
      runs(20),
    );
  });

  test("has written nothing, after all of that", async () => {
    expect(await query("select from proposals where status not in ('pending', 'cancelled')")).toEqual([]);
    for (const table of ["matters", "tasks", "hearings", "notes"])
      expect(await query(`select from ${table} where created_in_atlas or version > 1`)).toEqual([]);
  });
});
