import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import sql from "sql-template-tag";
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import type { Digest } from "../../src/contracts/read.ts";
import { sendEveningEmails } from "../../src/server/notifications/evening.ts";
import { openDatabase } from "../../src/store/open.ts";
import { appForTest, startApp } from "../support/app.ts";
import { eachDatabase, POSTGRES_URL, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { freePort } from "../support/network.ts";
import { startSmtp } from "../support/smtp.ts";

const smtp = await startSmtp();
afterAll(smtp.close);
beforeEach(() => {
  smtp.inbox.length = 0;
  smtp.refused.clear();
});

const at = (time, day = "2026-07-15") => ({ ...smtp.env, ATLAS_NOW: `${day}T${time}:00+05:30` });
const recipients = () => smtp.inbox.flatMap((mail) => mail.recipients).sort();

function stage(db) {
  const run = (script) => db().asOwner((tx) => tx.script(script));
  beforeEach(() => run("delete from evening_emails"));
  return {
    run,
    during: (script, undo) => run(script).then(() => onTestFinished(() => run(undo))),
    /** In the morning, when nothing is due. Gives the way to read what became of it. */
    async choose(user, choice = {}) {
      const client = await (await appForTest(db(), at("09:00"))).as(user);
      expect((await client.send("PUT", "/v1/me/evening-email", { enabled: true, ...choice })).status).toBe(200);
      return async () => (await client.get("/v1/me/notifications")).body.email.last;
    },
    /** A server runs at that time, until nothing more is due. */
    async evening(env = at("19:00")) {
      const app = await startApp(db(), env);
      await sendEveningEmails(app.services);
      await app.close();
    },
  };
}

eachDatabase("the evening email", (db) => {
  const { choose, evening } = stage(db);

  test("goes at the user's hour in the firm's zone, once each evening, and only to those who asked", async () => {
    const last = await choose(USERS.walled);
    await choose(USERS.partner, { hour: 21 });
    await choose(USERS.associate, { enabled: false });
    await evening(at("18:59"));
    expect(recipients()).toEqual([]);
    await evening();
    expect([recipients(), await last()]).toEqual([[USERS.walled.email], { day: "2026-07-15", outcome: "sent" }]);

    await choose(USERS.walled, { enabled: false });
    await choose(USERS.walled);
    await evening(at("23:59"));
    await evening(at("00:30", "2026-07-16"));
    expect(recipients()).toEqual([USERS.walled.email, USERS.partner.email]);
    await evening(at("19:00", "2026-07-16"));
    expect(recipients()).toEqual([USERS.walled.email, USERS.walled.email, USERS.partner.email]);
  });
});

describe("on one server", () => {
  const db = useDatabase();
  const { run, during, choose, evening } = stage(db);

  test("it has tomorrow's list by court and item, and what the Dock says needs attention", async () => {
    await during(
      `insert into hearings (firm_id, id, matter_id, date, counsel_id, item_no, court_hall, purpose) values
         (1, 'x-1', 'm-6', '2026-07-16', 'u-3', '10', '4', '<b>Stay</b>'), (1, 'x-2', 'm-6', '2026-07-16', 'u-3', '9', '4', null);
       insert into tasks (firm_id, id, title, assignee_id, author_id, due_on)
         select 1, 'x-' || n, 'Chore ' || n, 'u-3', 'u-3', date '2026-07-17' - n from generate_series(1, 14) n`,
      "delete from hearings where id like 'x-%'; delete from tasks where id like 'x-%'",
    );
    await choose(USERS.walled);
    await evening();
    const [{ subject, text, html }] = smtp.inbox;
    const { broker } = (await appForTest(db())).services;
    const { result } = await broker.callTool(USERS.walled, { name: "needs_attention", params: {} } as never);
    expect(subject).toBe(
      `Thursday, 16 Jul 2026: 3 hearings, 2 tasks due, ${(result as Digest).count} things need attention`,
    );
    expect(text).toContain(`YOUR LIST FOR THURSDAY, 16 JUL 2026

Delhi High Court
- IN-2026-0006 · R. Sharma v. Metro Builders
  Item 9 · hall 4 · WP/66/2026
- IN-2026-0006 · R. Sharma v. Metro Builders
  Item 10 · hall 4 · WP/66/2026 · <b>Stay</b>
- IN-2025-0002 · Acme Corp trademark opposition
  14:00 · CS/202/2025 · Admission
`);
    expect(text).toContain("Due today or tomorrow\n- Chore 2\n  Due 15 Jul 2026 (today)\n- Chore 1\n");
    expect(text).toMatch(/Overdue tasks \(13\)\n(- .+\n {2}.+\n){10}- And 3 more\n/);
    expect(html).toContain("&lt;b&gt;Stay&lt;/b&gt;");
    expect(html).toMatch(/href="http:\/\/127.0.0.1:\d+\/notifications"/);
  });

  test("it marks a closed matter, and a missed limitation date comes before older chores", async () => {
    await during(
      `update matters set status = 'closed' where id = 'm-2';
       insert into tasks (firm_id, id, title, assignee_id, author_id, due_on, type)
         select 1, 'x-' || n, 'Chore ' || n, 'u-3', 'u-3', date '2026-07-15' - n, case n when 1 then 'limitation' end
         from generate_series(1, 14) n`,
      "update matters set status = 'open' where id = 'm-2'; delete from tasks where id like 'x-%'",
    );
    await choose(USERS.walled);
    await choose(USERS.senior, { whole_firm: true });
    await evening();
    const textOf = ({ email }) => smtp.inbox.find((mail) => mail.recipients[0] === email).text;
    for (const user of [USERS.walled, USERS.senior]) expect(textOf(user)).toContain("- Matter closed: IN-2025-0002");
    expect(textOf(USERS.walled)).toMatch(/Overdue tasks \(15\)\n- Limitation: Chore 1\n/);
  });

  test("even the whole firm's list is read under each user's own walls", async () => {
    for (const user of [USERS.walled, USERS.senior]) await choose(user, { whole_firm: true });
    await evening(at("19:00", "2026-07-14"));
    const listOf = ({ email }) => smtp.inbox.find((mail) => mail.recipients[0] === email);
    expect(listOf(USERS.senior).text).toMatch(/Lotus Hotels[\s\S]*Sharma Textiles/);
    expect(listOf(USERS.walled).subject).toContain("1 hearing,");
    expect(listOf(USERS.walled).text).toContain("Vikram Nair appears");
    expect(`${listOf(USERS.walled).text}${listOf(USERS.walled).html}`).not.toMatch(/Lotus|Textiles|Hooghly|m-9|m-7/);
  });

  test("none goes to a user who has been deactivated, or who may no longer read", async () => {
    for (const user of [USERS.walled, USERS.associate, USERS.viewer]) await choose(user);
    await during(
      "update users set active = false where id = 'u-3'; update users set role = 'guest' where id = 'u-4'",
      "update users set active = true, role = 'associate' where id in ('u-3', 'u-4')",
    );
    await evening();
    expect(smtp.inbox).toMatchObject([
      { recipients: [USERS.viewer.email], text: expect.stringContaining("Nothing is listed for you.") },
    ]);
  });

  const letRetriesFallDue = () => run("update evening_emails set retry_at = now() where retry_at is not null");

  test("one that was put off is tried again, one that was refused is not, and neither holds up the rest", async () => {
    const last = await choose(USERS.walled);
    for (const user of [USERS.associate, USERS.partner]) await choose(user);
    await evening({ ...at("19:00"), ATLAS_SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
    expect(await last()).toEqual({ day: "2026-07-15", outcome: "failed" });

    smtp.refused.set(USERS.walled.email, 451).set(USERS.associate.email, 550);
    await letRetriesFallDue();
    await evening();
    smtp.refused.clear();
    await evening();
    expect(recipients()).toEqual([USERS.partner.email]);
    await letRetriesFallDue();
    await evening();
    expect([recipients(), (await last()).outcome]).toEqual([[USERS.walled.email, USERS.partner.email], "sent"]);
  });

  test("one that may have gone is not sent again", async () => {
    // It takes the whole message, and hangs up before it says so.
    const silent = createServer((socket) => {
      socket.write("220 ready\r\n");
      let isInMessage = false;
      socket.on("data", (data) => {
        if (isInMessage) return void (String(data).endsWith("\r\n.\r\n") && socket.destroy());
        isInMessage = String(data).startsWith("DATA");
        socket.write(isInMessage ? "354 go on\r\n" : "250 ok\r\n");
      });
    }).listen(0, "127.0.0.1");
    await once(silent, "listening");
    onTestFinished(() => void silent.close());
    const last = await choose(USERS.walled);
    await evening({ ...at("19:00"), ATLAS_SMTP_URL: `smtp://127.0.0.1:${(silent.address() as AddressInfo).port}` });
    await letRetriesFallDue();
    await evening();
    expect([recipients(), (await last()).outcome]).toEqual([[], "failed"]);
  });

  test("it cannot be turned on without SMTP or for the small hours, and one user's choice is hidden from another", async () => {
    const client = await (await appForTest(db())).as(USERS.partner);
    const put = async (choice) => (await client.send("PUT", "/v1/me/evening-email", choice)).status;
    expect([
      await put({ enabled: true }),
      await put({ enabled: false, hour: 3 }),
      await put({ enabled: false }),
    ]).toEqual([409, 400, 200]);
    expect((await client.get("/v1/me/notifications")).body.email.obstacle).toContain("no mail server");
    expect(await db().asUser(USERS.admin, (tx) => tx.rows(sql`select from evening_emails`))).toEqual([]);
    const sendAgain = db().asUser(USERS.partner, (tx) => tx.script("update evening_emails set taken_on = null"));
    await expect(sendAgain).rejects.toThrow("permission denied");
  });
});

describe.skipIf(!POSTGRES_URL)("on two servers and one PostgreSQL", () => {
  const db = useDatabase({ kind: "server" });

  test("they share the work, and each user gets one", async () => {
    await db().asOwner((tx) =>
      tx.script(`
        insert into users (firm_id, id, name, email, role)
          select 1, 'x-' || n, 'Junior ' || n, n || '@iyer.example', 'associate' from generate_series(10, 25) n;
        insert into evening_emails (firm_id, user_id, enabled, hour, whole_firm)
          select 1, id, true, 19, false from users where id like 'x-%'`),
    );
    const stores = await Promise.all([1, 2].map(() => openDatabase(db().store)));
    const servers = await Promise.all(stores.map((store) => startApp(store, at("19:00"))));
    await expect.poll(() => smtp.inbox.length, { timeout: 50_000 }).toBeGreaterThanOrEqual(16);
    await Promise.all(servers.map(({ services }) => sendEveningEmails(services)));
    await Promise.all(servers.map(({ close }) => close()));
    await Promise.all(stores.map((store) => store.close()));

    expect(recipients()).toEqual(Array.from({ length: 16 }, (_, n) => `${n + 10}@iyer.example`));
    for (const { logged } of servers) expect(logged.join()).toContain("sent an evening email");
  });
});
