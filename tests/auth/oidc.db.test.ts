import { exportJWK, generateKeyPair } from "jose";
import Provider from "oidc-provider";
import { afterAll, beforeAll, expect, test } from "vitest";
import { appForTest, httpClient, startApp, type TestApp } from "../support/app.ts";
import { cookiesOf } from "../support/browser-session.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { serveOnLoopback } from "../support/network.ts";

const db = useDatabase();
const PUBLIC_URL = "https://atlas.example.com";
const site = await serveOnLoopback();
const ENV = {
  ATLAS_PUBLIC_URL: PUBLIC_URL,
  ATLAS_OIDC_ISSUER: site.url,
  ATLAS_OIDC_CLIENT_ID: "atlas",
  ATLAS_OIDC_CLIENT_SECRET: "a-secret",
};

/** The claims of whoever is at the provider's sign-in page. */
let person = {};
const provider = new Provider(site.url, {
  clients: [{ client_id: "atlas", client_secret: "a-secret", redirect_uris: [`${PUBLIC_URL}/v1/auth/oidc/callback`] }],
  claims: { email: ["email", "email_verified"] },
  jwks: { keys: [await exportJWK((await generateKeyPair("RS256", { extractable: true })).privateKey)] },
  cookies: { keys: ["test"] },
  pkce: { required: () => true },
  features: { devInteractions: { enabled: false } },
  ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...person }) }),
});
const serveProvider = provider.callback();
site.server.on("request", async (request, response) => {
  if (!request.url.startsWith("/interaction/")) return serveProvider(request, response);
  const grant = new provider.Grant({ accountId: "someone", clientId: "atlas" });
  grant.addOIDCScope("openid email");
  const result = { login: { accountId: "someone" }, consent: { grantId: await grant.save() } };
  await provider.interactionFinished(request, response, result);
});

let app: TestApp;
beforeAll(async () => {
  app = await startApp(db(), ENV);
});
afterAll(() => Promise.all([app.close(), site.close()]));

/** Goes to the provider and signs in there. Gives what the browser would then bring back to Atlas. */
async function visitProvider(claims, next = "/matters?status=open") {
  person = claims;
  const start = await app.anonymous.get(`/v1/auth/oidc/start?${new URLSearchParams({ next })}`);
  let location = new URL(start.headers.get("location"));
  for (let cookie = ""; location.origin === site.url; ) {
    const hop = await fetch(location, { redirect: "manual", headers: { cookie } });
    cookie = `${cookiesOf(hop)}; ${cookie}`;
    location = new URL(hop.headers.get("location"), site.url);
  }
  return { path: location.pathname + location.search, cookie: cookiesOf(start) };
}
const comeBack = ({ path, cookie }, server = app) => server.anonymous.send("GET", path, undefined, { cookie });
const landing = async (visit, server?) => (await comeBack(await visit, server)).headers.get("location");
const LEELA = { email: USERS.viewer.email, email_verified: true };

test("a sign-in begun on one server is finished on another", async () => {
  expect((await app.anonymous.get("/v1/auth/options")).body).toEqual({
    oidc: true,
    demo: false,
    password: false,
    email: false,
  });
  const done = await comeBack(await visitProvider(LEELA), await appForTest(db(), ENV));
  expect(done.headers.get("location")).toBe("/matters?status=open");
  const { body } = await httpClient(app.url, undefined, { cookie: cookiesOf(done) }).get("/v1/me");
  expect(body.user).toMatchObject({ name: "Leela Menon", role: "viewer" });
});

test("the provider's answer works once, and only in the browser that asked", async () => {
  const [visit, other] = [await visitProvider(LEELA), await visitProvider(LEELA)];
  expect(await landing({ ...visit, cookie: "" })).toBe("/sign-in#error=failed");
  expect(await landing({ ...visit, cookie: other.cookie })).toBe("/sign-in#error=failed");
  expect(await landing(visit)).toBe("/matters?status=open");
  expect(await landing(visit)).toBe("/sign-in#error=failed");
});

test("a stranger, a departed user and another firm's user have no account", async () => {
  const server = await appForTest(db(), { ...ENV, ATLAS_OIDC_FIRM: "iyer" });
  for (const email of ["nobody@iyer.example", USERS.departed.email, USERS.otherFirm.email]) {
    expect(await landing(visitProvider({ ...LEELA, email }), server)).toBe("/sign-in#error=no_account");
  }
});

test("an address counts when the provider vouches for it, or is trusted to and does not deny it", async () => {
  const trusting = await appForTest(db(), { ...ENV, ATLAS_OIDC_TRUST_EMAIL: "true" });
  const silent = { email: LEELA.email };
  expect(await landing(visitProvider(silent))).toBe("/sign-in#error=failed");
  expect(await landing(visitProvider(silent, "/"), trusting)).toBe("/");
  expect(await landing(visitProvider({ ...LEELA, email_verified: false }), trusting)).toBe("/sign-in#error=failed");
});

test.each(["https://elsewhere.example", "//elsewhere.example", "/\\elsewhere.example", "/.//elsewhere.example"])(
  "a sign-in does not go on to %s",
  async (next) => expect(await landing(visitProvider(LEELA, next))).toBe("/"),
);

test("a wrong client secret is told to the log", async () => {
  const server = await appForTest(db(), { ...ENV, ATLAS_OIDC_CLIENT_SECRET: "mistyped" });
  expect(await landing(visitProvider(LEELA), server)).toBe("/sign-in#error=failed");
  expect(server.logged.join("")).toContain("invalid_client");
});
