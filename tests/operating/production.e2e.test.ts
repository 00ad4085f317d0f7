import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { openDatabase } from "../../src/store/open.ts";
import { appForTest, httpClient } from "../support/app.ts";
import { sessionHeaders } from "../support/browser-session.ts";
import { startAtlas } from "../support/cli.ts";
import { HAS_POSTGRES, runClient, startCluster } from "../support/cluster.ts";
import { runCommand } from "../support/command.ts";
import { runOnServer } from "../support/database.ts";
import { loadFixture, USERS } from "../support/fixture.ts";
import { HAS_PGBOUNCER, startPgBouncer } from "../support/pgbouncer.ts";
import { scratchFolder } from "../support/scratch.ts";

const countMatters = (client, more = {}) =>
  client.post("/v1/dock/turns", { query: { record: "matters", filters: [] }, ...more });

describe.skipIf(!HAS_POSTGRES)("on a PostgreSQL that is set up as docs/deploying.md says", () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  const urlOf = (login) => cluster.urlFor(login, "atlas");
  const asAdmin = (statement) => runOnServer(statement, urlOf("postgres"));
  let beforeMigrating: Awaited<ReturnType<typeof runCommand>>;

  beforeAll(async () => {
    cluster = await startCluster();
    const passwords = { ATLAS_OWNER_PASSWORD: "unused", ATLAS_SERVER_PASSWORD: "unused" };
    runClient("psql", ["-f", packagePath("deploy/logins.sql"), cluster.urlFor("postgres", "postgres")], passwords);
    beforeMigrating = await runCommand(["serve", "--port", "0", "--database", urlOf("atlas_server")]);
    const db = await openDatabase({ url: urlOf("atlas_owner") });
    await loadFixture(db).finally(() => db.close());
  });
  afterAll(() => cluster?.remove());

  async function server({ url = urlOf("atlas_server"), env = {}, limits = {} } = {}) {
    const db = await openDatabase({ url }, limits);
    onTestFinished(() => db.close());
    return appForTest(db, env);
  }

  test("the server's login cannot migrate, and says who can", () => {
    expect(beforeMigrating).toMatchObject({ code: 4, stderr: expect.stringContaining("Run `atlas migrate` as") });
  });

  test("the server's login can read nothing of itself, yet serves without a warning", async () => {
    await expect(runOnServer("select * from matters", urlOf("atlas_server"))).rejects.toThrow("permission denied");
    const flags = ["--database", urlOf("atlas_server")];
    const token = (await runCommand(["token", "--user", USERS.walled.email, ...flags])).stdout.trim();
    const running = await startAtlas(["serve", "--port", "0", ...flags]);
    const reply = await countMatters(httpClient(running.url, token));
    const { code, stderr } = await running.stop();
    expect(reply.body.tool_results[0].result.count).toBe(7);
    expect([code, stderr]).toEqual([0, expect.not.stringContaining('"level":"warn"')]);
  });

  test.each([
    ["alter role atlas_app bypassrls", "alter role atlas_app nobypassrls", "the role atlas_app bypasses"],
    ["alter table notes disable row level security", "alter table notes enable row level security", "notes has no"],
  ])("after `%s` the server refuses to start", async (damage, repair, cause) => {
    await asAdmin(damage);
    onTestFinished(() => asAdmin(repair));
    const refusal = await runCommand(["serve", "--port", "0", "--database", urlOf("atlas_server")]);
    expect(refusal).toMatchObject({ code: 4, stderr: expect.stringContaining(cause) });
  });

  test("two servers share sessions, conversations and the limit on turns", async () => {
    const env = { ATLAS_PUBLIC_URL: "https://atlas.example.com", ATLAS_TURNS_PER_MINUTE: "2" };
    const servers = [await server({ env }), await server({ env })];
    const session = await sessionHeaders(servers[0].services.db, servers[0].url, USERS.viewer);
    const [one, other] = servers.map(({ url }) => httpClient(url, undefined, session));

    const { conversation_id } = (await countMatters(one)).body;
    expect((await countMatters(other, { conversation_id })).status).toBe(200);
    expect((await countMatters(one)).status).toBe(429);
    expect((await one.get(`/v1/dock/conversations/${conversation_id}`)).body.turns).toHaveLength(2);
    await other.delete("/v1/auth/session");
    expect((await one.get("/v1/me")).status).toBe(401);
  });

  test("a dump restores to a database that keeps its tokens, its walls and its search", async () => {
    const { token } = await (await server()).as(USERS.partner);
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    const dump = join(path, "atlas.dump");
    runClient("pg_dump", ["--format=custom", "--file", dump, urlOf("atlas_owner")]);
    await asAdmin("create database restored owner atlas_owner");
    runClient("pg_restore", ["--single-transaction", "--dbname", cluster.urlFor("atlas_owner", "restored"), dump]);

    const restored = await server({ url: cluster.urlFor("atlas_server", "restored") });
    const { body } = await httpClient(restored.url, token).ask("how many matters for Sharma?");
    expect(body.choices.map(({ id }) => id)).toEqual(["cl-202", "cl-101"]);
  });

  test("a proposal made on one server is confirmed on another, once", async () => {
    const [one, other] = [await (await server()).as(USERS.partner), await (await server()).as(USERS.partner)];
    const { proposal } = (await one.ask('add a task "Shared" on IN-2025-0001 due tomorrow')).body;
    expect((await other.post(`/v1/proposals/${proposal.id}/confirm`)).body.status).toBe("confirmed");
    await one.post(`/v1/proposals/${proposal.id}/confirm`);
    expect(await asAdmin("select title from tasks where created_in_atlas")).toEqual([{ title: "Shared" }]);
  });

  test("the owner imports a firm with no more rights than the script gave", async () => {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    const flags = ["--database", urlOf("atlas_owner")];
    expect(await runCommand(["export", join(path, "out"), "--firm", "bose", ...flags])).toMatchObject({ code: 0 });
    expect(await runCommand(["import", join(path, "out"), "--firm", "copy", ...flags])).toMatchObject({ code: 0 });
    expect(await asAdmin("select id from matters where firm_id > 2")).toHaveLength(2);
  });

  test("the server's login takes a host's records", async () => {
    const host = await (await server()).asService(2);
    const { status } = await host.post("/v1/sync", { upsert: { clients: [{ id: "cl-900", name: "Synced Ltd" }] } });
    expect(status).toBe(200);
    expect(await asAdmin("select firm_id from clients where id = 'cl-900'")).toEqual([{ firm_id: 2 }]);
  });

  test("a query that runs too long is stopped, and the server goes on", async () => {
    const client = await (await server({ limits: { querySeconds: 1 } })).as(USERS.partner);
    await asAdmin("create policy slow on matters as restrictive using ((select pg_sleep(60)) is not null)");
    const slow = await countMatters(client).finally(() => asAdmin("drop policy slow on matters"));
    expect([slow.status, slow.body.error.code]).toEqual([504, "timed_out"]);
    expect((await client.get("/v1/me")).status).toBe(200);
  });

  test.skipIf(!HAS_PGBOUNCER)("through PgBouncer in transaction mode, nobody gets another's answer", async () => {
    const bouncer = await startPgBouncer(urlOf("atlas_server"));
    onTestFinished(bouncer.stop);
    const app = await server({ url: bouncer.url });
    const expected = { senior: 11, partner: 10, admin: 9, walled: 7, otherFirm: 2 };
    await Promise.all(
      Object.entries(expected).map(async ([who, count]) => {
        const client = await app.as(USERS[who]);
        for (let round = 0; round < 4; round++) {
          expect((await countMatters(client)).body.tool_results[0].result.count, who).toBe(count);
          expect((await client.ask("matters for Acme Corp")).status).toBe(200);
        }
      }),
    );
    const leftOver = "select current_user as role, nullif(current_setting('atlas.user', true), '') as member";
    expect(await runOnServer(leftOver, bouncer.url)).toEqual([{ role: "atlas_server", member: null }]);
  });

  test.each(["fast", "immediate"])(
    "a restart (%s) under load gives 503s, then recovery, and loses no turn",
    async (mode) => {
      const app = await server();
      const client = await app.as(USERS.partner);
      const replies = [];
      let isLoading = true;
      onTestFinished(() => {
        isLoading = false;
      });
      const load = Array.from({ length: 6 }, async () => {
        while (isLoading) replies.push(await countMatters(client).finally(() => sleep(5)));
      });
      async function untilTenMore(status) {
        const seen = replies.length;
        await vi.waitUntil(() => replies.slice(seen).filter((reply) => reply.status === status).length >= 10, 60_000);
      }

      await untilTenMore(200);
      await cluster.stop(mode);
      await untilTenMore(503);
      const probes = [await app.anonymous.get("/healthz"), await app.anonymous.get("/readyz")];
      await cluster.start();
      await untilTenMore(200);
      isLoading = false;
      await Promise.all(load);

      expect(probes.map(({ status }) => status)).toEqual([200, 503]);
      expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 503]));
      const stored = (await asAdmin("select id from turns")).map(({ id }) => id);
      expect(stored).toEqual(expect.arrayContaining(replies.flatMap(({ body }) => body.turn_id ?? [])));
    },
  );
});
