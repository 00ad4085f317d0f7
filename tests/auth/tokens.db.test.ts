import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { issueCredential, revokeCredential } from "../../src/access/auth/credentials.ts";
import { sign } from "../../src/access/auth/signing.ts";
import { ROUTES } from "../../src/server/routes/all.ts";
import { appForTest, httpClient } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { TODAY, USERS } from "../support/fixture.ts";

const db = useDatabase();
const refusal = (message) => ({ status: 401, body: { error: { code: "unauthenticated", message } } });
const me = async (token) => httpClient((await appForTest(db())).url, token).get("/v1/me");

test("a token names its user, and today is the firm's", async () => {
  const { body } = await me((await issueCredential(db(), "token", USERS.accounts)).secret);
  expect(body).toEqual({
    user: { id: "u-5", name: "Farhan Ali", email: "farhan@iyer.example", role: "accounts" },
    firm: { slug: "iyer", name: "Iyer & Nair", time_zone: "Asia/Kolkata", is_demo: false, read_only: false },
    permissions: ["matters:read", "views:set", "billing:read", "billing:write", "expenses:read", "expenses:write"],
    today: TODAY,
    own: { types: [], fields: [] },
    columns: {},
  });
});

test("a token expires by the real clock, whatever ATLAS_NOW says", async () => {
  const { secret } = await issueCredential(db(), "token", USERS.partner, { days: -1 });
  const app = await appForTest(db(), { ATLAS_NOW: "2001-01-01T00:00:00Z" });
  expect(await httpClient(app.url, secret).get("/v1/me")).toMatchObject(refusal("The bearer token has expired."));
});

test("revoking one token leaves the user's others", async () => {
  const [lost, kept] = await Promise.all([1, 2].map(() => issueCredential(db(), "token", USERS.partner)));
  expect(await revokeCredential(db(), { id: lost.id })).toEqual({ id: lost.id, firmId: 1 });
  expect(await me(lost.secret)).toMatchObject(refusal("The bearer token has been revoked."));
  expect((await me(kept.secret)).status).toBe(200);
});

test("a user who is let back in does not get their old token back", async () => {
  const { secret } = await issueCredential(db(), "token", USERS.viewer);
  for (const active of [false, true]) {
    await db().asOwner((tx) => tx.rows(sql`update users set active = ${active} where id = 'u-6'`));
    expect((await me(secret)).status).toBe(401);
  }
  expect((await me((await issueCredential(db(), "token", USERS.departed)).secret)).status).toBe(401);
});

test("a token that is altered, unsigned or made for another use is not valid", async () => {
  const { secret } = await issueCredential(db(), "token", USERS.partner);
  const [, payload] = secret.split(".");
  const unsigned = `${Buffer.from('{"alg":"none"}').toString("base64url")}.${payload}.`;
  const others = await Promise.all(["session", "invite"].map((kind) => issueCredential(db(), kind, USERS.partner)));
  for (const token of ["nonsense", secret.slice(0, -3), unsigned, ...others.map(({ secret }) => secret)]) {
    expect(await me(token)).toMatchObject(refusal("The bearer token is not valid."));
  }
});

test("a copy of the database, with its key, makes no working token", async () => {
  const { secret, id } = await issueCredential(db(), "token", USERS.partner);
  const rows = await db().asOwner((tx) => tx.rows(sql`select * from credentials`));
  expect(JSON.stringify(rows)).not.toContain(secret.split(".")[2]);
  expect((await me(await sign(db(), "token", { jti: id }, new Date(Date.now() + 60_000)))).status).toBe(401);
});

test("every route turns away a stranger and the wrong kind of token", async () => {
  const app = await appForTest(db());
  const wrongKind = { user: await app.asService(1), service: await app.as(USERS.admin) };
  const guarded = ROUTES.map(({ endpoint }) => endpoint).filter(({ caller }) => caller !== "anyone");
  expect(guarded.length).toBeGreaterThan(5);
  for (const { method, path, caller } of guarded) {
    for (const client of [app.anonymous, wrongKind[caller]]) {
      const { status, headers } = await client.send(method, path.replace(/\{\w+\}/g, "x"));
      expect([status, headers.get("www-authenticate")], `${method} ${path}`).toEqual([401, "Bearer"]);
    }
  }
});
