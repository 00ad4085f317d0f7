import { text } from "node:stream/consumers";
import { generateKeyPair, SignJWT } from "jose";
import { afterAll, expect, test } from "vitest";
import { identityProvider } from "../../src/access/auth/oidc.ts";
import { AuthSettings } from "../../src/access/auth/settings.ts";
import { readSettings } from "../../src/settings.ts";
import { useFreshFirm } from "../admin/firm.ts";
import { appForTest } from "../support/app.ts";
import { cookiesOf } from "../support/browser-session.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { serveOnLoopback } from "../support/network.ts";

// Stand-ins with each provider's issuer, claims and quirks. Every request for one is served on loopback.

const db = useDatabase();
const app = useFreshFirm(db);
const [CLIENT, SECRET] = ["12-ab.apps.example", "GOCSPX-a_b"];
const [POST, BASIC] = ["client_secret_post", "client_secret_basic"];
const TENANT = "11111111-2222-3333-4444-555555555555";
const entra = (tenant: string) => `https://login.microsoftonline.com/${tenant}/v2.0`;

const GOOGLE = { issuer: "https://accounts.google.com", decodesBasic: false };
const ENTRA = { issuer: entra(TENANT) };
const OTHER = { issuer: "https://id.example" };

const { privateKey } = await generateKeyPair("RS256");
interface Scene {
  issuer: string;
  discovered?: string;
  offers?: string[];
  accepts?: string[];
  decodesBasic?: boolean;
  claims?: object;
  person?: object;
  tried: string[];
}
let scene: Scene;
const site = await serveOnLoopback(async (request, response) => {
  const { issuer, discovered = issuer, offers = [POST, BASIC], accepts = offers, decodesBasic = true } = scene;
  const reply = (body, status = 200) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  if (request.method === "GET") {
    const endpoints = { authorization_endpoint: `${issuer}/auth`, token_endpoint: `${issuer}/token` };
    return reply({ issuer: discovered, ...endpoints, token_endpoint_auth_methods_supported: offers });
  }
  const basic = atob(request.headers.authorization?.slice("Basic ".length) ?? "").split(":")[1];
  const method = basic ? BASIC : POST;
  const posted = new URLSearchParams(await text(request)).get("client_secret");
  const secret = basic ? (decodesBasic ? decodeURIComponent(basic) : basic) : posted;
  scene.tried.push(method);
  if (secret !== SECRET || !accepts.includes(method)) return reply({ error: "invalid_client" }, 401);
  const token = new SignJWT({ iss: issuer, aud: CLIENT, sub: "s-1", ...scene.claims, ...scene.person });
  const id_token = await token
    .setProtectedHeader({ alg: "RS256" })
    .setIssuedAt()
    .setExpirationTime("1h")
    .sign(privateKey);
  return reply({ id_token, access_token: "unused", token_type: "Bearer" });
});
afterAll(site.close);

/** Gives a way to sign in there, which says where the browser lands. */
async function atlasWith(provider, env = {}) {
  scene = { ...provider, tried: [] };
  const oidc = { ATLAS_OIDC_ISSUER: provider.issuer, ATLAS_OIDC_CLIENT_ID: CLIENT, ATLAS_OIDC_CLIENT_SECRET: SECRET };
  const onLoopback = (_url, options) => fetch(site.url, options);
  const settings = readSettings(AuthSettings, { ...oidc, ...env });
  const { anonymous, logged } = await appForTest(db(), {}, { provider: identityProvider(settings, onLoopback) });
  async function enter(claims) {
    const start = await anonymous.get("/v1/auth/oidc/start");
    const { state, nonce } = Object.fromEntries(new URL(start.headers.get("location") ?? "").searchParams);
    scene.person = { email: USERS.partner.email, nonce, ...claims };
    const back = `/v1/auth/oidc/callback?code=c&state=${state}`;
    const landing = (await anonymous.send("GET", back, undefined, { cookie: cookiesOf(start) })).headers.get(
      "location",
    );
    return landing === "/" ? "in" : landing?.replace("/sign-in#error=", "");
  }
  return Object.assign(enter, { logged });
}

const TRUSTING = { ATLAS_OIDC_TRUST_EMAIL: "true" };
const WORKSPACE = { email_verified: true, hd: "iyer.example" };

test.each([
  ["Google, in the body", GOOGLE, {}, "in", [POST, POST]],
  ["Google, held to Basic", GOOGLE, { ATLAS_OIDC_CLIENT_AUTH: BASIC }, "failed", [BASIC, BASIC]],
  ["one that offers only Basic", { ...OTHER, offers: [BASIC] }, {}, "in", [BASIC, BASIC]],
  ["one that holds this client to Basic", { ...OTHER, accepts: [BASIC] }, {}, "in", [POST, BASIC, BASIC]],
])("the secret, over two sign-ins, goes to %s", async (_, provider, env, landing, tried) => {
  const enter = await atlasWith(provider, env);
  expect([await enter(WORKSPACE), await enter(WORKSPACE)]).toEqual([landing, landing]);
  expect(scene.tried).toEqual(tried);
});

test("Google vouches for a Workspace or Gmail address, and for no other, however it is trusted", async () => {
  const enter = await atlasWith(GOOGLE, TRUSTING);
  expect(await enter({ email_verified: true })).toBe("failed");
  expect(enter.logged.join()).toContain("personal Google account");
  expect(await enter(WORKSPACE)).toBe("in");
  await (await app().as(USERS.admin)).send("PATCH", "/v1/admin/users/u-6", { email: "leela@gmail.com" });
  expect(await enter({ email: "leela@gmail.com", email_verified: true, sub: "s-2" })).toBe("in");
});

const GUEST = { idp: "https://sts.windows.net/99999999-2222-3333-4444-555555555555/" };
test.each([
  [{ xms_edov: true }, "in", "in"],
  [{ xms_edov: "1" }, "in", "in"],
  [{ xms_edov: false }, "failed", "failed"],
  [{}, "failed", "in"],
  [{ idp: `https://sts.windows.net/${TENANT}/`, acct: 0 }, "failed", "in"],
  [GUEST, "failed", "failed"],
  [{ acct: 1 }, "failed", "failed"],
  [{ ...GUEST, xms_edov: true }, "in", "in"],
])("from Entra, %j is %s, and with ATLAS_OIDC_TRUST_EMAIL %s", async (claims, plainly, trusting) => {
  expect(await (await atlasWith(ENTRA))(claims)).toBe(plainly);
  expect(await (await atlasWith(ENTRA, TRUSTING))(claims)).toBe(trusting);
});

test.each(["common", "organizations"])("no address is believed from Entra's issuer for %s", async (name) => {
  const provider = { issuer: entra(name), discovered: entra("{tenantid}"), claims: { tid: TENANT, iss: ENTRA.issuer } };
  const enter = await atlasWith(provider, TRUSTING);
  expect(await enter({ xms_edov: true })).toBe("failed");
  expect(enter.logged.join()).toContain("serves many tenants");
});

test("the first account is the user's for good, until it is unlinked or their address changes", async () => {
  const enter = await atlasWith(OTHER, TRUSTING);
  const admin = await app().as(USERS.admin);
  const leela = (sub, email = USERS.viewer.email) => enter({ sub, email });
  expect([await leela("first"), await leela("second"), await leela("first")]).toEqual(["in", "other_account", "in"]);
  expect(await leela("first", USERS.partner.email)).toBe("other_account");
  expect((await admin.get("/v1/admin/audit?action=sign_in&user_id=u-2")).body.entries).toMatchObject([
    { outcome: "denied" },
  ]);

  expect((await admin.delete("/v1/admin/users/u-6/provider-account")).body).toEqual({ changed: true });
  expect([await leela("second"), await leela("first")]).toEqual(["in", "other_account"]);
  await admin.send("PATCH", "/v1/admin/users/u-6", { email: "l.menon@iyer.example" });
  expect(await leela("third", "l.menon@iyer.example")).toBe("in");
});

test("only an operator unlinks someone who sees more than the admin", async () => {
  const enter = await atlasWith(OTHER, TRUSTING);
  await enter({ sub: "first" });
  expect((await (await app().as(USERS.admin)).delete("/v1/admin/users/u-2/provider-account")).status).toBe(403);
  expect(await enter({ sub: "second" })).toBe("other_account");
  await runCommand(["user", "unlink", "--user", USERS.partner.email, "--firm", "iyer", ...db().flags]);
  expect(await enter({ sub: "second" })).toBe("in");
});
