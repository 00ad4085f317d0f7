import { setTimeout as sleep } from "node:timers/promises";
import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { brainFromSettings } from "../../src/brain/from-settings.ts";
import { createBroker } from "../../src/broker/broker.ts";
import { findCategories } from "../../src/broker/names/categories.ts";
import type { Context } from "../../src/contracts/context.ts";
import { LAW } from "../../src/practice/practice.ts";
import { Database } from "../../src/store/database.ts";
import { eachDatabase } from "../support/database.ts";
import { NOW, USERS } from "../support/fixture.ts";

const parser = brainFromSettings({});
const ACME = { message: "how many matters for Acme Corp?" };

eachDatabase("a turn's transactions", (db) => {
  const asOwner = (text: string) => db().asOwner((tx) => tx.script(text));
  const turnsOf = async (user) => (await db().asUser(user, (tx) => tx.rows(sql`select from turns`))).length;

  /** With `wait`, the brain is one that takes its time, and `wait` is what happens meanwhile. */
  function brokerWith(wait?) {
    const transactions: Promise<unknown>[] = [];
    const counting = new Database({
      ...db().driver,
      transaction(opening, work) {
        const running = db().driver.transaction(opening, work);
        transactions.push(running);
        return running;
      },
    });
    const slow = async (context) => {
      await sleep(1);
      await wait(context, transactions);
      return parser(context);
    };
    return {
      transactions,
      ...createBroker({ practice: LAW, db: counting, brain: wait ? slow : parser, now: () => new Date(NOW) }),
    };
  }

  test("the parser is served in one", async () => {
    const { takeTurn, transactions } = brokerWith();
    expect((await takeTurn(USERS.partner, ACME)).next_message_md).toContain("4 matters");
    expect(transactions).toHaveLength(1);
  });

  test("the parser's plan is checked once", async () => {
    const checked: string[] = [];
    const guards = [
      ({ action }) => {
        checked.push(action);
        return [];
      },
    ];
    const broker = createBroker({ practice: { ...LAW, guards }, db: db(), brain: parser, now: () => new Date(NOW) });
    await broker.takeTurn(USERS.admin, ACME);
    expect(checked).toEqual(["fetch"]);
  });

  test("a brain is given the asker's id in the history, and the parser takes it for “me”", async () => {
    const contexts: Context[] = [];
    const { takeTurn } = brokerWith((context) => contexts.push(context));
    const { userId } = USERS.admin;
    const { conversation_id } = await takeTurn(USERS.admin, { message: "my open matters" });
    const reply = await takeTurn(USERS.admin, { conversation_id, message: "and the closed ones?" });
    expect(contexts[0].asker_id).toBeUndefined();
    expect(contexts.at(-1)).toMatchObject({
      asker_id: userId,
      history: [{ intent: { params: { lawyer_id: userId } } }],
    });
    expect(reply.tool_results[0].params).toMatchObject({ lawyer_id: userId, status: "closed" });
  });

  test("work that outlives its transaction reaches no other", async () => {
    const ended = await db().asUser(USERS.senior, async (tx) => tx);
    await expect(ended.rows(sql`select from matters`)).rejects.toThrow(/transaction/);
  });

  test("none waits for a slow brain, which may itself wait for them all to end", async () => {
    const { takeTurn, transactions } = brokerWith((_, opened) => Promise.all(opened));
    expect((await takeTurn(USERS.senior, ACME)).next_message_md).toContain("4 matters");
    expect(transactions).toHaveLength(3);
    expect(await turnsOf(USERS.senior)).toBe(1);
  });

  test("a read is audited even when the brain then fails", async () => {
    const { takeTurn } = brokerWith((context) => {
      if (context.tool_results.length) throw new Error("gone");
    });
    const message = "list the matters for Acme Corp";
    await expect(takeTurn(USERS.partner, { message })).rejects.toThrow("gone");
    const entries = await db().asOwner((tx) =>
      tx.rows(sql`select action, outcome, cardinality(record_ids) as ids from audit_log order by id desc limit 2`),
    );
    expect(entries).toEqual([
      { action: "tool", outcome: "executed", ids: 4 },
      { action: "turn", outcome: "abandoned", ids: 0 },
    ]);
  });

  test("a role that is lost while the brain thinks is lost to its call", async () => {
    const { takeTurn } = brokerWith(() => asOwner("update users set role = 'viewer' where id = 'u-5'"));
    const reply = await takeTurn(USERS.accounts, { message: "unpaid invoices" });
    expect(reply).toMatchObject({ kind: "refuse", tool_results: [{ outcome: "denied" }] });
  });

  test("an account that is closed after the read gets no reply", async () => {
    const close = "update users set active = false where id = 'u-6'";
    const { takeTurn } = brokerWith(({ tool_results }) => tool_results.length && asOwner(close));
    await expect(takeTurn(USERS.viewer, ACME)).rejects.toMatchObject({ code: "unauthenticated" });
  });

  test("a brain that fails later fails the turn, and nothing is kept", async () => {
    const { takeTurn } = brokerWith(() => Promise.reject(new Error("no model")));
    await expect(takeTurn(USERS.associate, ACME)).rejects.toThrow("no model");
    expect(await turnsOf(USERS.associate)).toBe(0);
  });

  test("plans that a connection keeps carry nothing from one user to the next", async () => {
    const categoriesOf = (user) => brokerWith().inSession(user, findCategories);
    for (let round = 0; round < 8; round++) {
      const all = await categoriesOf(USERS.senior);
      const walled = await categoriesOf(USERS.walled);
      const onlyForSenior = Object.entries(all).flatMap(([field, values]) =>
        values.filter((value) => !walled[field].includes(value)),
      );
      expect(onlyForSenior.sort()).toEqual(["Approval", "Gujarat High Court", "Injunction", "Pune", "Surat"]);
      expect((await categoriesOf(USERS.otherFirm)).city).toEqual(["Kolkata", "Siliguri"]);
      expect(await categoriesOf(USERS.guest)).toEqual({});
    }
  });

  test("a team that was formed before its matter was restricted still sees it, and nobody else does", async () => {
    const hearings = async (user) =>
      (await db().asUser(user, (tx) => tx.rows(sql`select from hearings where matter_id = 'm-5'`))).length;
    await asOwner("update matters set restricted = true where id = 'm-5'");
    expect([await hearings(USERS.associate), await hearings(USERS.partner)]).toEqual([1, 0]);
    await expect(asOwner("update matter_team set matter_is_restricted = false")).rejects.toThrow("foreign key");
    await asOwner("update matters set restricted = false where id = 'm-5'");
    expect([await hearings(USERS.associate), await hearings(USERS.partner)]).toEqual([1, 1]);
  });
});
