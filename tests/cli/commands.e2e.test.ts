import { existsSync } from "node:fs";
import sql from "sql-template-tag";
import { describe, expect, onTestFinished, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { appForTest, httpClient } from "../support/app.ts";
import { tokenOfLink } from "../support/browser-session.ts";
import { atlas, startAtlas } from "../support/cli.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { freePort, serveOnLoopback } from "../support/network.ts";
import { scratchFolder } from "../support/scratch.ts";

const db = useDatabase();
const run = (args, options?) => atlas([...args, ...db().flags], options);
const runHere = (args, options?) => runCommand([...args, ...db().flags], options);
const { email } = USERS.partner;

test("every command's help has an example of that command", () => {
  function check(command, name) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help.split(/^Examples?:$/m)[1], name).toContain(name);
    for (const inner of command.commands) check(inner, `${name} ${inner.name()}`);
  }
  const program = createProgram();
  expect(program.commands.length).toBeGreaterThan(5);
  check(program, "atlas");
});

test.each([
  [["token"], {}, 2, "Give --user EMAIL"],
  [["token", "--user", email, "--days", "soon"], {}, 2, "'--days <number>' argument 'soon' is invalid"],
  [["token", "--user", "nobody@iyer.example"], {}, 3, "No active user"],
  [["token", "--service"], {}, 2, "--firm: bose, iyer"],
  [["token", "revoke", "nonsense"], {}, 3, "No such token"],
  [["ask", "hello"], {}, 2, "--as EMAIL"],
  [["serve"], { ATLAS_TURNS_PER_MINUTE: "lots" }, 2, "ATLAS_TURNS_PER_MINUTE: must be a whole number"],
  [["serve"], { ATLAS_OIDC_CLIENT_ID: "atlas" }, 2, "ATLAS_OIDC_ISSUER: must be set"],
])("atlas %j with %j exits with %i and its cause", async (args, env, code, cause) => {
  const result = await runHere(args, { env });
  expect(result).toEqual({ code, stdout: "", stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toContain("    at ");
});

test("under --json an error has the API's shape", async () => {
  const { stderr } = await run(["invite", "--user", "nobody@iyer.example", "--json"]);
  expect(JSON.parse(stderr)).toEqual({ error: { code: "not_found", message: expect.any(String) } });
  expect(JSON.parse((await runHere(["invite", "--json"])).stderr).error.message).toContain(
    "'--user <email>' not specified",
  );
});

test("a mistyped --data makes no store", async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  expect((await runCommand(["token", "--user", email, "--data", `${path}/typo`])).code).toBe(3);
  expect(existsSync(`${path}/typo`)).toBe(false);
});

test("a database that is down is named, without its password", async () => {
  const port = await freePort();
  const { code, stderr } = await runCommand([
    "migrate",
    "--database",
    `postgres://atlas:hunter2@127.0.0.1:${port}/atlas`,
  ]);
  expect([code, stderr]).toEqual([6, expect.stringContaining(`ECONNREFUSED 127.0.0.1:${port}`)]);
  expect(stderr).not.toContain("hunter2");
});

test("a port that is in use is named", async () => {
  const { port, close } = await serveOnLoopback();
  onTestFinished(close);
  const result = await runHere(["serve", "--port", `${port}`]);
  expect(result).toMatchObject({ code: 5, stderr: expect.stringContaining(`Port ${port} is in use`) });
});

test("a token is printed alone, listed without its secret, and revoked", async () => {
  const app = await appForTest(db());
  const { stdout } = await run(["token", "--user", email.toUpperCase(), "--label", "laptop"]);
  expect(stdout).toMatch(/^[\w.-]+\n$/);
  const client = httpClient(app.url, stdout.trim());
  expect((await client.get("/v1/me")).status).toBe(200);

  const { credentials } = JSON.parse((await runHere(["token", "list", "--user", email, "--json"])).stdout);
  const [id, expires_at] = [expect.any(String), expect.any(String)];
  expect(credentials).toEqual([
    { id, kind: "token", firm: "iyer", user: email, label: "laptop", reads_changes: false, expires_at },
  ]);
  expect((await runHere(["token", "revoke", credentials[0].id])).code).toBe(0);
  expect((await client.get("/v1/me")).status).toBe(401);

  const entries = sql`select tool from audit_log where detail ->> 'token_id' = ${credentials[0].id} order by id`;
  expect(await db().asOwner((tx) => tx.rows(entries))).toEqual([{ tool: "create_token" }, { tool: "revoke_token" }]);
});

test("all of a user's tokens are revoked at once", async () => {
  const client = await (await appForTest(db())).as(USERS.accounts);
  expect((await runHere(["token", "revoke", "--user", USERS.accounts.email])).stdout).toBe("Revoked 1.\n");
  expect((await client.get("/v1/me")).status).toBe(401);
});

test("an invitation is a link to the running server that signs its user in", async () => {
  const { url, stop } = await startAtlas(["serve", "--port", "0", ...db().flags]);
  onTestFinished(() => stop());
  const { stdout } = await runHere(["invite", "--user", USERS.viewer.email]);
  expect(stdout).toContain(`${url}/sign-in#token=`);
  expect((await httpClient(url).post("/v1/auth/session", { token: tokenOfLink(stdout) })).body.user.id).toBe("u-6");
});

describe("atlas ask", () => {
  test("answers one question", async () => {
    const { code, stdout } = await runHere(["ask", "--as", email, "how many matters for Acme Corp?"]);
    expect([code, stdout]).toEqual([0, expect.stringContaining("4 matters")]);
  });

  test("writes on a yes, and on nothing else", async () => {
    const add = (title) => `add a task "${title}" on IN-2025-0001 due tomorrow`;
    const input = [add("Refused"), "no", add("Agreed"), "y", add("Unanswered")].join("\n");
    const { stdout } = await run(["ask", "--as", email], { input });
    expect(stdout.match(/^(Saved|Cancelled)/gm)).toEqual(["Cancelled", "Saved", "Cancelled"]);
    const written = await db().asOwner((tx) => tx.rows(sql`select title from tasks where created_in_atlas`));
    expect(written).toEqual([{ title: "Agreed" }]);
  });

  test("holds a conversation", async () => {
    const input = "how many matters for Sharma?\n\nthe Mumbai one\n";
    const { stdout } = await run(["ask", "--as", email, "--json"], { input });
    const [asked, answered] = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(asked.choices.map(({ id }) => id)).toEqual(["cl-202", "cl-101"]);
    expect(answered.tool_results.at(-1).result.count).toBe(2);
  });
});
