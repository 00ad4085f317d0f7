import { get } from "node:http";
import sql from "sql-template-tag";
import { beforeAll, describe, expect, test } from "vitest";
import { createSignInLink } from "../../src/access/auth/invites.ts";
import { isLocalRequest } from "../../src/access/auth/loopback.ts";
import { appForTest, httpClient } from "../support/app.ts";
import { cookiesOf, sessionHeaders, tokenOfLink } from "../support/browser-session.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const db = useDatabase();
const linkFor = async (app, options?) => (await createSignInLink(db(), USERS.partner, app.url, options)).url;
const useLink = (app, link, headers?) =>
  app.anonymous.send("POST", "/v1/auth/session", { token: tokenOfLink(link) }, headers);

test("a link survives a preview, and then works once", async () => {
  const app = await appForTest(db());
  const link = await linkFor(app);
  await (await fetch(link)).text();

  const [won, ...lost] = (await Promise.all([1, 2, 3].map(() => useLink(app, link)))).sort(
    (a, b) => a.status - b.status,
  );
  expect(won.body.user.name).toBe("Vikram Nair");
  expect(won.headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Lax$/);
  for (const { body } of lost)
    expect(body.error.message).toBe("The sign-in link has already been used, or was revoked.");
  expect((await httpClient(app.url, undefined, { cookie: cookiesOf(won) }).get("/v1/me")).body).toEqual(won.body);
});

test("an old link says that it has expired", async () => {
  const app = await appForTest(db());
  expect((await useLink(app, await linkFor(app, { days: -1 }))).body.error.message).toBe(
    "The sign-in link has expired.",
  );
});

test("behind HTTPS the cookie is secure and tied to the host", async () => {
  const app = await appForTest(db(), { ATLAS_PUBLIC_URL: "https://atlas.example.com" });
  const { headers } = await useLink(app, await linkFor(app), { origin: "https://atlas.example.com" });
  expect(headers.get("set-cookie")).toMatch(/^__Host-atlas_session=.*; Secure/);
  expect(headers.get("strict-transport-security")).toContain("max-age");
});

test("another site cannot sign a browser in, and its attempt leaves the link good", async () => {
  const app = await appForTest(db());
  const link = await linkFor(app);
  expect((await useLink(app, link, { origin: "https://elsewhere.example" })).status).toBe(403);
  expect((await useLink(app, link, { origin: app.url })).status).toBe(200);
});

test("a session changes nothing without its own CSRF token", async () => {
  const app = await appForTest(db());
  const mine = await sessionHeaders(db(), app.url, USERS.partner);
  const theirs = await sessionHeaders(db(), app.url, USERS.viewer);
  const ask = async (headers) => (await httpClient(app.url, undefined, headers).ask("hello")).status;
  expect(await ask({ cookie: mine.cookie })).toBe(403);
  expect(await ask({ ...theirs, cookie: mine.cookie })).toBe(403);
  expect(await ask(mine)).toBe(200);
});

test("a bad bearer token does not fall back on the session", async () => {
  const app = await appForTest(db());
  const headers = await sessionHeaders(db(), app.url, USERS.partner);
  expect((await httpClient(app.url, "stale", headers).get("/v1/me")).status).toBe(401);
});

test("signing out ends the session on the server", async () => {
  const app = await appForTest(db());
  const browser = httpClient(app.url, undefined, await sessionHeaders(db(), app.url, USERS.partner));
  expect((await browser.delete("/v1/auth/session")).headers.get("set-cookie")).toContain("Max-Age=0");
  expect((await browser.get("/v1/me")).status).toBe(401);
});

describe("the demo's switch", () => {
  beforeAll(() => db().asOwner((tx) => tx.rows(sql`update firms set is_demo = true where slug = 'bose'`)));
  const demo = { firmId: 2, email: USERS.otherFirm.email };
  const switchTo = (app, user_id?, headers?) => app.anonymous.send("POST", "/v1/auth/demo", { user_id }, headers);

  test("reaches the demo firm's users and no others", async () => {
    const app = await appForTest(db(), {}, { demo });
    const { body } = await switchTo(app);
    expect(body.user.name).toBe("Tara Bose");
    expect(body.demo_users.map(({ name }) => name)).toEqual(["Imran Shaikh", "Tara Bose"]);
    expect((await switchTo(app, "u-2")).body.user.name).toBe("Imran Shaikh");
    expect((await switchTo(app, "u-9")).status).toBe(404);
    expect((await (await app.as(USERS.admin)).get("/v1/me")).body.demo_users).toBeUndefined();
  });

  test("is absent from `atlas serve`, and never opens an imported firm", async () => {
    expect((await switchTo(await appForTest(db()))).status).toBe(404);
    expect((await switchTo(await appForTest(db(), {}, { demo: USERS.admin }), "u-1")).status).toBe(404);
  });

  test("is for this machine only", async () => {
    const app = await appForTest(db(), {}, { demo });
    expect((await switchTo(app, "u-1", { "x-forwarded-for": "203.0.113.9" })).status).toBe(404);
    expect((await switchTo(app, "u-1", { origin: "https://elsewhere.example" })).status).toBe(403);
    expect(isLocalRequest(new Request(app.url), "203.0.113.9")).toBe(false);

    const optionsFor = (host) =>
      new Promise((resolve) =>
        get(`${app.url}/v1/auth/options`, { headers: { host } }, async (reply) => resolve(`${await reply.toArray()}`)),
      );
    expect(await optionsFor("localhost")).toContain('"demo":true');
    expect(await optionsFor("127.0.0.1.rebound.example")).toContain('"demo":false');
  });
});
