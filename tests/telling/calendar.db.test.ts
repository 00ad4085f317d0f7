import sql from "sql-template-tag";
import { expect, onTestFinished, test } from "vitest";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { appForTest, httpClient } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const db = useDatabase();
const run = (script) => db().asOwner((tx) => tx.script(script));
/** Runs `script` now and `undo` when the test ends. */
const during = (script, undo) => run(script).then(() => onTestFinished(() => run(undo)));

async function subscribe(user) {
  const app = await appForTest(db());
  const client = await app.as(user);
  const { url } = (await client.post("/v1/me/calendar")).body;
  const fetch = () => httpClient(url).get("");
  /** Each entry's properties, by its id. */
  async function entries() {
    const events = (await fetch()).body.replaceAll("\r\n ", "").split("BEGIN:VEVENT").slice(1);
    const parsed = events.map((event) => Object.fromEntries(event.split("\r\n").map((line) => line.split(/:(.*)/))));
    expect(new Set(parsed.map(({ UID }) => UID)).size).toBe(parsed.length);
    return Object.fromEntries(parsed.map((event) => [event.UID.split("@")[0], event]));
  }
  return { app, client, url, fetch, entries };
}

test("it holds the user's hearings and open deadlines, however many and however overdue", async () => {
  await during(
    `insert into tasks (firm_id, id, matter_id, title, assignee_id, due_on, type) values
       (1, 'x-0', 'm-2', E'Appeal; or\\nEND:VEVENT', 'u-3', '2025-01-05', 'limitation');
     insert into hearings (firm_id, id, matter_id, date, counsel_id, court_hall, item_no, proceedings)
       select 1, 'x-' || n, 'm-2', date '2027-01-01' + n, 'u-3', '4', '17', 'Weak case' from generate_series(1, 40) n`,
    "delete from tasks where id like 'x-%'; delete from hearings where id like 'x-%'",
  );
  const { app, fetch, entries } = await subscribe(USERS.walled);
  const { headers, body } = await fetch();
  expect([headers.get("content-type"), headers.get("cache-control")]).toEqual([
    "text/calendar; charset=utf-8",
    "no-store",
  ]);
  expect(body).toContain("X-WR-CALNAME:Iyer & Nair");
  expect(body).not.toContain("Weak case");
  const all = await entries();
  expect(Object.keys(all).filter((id) => id.startsWith("hearing-x"))).toHaveLength(40);
  expect(Object.keys(all).filter((id) => id.startsWith("task"))).toEqual(["task-t-1", "task-t-3", "task-x-0"]);
  expect(all["hearing-h-3"]).toMatchObject({
    DTSTART: "20260716T083000Z",
    SUMMARY: "IN-2025-0002 · Acme Corp trademark opposition",
    "URL;VALUE=URI": `${app.url}/hearings/h-3`,
  });
  expect(all["hearing-x-1"].DESCRIPTION).toContain("Court hall: 4\\nItem: 17");
  expect(all["task-x-0"]).toMatchObject({
    "DTSTART;VALUE=DATE": "20250105",
    SUMMARY: expect.stringContaining("Limitation: Appeal\\; or\\nEND:VEVENT (IN-2025-0002"),
  });
});

test("a hearing that is moved keeps its entry, and a task that is done loses its", async () => {
  const { client, entries } = await subscribe(USERS.walled);
  const before = await entries();
  for (const operation of [
    { operation: "correct_record", record: "hearings", id: "h-5", values: { date: "2026-08-12" } },
    { operation: "complete_task", task_id: "t-3" },
  ])
    await client.post(`/v1/proposals/${(await client.post("/v1/proposals", operation)).body.id}/confirm`);
  const after = await entries();
  expect([before, after].map((all) => all["hearing-h-5"].DTSTART)).toEqual(["20260805T050000Z", "20260812T050000Z"]);
  expect(Object.keys(after)).toEqual(Object.keys(before).filter((id) => id !== "task-t-3"));
});

test("each fetch follows the walls and the role of that moment", async () => {
  const { fetch, entries } = await subscribe(USERS.associate);
  expect((await fetch()).body).toContain("Zenith");
  await during(
    "insert into walls (firm_id, user_id, client_id) values (1, 'u-4', 'cl-404')",
    "delete from walls where user_id = 'u-4' and client_id = 'cl-404'",
  );
  expect((await fetch()).body).not.toMatch(/Zenith|chemist|h-8/);
  expect(await entries()).toHaveProperty("hearing-h-9");
  await during(
    "update users set role = 'guest' where id = 'u-4'",
    "update users set role = 'associate' where id = 'u-4'",
  );
  expect([(await fetch()).status, await entries()]).toEqual([200, {}]);
});

test("a link ends when it is replaced or revoked, and only one is ever in force", async () => {
  const { client, fetch } = await subscribe(USERS.partner);
  const links = await Promise.all([1, 2, 3].map(() => client.post("/v1/me/calendar")));
  const statuses = () => Promise.all(links.map(async ({ body }) => (await httpClient(body.url).get("")).status));
  expect([(await fetch()).status, (await statuses()).sort()]).toEqual([404, [200, 404, 404]]);
  expect((await client.get("/v1/me/notifications")).body.calendar).toHaveProperty("created_at");
  expect((await client.delete("/v1/me/calendar")).body).toEqual({ revoked: true });
  expect(await statuses()).toEqual([404, 404, 404]);
  expect((await client.get("/v1/me/notifications")).body.calendar).toBeNull();
});

test("a deactivated user's link ends, and does not come back with them", async () => {
  const { fetch } = await subscribe(USERS.senior);
  expect((await fetch()).status).toBe(200);
  await run("update users set active = false where id = 'u-9'");
  expect((await fetch()).status).toBe(404);
  await run("update users set active = true where id = 'u-9'");
  expect((await fetch()).status).toBe(404);
});

test("a link is no token and a token is no link, and the log holds neither", async () => {
  const { app, client, url, fetch } = await subscribe(USERS.partner);
  const secret = url.split("/").at(-2);
  await fetch();
  expect((await httpClient(app.url, secret).get("/v1/me")).status).toBe(401);
  expect((await httpClient(url.replace(secret, client.token)).get("")).status).toBe(404);
  expect(app.logged.join()).not.toContain(secret);
  const audited = await db().asOwner((tx) =>
    tx.rows(
      sql`select record_ids from audit_log where action = 'calendar' and user_id = 'u-2' order by id desc limit 1`,
    ),
  );
  expect(audited).toEqual([{ record_ids: expect.arrayContaining(["h-1", "t-10"]) }]);
});

test("an admin cannot make a link for someone else, nor revoke theirs by revoking their own", async () => {
  const { app, fetch } = await subscribe(USERS.senior);
  const transact = (store) => db().asUser(USERS.admin, store);
  await expect(issueCredential(db(), "calendar", USERS.senior, { transact })).rejects.toThrow("row-level security");
  expect((await (await app.as(USERS.admin)).delete("/v1/me/calendar")).body).toEqual({ revoked: false });
  expect((await fetch()).status).toBe(200);
  expect((await (await app.as(USERS.guest)).post("/v1/me/calendar")).status).toBe(403);
});
