import { exportJWK, generateKeyPair, SignJWT } from "jose";
import sql from "sql-template-tag";
import { afterAll, expect, test } from "vitest";
import { appForTest, httpClient } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { serveOnLoopback } from "../support/network.ts";

const db = useDatabase();
const [hostKeys, strangerKeys] = [await generateKeyPair("ES256"), await generateKeyPair("ES256")];
const keySet = JSON.stringify({ keys: [await exportJWK(hostKeys.publicKey)] });
const host = await serveOnLoopback(({ url }, response) => response.writeHead(url === "/jwks" ? 200 : 502).end(keySet));
afterAll(host.close);

const ENV = { ATLAS_JWT_JWKS_URL: `${host.url}/jwks`, ATLAS_JWT_ISSUER: "practice-app", ATLAS_JWT_AUDIENCE: "atlas" };
const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;
const jwt = (claims = {}, key = hostKeys.privateKey, alg = "ES256") =>
  new SignJWT({ iss: "practice-app", aud: "atlas", exp: inSeconds(300), email: USERS.viewer.email, ...claims })
    .setProtectedHeader({ alg })
    .sign(key);
const me = async (token, env = {}) =>
  httpClient((await appForTest(db(), { ...ENV, ...env })).url, await token).get("/v1/me");

test("the host says who it is, and the database what they may do", async () => {
  const { body } = await me(jwt({ email: "Leela@Iyer.example", role: "admin", permissions: ["billing:read"] }));
  expect(body).toMatchObject({ user: { role: "viewer" }, permissions: ["matters:read", "views:set"] });
});

test("Atlas's own tokens still work beside the host's", async () => {
  const app = await appForTest(db(), ENV);
  expect((await (await app.as(USERS.partner)).get("/v1/me")).status).toBe(200);
});

test.each([
  ["another issuer", () => jwt({ iss: "other" }), "`iss`"],
  ["another audience", () => jwt({ aud: "other" }), "`aud`"],
  ["no expiry", () => jwt({ exp: undefined }), "`exp`"],
  ["a past expiry", () => jwt({ exp: inSeconds(-300) }), "has expired"],
  ["another key", () => jwt({}, strangerKeys.privateKey), "is not valid"],
  ["the public key as a shared secret", () => jwt({}, Buffer.from(keySet), "HS256"), "is not valid"],
  ["no address", () => jwt({ email: undefined }), "`email`"],
  ["only a user's id", () => jwt({ email: undefined, sub: "u-1", firm: "iyer" }), "ATLAS_JWT_TRUST_SUB is true"],
  ["an unverified address", () => jwt({ email_verified: false }), "`email`"],
  ["an unknown address", () => jwt({ email: "nobody\0@iyer.example" }), "No active user"],
  ["a departed user", () => jwt({ email: USERS.departed.email }), "No active user"],
  ["a firm that is not the user's", () => jwt({ firm: "bose" }), "No active user"],
])("a token with %s is refused", async (_, make, cause) => {
  expect(await me(make())).toMatchObject({ status: 401, body: { error: { message: expect.stringContaining(cause) } } });
});

test("a host that is tied to one firm signs for no other", async () => {
  for (const firm of [undefined, "iyer"])
    expect((await me(jwt({ firm }), { ATLAS_JWT_FIRM: "bose" })).status).toBe(401);
  expect((await me(jwt(), { ATLAS_JWT_FIRM: "iyer" })).status).toBe(200);
});

test("`sub` names a user by id, in a firm that is named, and never in place of an address", async () => {
  const bySub = (claims, env?) => me(jwt({ email: undefined, ...claims }), { ATLAS_JWT_TRUST_SUB: "true", ...env });
  expect((await bySub({ sub: "u-2", firm: "bose" })).body.user.name).toBe("Imran Shaikh");
  expect((await bySub({ sub: "u-2" }, { ATLAS_JWT_FIRM: "iyer" })).body.user.name).toBe("Vikram Nair");
  expect((await bySub({ sub: "u-9" })).body.error.message).toContain("`firm` claim");
  expect((await me(jwt({ sub: "u-1", firm: "iyer" }))).body.user.name).toBe("Leela Menon");
  const unverified = { email: USERS.admin.email, email_verified: false };
  for (const claims of [{ sub: "u-8" }, { sub: "u-1\0" }, { sub: 1 }, { email: "x@iyer.example" }, unverified])
    expect((await bySub({ sub: "u-1", firm: "iyer", ...claims })).status).toBe(401);
});

test("an unknown firm reads as an unknown user does", async () => {
  const refusal = async (claims) =>
    (await me(jwt({ email: undefined, ...claims }), { ATLAS_JWT_TRUST_SUB: "true" })).body.error.message;
  const message = "No active user of Atlas has that id in the firm that was named.";
  expect(await refusal({ sub: "u-1", firm: "nowhere" })).toBe(message);
  expect(await refusal({ sub: "u-99", firm: "iyer" })).toBe(message);
});

test("an address in two firms is never guessed at", async () => {
  const { email } = USERS.accounts;
  await db().asOwner((tx) => tx.rows(sql`update users set email = ${email} where firm_id = 2 and id = 'u-2'`));
  expect((await me(jwt({ email }))).body.error.message).toContain("several firms");
  expect((await me(jwt({ email, firm: "bose" }))).body.user.name).toBe("Imran Shaikh");
});

test("the host's users are held to the limit on turns", async () => {
  const client = httpClient((await appForTest(db(), { ...ENV, ATLAS_TURNS_PER_MINUTE: "1" })).url, await jwt());
  expect([(await client.ask("hello")).status, (await client.ask("hello")).status]).toEqual([200, 429]);
});

test("keys that cannot be fetched are an outage, not a bad token", async () => {
  expect((await me(jwt(), { ATLAS_JWT_JWKS_URL: `${host.url}/down` })).status).toBe(503);
});
