import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import sql from "sql-template-tag";
import { Webhook } from "standardwebhooks";
import { afterAll, expect, test } from "vitest";
import { createLog } from "../../src/log.ts";
import { deliverWebhooks } from "../../src/server/webhooks/deliver.ts";
import { BEGINNING, readChanges } from "../../src/store/change-feed.ts";
import { appForTest } from "../support/app.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { serveOnLoopback } from "../support/network.ts";

const db = useDatabase();
const received: { url?: string; headers: IncomingHttpHeaders; body: string }[] = [];
const ACCEPT = (response: ServerResponse): unknown => response.writeHead(204).end();
let answer = ACCEPT;
const receiver = await serveOnLoopback(async (request, response) => {
  received.push({ url: request.url, headers: request.headers, body: await text(request) });
  answer(response);
});
afterAll(receiver.close);

const webhook = (...words: string[]) => runCommand(["webhook", ...words, "--firm", "iyer", ...db().flags]);
const set = async (...flags: string[]) => (await webhook("set", `${receiver.url}/hook`, ...flags)).stdout.trim();
const state = async () => JSON.parse((await webhook("show", "--json")).stdout).webhook;
const round = (stopped = new AbortController().signal) =>
  deliverWebhooks({ db: db(), log: createLog("silent") }, stopped);
const later = () => db().asOwner((tx) => tx.script("update webhooks set due_at = due_at - interval '2 hours'"));
const addNotes = (count: number, user = USERS.partner) =>
  db().asUser(user, (tx) =>
    tx.rows(sql`
      insert into notes (firm_id, id, matter_id, author_id, body)
      select current_firm(), gen_random_uuid(), 'm-1', current_member(), 'सुनवाई ' || n from generate_series(1, ${count}::integer) n`),
  );

test("servers that share the work send the feed once and in order, and the standard's library verifies it", async () => {
  await addNotes(120);
  await addNotes(1, USERS.otherFirm);
  const secret = await set();
  await Promise.all([round(), round(), round()]);
  const messages = received.splice(0);
  const verified = messages.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  const feed = await db().asLoader(1, (tx) => readChanges(tx, BEGINNING, 1000));
  expect(verified.flatMap(({ data }) => data.changes)).toEqual(feed.changes);
  expect(verified.at(-1)).toMatchObject({ type: "changes", data: { next: feed.next } });
  expect(new Set(messages.map(({ headers }) => headers["webhook-id"])).size).toBe(3);

  const [{ body, headers }] = messages;
  expect(await set()).toBe(secret);
  const replaced = new Webhook(await set("--new-secret"));
  expect(() => replaced.verify(body, headers)).toThrow();
  await round();
  expect(received).toEqual([]);
});

test("a failure is tried again as the same message, after a wait, by a server that has started since", async () => {
  await addNotes(1);
  answer = (response) => response.writeHead(307, { location: `${receiver.url}/elsewhere`, "retry-after": "600" }).end();
  await round();
  await addNotes(1);
  await round();
  expect(received.map(({ url }) => url)).toEqual(["/hook"]);
  const waiting = await state();
  expect(waiting).toMatchObject({ waiting: 2, failures: 1, last_failure: expect.stringContaining("redirect") });
  expect(Date.parse(waiting.next_try) - Date.now()).toBeGreaterThan(500_000);

  const stop = new AbortController();
  answer = () => stop.abort();
  await later();
  await round(stop.signal);

  answer = ACCEPT;
  await later();
  await appForTest(db());
  await expect.poll(async () => (await state()).waiting, { timeout: 20_000, interval: 250 }).toBe(0);
  const [first, ...rest] = received.splice(0).map(({ headers, body }) => headers["webhook-id"] + body);
  expect(rest.map((message) => message === first)).toEqual([true, true, false]);
});

test("410 stops it until the address is set again, and nothing is lost meanwhile", async () => {
  await addNotes(1);
  answer = (response) => response.writeHead(410).end();
  await round();
  await later();
  await round();
  expect([received.length, (await webhook("show")).stdout]).toEqual([1, expect.stringContaining("set again")]);
  answer = ACCEPT;
  await set();
  await round();
  expect(received[1]?.body).toBe(received[0]?.body);
});

test("only an operator sets the address, and a bad one changes nothing", async () => {
  const redirect = (tx) => tx.script("update webhooks set url = 'https://other.example'");
  await expect(db().asUser(USERS.admin, redirect)).rejects.toThrow("permission denied");
  await expect(db().asGate(redirect)).rejects.toThrow("permission denied");
  for (const url of ["hook", "file:///hook", "http://other.example/hook", "https://a:b@other.example"])
    expect((await webhook("set", url)).code, url).toBe(2);
  expect((await webhook("set", receiver.url, "--after", "9-abc")).code).toBe(2);
  expect((await state()).url).toBe(`${receiver.url}/hook`);
  expect([(await webhook("remove")).code, (await webhook("remove")).code]).toEqual([0, 3]);
});
