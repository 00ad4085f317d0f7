import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { migrate } from "../../src/store/migrate.ts";
import { openDatabase } from "../../src/store/open.ts";
import { assertPoliciesHold } from "../../src/store/policy-check.ts";
import { appForTest } from "../support/app.ts";
import { HAS_POSTGRES, runClient, startCluster } from "../support/cluster.ts";
import { runOnServer } from "../support/database.ts";
import { loadFixture, USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";

describe.skipIf(!HAS_POSTGRES)("on a hosted PostgreSQL, whose admin is no superuser", () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  const scratch = scratchFolder();
  const urlOf = (login) => cluster.urlFor(login, "atlas");
  const makeLogins = (passwords: object = { ATLAS_OWNER_PASSWORD: "one", ATLAS_SERVER_PASSWORD: "two" }) =>
    runClient("psql", ["-qf", packagePath("deploy/logins.sql"), cluster.urlFor("host_admin", "postgres")], passwords);
  const callableBy = (role) =>
    runOnServer(
      `select proname from pg_proc where pronamespace = 'public'::regnamespace and has_function_privilege('${role}', oid, 'execute')`,
      urlOf("postgres"),
    );
  async function open(url) {
    const db = await openDatabase({ url });
    onTestFinished(() => db.close());
    return db;
  }

  beforeAll(async () => {
    cluster = await startCluster();
    const roles = "create role host_admin login createrole createdb; create role anon";
    await runOnServer(roles, cluster.urlFor("postgres", "postgres"));
    makeLogins();
    // As Supabase sets a database up.
    await runOnServer("alter default privileges in schema public grant all on functions to anon", urlOf("atlas_owner"));
    const db = await openDatabase({ url: urlOf("atlas_owner") });
    await loadFixture(db).finally(() => db.close());
  });
  afterAll(() => {
    cluster?.remove();
    scratch.remove();
  });

  test("the logins can be made again, but not without passwords, and the server's still serves", async () => {
    makeLogins();
    expect(() => makeLogins({})).toThrow("Set ATLAS_OWNER_PASSWORD and ATLAS_SERVER_PASSWORD");
    const db = await open(urlOf("atlas_server"));
    await assertPoliciesHold(db);
    const asker = await (await appForTest(db)).as(USERS.walled);
    const { body } = await asker.post("/v1/dock/turns", { query: { record: "matters", filters: [] } });
    expect(body.tool_results[0].result.count).toBe(7);
  });

  test("the host's roles can call no function, nor one that a later migration adds", async () => {
    const folder = join(scratch.path, "migrations");
    cpSync(packagePath("migrations"), folder, { recursive: true });
    writeFileSync(join(folder, "999_later.sql"), "create function later() returns integer language sql return 1");
    await migrate(await open(urlOf("atlas_owner")), { folder });
    await runOnServer("delete from migrations where name = '999_later.sql'", urlOf("atlas_owner"));

    expect(await callableBy("anon")).toEqual([]);
    expect(await callableBy("atlas_app")).toContainEqual({ proname: "later" });
    expect(await callableBy("atlas_app")).not.toContainEqual({ proname: "create_firm" });
  });

  test.each([
    ["anon", "the role anon can call create_firm and 1 more"],
    ["public", "anyone can call create_firm and 1 more"],
  ])("once %s is granted one, Atlas does not serve until the owner migrates", async (grantee, cause) => {
    await runOnServer(`grant execute on function create_firm, member_may to ${grantee}`, urlOf("atlas_owner"));
    const server = await open(urlOf("atlas_server"));
    await expect(assertPoliciesHold(server)).rejects.toThrow(cause);
    await open(urlOf("atlas_owner"));
    await assertPoliciesHold(server);
    expect(await callableBy("anon")).toEqual([]);
  });

  test("a private CA is named in the database's URL", async () => {
    const [certificate, key] = [join(scratch.path, "ca.pem"), join(scratch.path, "key.pem")];
    const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"];
    const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", ...subject];
    execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
    await cluster.serveTls(readFileSync(certificate), readFileSync(key));

    const url = `${urlOf("atlas_server")}?sslmode=verify-full`;
    await vi.waitFor(() => open(`${url}&sslrootcert=${certificate}`));
    await expect(open(url)).rejects.toMatchObject({ cause: { code: "DEPTH_ZERO_SELF_SIGNED_CERT" } });
  });
});
