import sql from "sql-template-tag";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSignInLink } from "../../src/access/auth/invites.ts";
import { runAsOwner, useFreshFirm } from "../admin/firm.ts";
import { appForTest, httpClient } from "../support/app.ts";
import { cookiesOf, sessionHeaders, tokenOfLink } from "../support/browser-session.ts";
import { useQuickHashes } from "../support/built-ins.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { startSmtp } from "../support/smtp.ts";

useQuickHashes();
const db = useDatabase();
const app = useFreshFirm(db);
const PASSWORD = "a long enough café";

const linkFor = async (user) => tokenOfLink((await createSignInLink(db(), user, app().url)).url);
const sessionFrom = (reply) =>
  httpClient(app().url, undefined, { cookie: cookiesOf(reply), "x-csrf-token": reply.body.csrf_token });
const choose = async (user, password = PASSWORD) =>
  sessionFrom(await app().anonymous.post("/v1/auth/session", { token: await linkFor(user), password }));
const enter = ({ email }, password = PASSWORD, more = {}) =>
  app().anonymous.post("/v1/auth/password", { email, password, ...more });
const logOf = async ({ userId }) => {
  const { body } = await (await app().as(USERS.admin)).get(`/v1/admin/audit?user_id=${userId}`);
  return body.entries.map(({ action, outcome, summary }) => `${action} ${outcome}: ${summary}`).reverse();
};

test("a password chosen with a link lets its user back in, and each step is audited", async () => {
  await (await choose(USERS.viewer)).delete("/v1/auth/session");
  expect((await enter(USERS.viewer, "not her password")).status).toBe(401);
  const back = await enter({ email: " Leela@Iyer.example " }, PASSWORD.normalize("NFD"));
  expect((await sessionFrom(back).get("/v1/me")).body).toMatchObject({ user: { id: "u-6" }, has_password: true });

  expect(await logOf(USERS.viewer)).toEqual([
    "credential executed: Set a password",
    "sign_in executed: Signed in with a link",
    "sign_out executed: Signed out",
    "sign_in denied: Someone gave a wrong password for this user",
    "sign_in executed: Signed in with a password",
  ]);
  expect(await db().asOwner((tx) => tx.rows(sql`select hash from passwords`))).toEqual([
    { hash: expect.stringMatching(/^scrypt\$32768\$8\$3\$/) },
  ]);
  await expect(db().asUser(USERS.admin, (tx) => tx.script("select hash from passwords"))).rejects.toThrow("denied");
});

test("neither looking at a link nor a weak password uses it up", async () => {
  const token = await linkFor(USERS.viewer);
  const look = () => app().anonymous.post("/v1/auth/link", { token });
  for (const password of ["short", "aaaaaaaaaaaaaaaa"]) {
    expect((await app().anonymous.post("/v1/auth/session", { token, password })).status).toBe(400);
  }
  const holder = { name: "Leela Menon", email: USERS.viewer.email, firm: "Iyer & Nair", has_password: false };
  expect((await look()).body).toEqual(holder);
  expect((await app().anonymous.post("/v1/auth/session", { token })).status).toBe(200);
  expect((await look()).body.error.message).toContain("already been used");
});

test("guesses get the same replies whoever has the address, and stop after five until the time is up", async () => {
  await choose(USERS.partner);
  const guesses = async (user) => {
    const replies = await Promise.all(Array.from({ length: 7 }, () => enter(user, "a wrong password")));
    return replies.map(({ status, body }) => `${status} ${body.error.message}`).sort();
  };
  const atUser = await guesses(USERS.partner);
  expect(atUser.map((reply) => reply.slice(0, 3)).join()).toBe("401,401,401,401,401,429,429");
  expect(await guesses({ email: "nobody@iyer.example" })).toEqual(atUser);
  expect((await enter(USERS.associate)).body.error.message).toBe(atUser[0]?.slice(4));

  expect((await enter(USERS.partner)).status).toBe(429);
  await runAsOwner(db(), "update sign_in_attempts set window_ends = now()");
  expect((await enter(USERS.partner)).status).toBe(200);
});

test("changing a password takes a session and the old one, and ends the other sessions", async () => {
  const [here, elsewhere] = [await choose(USERS.senior), await sessionHeaders(db(), app().url, USERS.senior)];
  const change = (client, current_password?) =>
    client.send("PUT", "/v1/me/password", { password: "another long one", current_password });
  expect((await change(await app().as(USERS.senior), PASSWORD)).status).toBe(403);
  expect((await change(here)).status).toBe(400);
  expect((await change(here, "a guess")).status).toBe(403);
  expect((await change(here, PASSWORD)).status).toBe(200);

  expect((await here.get("/v1/me")).status).toBe(200);
  expect((await httpClient(app().url, undefined, elsewhere).get("/v1/me")).status).toBe(401);
  expect((await enter(USERS.senior)).status).toBe(401);
  expect((await enter(USERS.senior, "another long one")).status).toBe(200);
});

test("a password does not outlast being signed out everywhere, or deactivated", async () => {
  const admin = await app().as(USERS.admin);
  await Promise.all([choose(USERS.accounts), choose(USERS.guest)]);
  await admin.delete("/v1/admin/users/u-5/credentials");
  for (const active of [false, true]) await admin.send("PATCH", "/v1/admin/users/u-7", { active });
  expect([(await enter(USERS.accounts)).status, (await enter(USERS.guest)).status]).toEqual([401, 401]);
});

test("someone who is in two firms is asked which, once their password is right", async () => {
  await runAsOwner(db(), `update users set email = '${USERS.walled.email}' where firm_id = 2 and id = 'u-2'`);
  await Promise.all([choose(USERS.walled), choose({ firmId: 2, userId: "u-2" })]);
  expect((await enter(USERS.walled, "a wrong password")).body.error.details).toBeUndefined();
  expect((await enter(USERS.walled)).body.error.details.firms.map(({ slug }) => slug)).toEqual(["bose", "iyer"]);
  expect((await enter(USERS.walled, PASSWORD, { firm: "bose" })).body.user.name).toBe("Imran Shaikh");
});

test("a link is emailed to an active user alone, three times at most, and the reply does not tell", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  smtp.refused.set(USERS.guest.email, 550);
  const site = await appForTest(db(), { ...smtp.env, ATLAS_PUBLIC_URL: "https://atlas.example.com" });
  const ask = async (email) => {
    const { status, body } = await site.anonymous.post("/v1/auth/email", { email });
    return status === 200 ? body : status;
  };
  for (const email of ["stranger@iyer.example", USERS.departed.email, USERS.guest.email, USERS.viewer.email]) {
    expect(await ask(email)).toEqual({ accepted: true });
  }
  await vi.waitFor(
    () => expect([smtp.inbox.length, site.logged.join()]).toEqual([1, expect.stringContaining("not be emailed")]),
    20_000,
  );
  expect(smtp.inbox[0]?.recipients).toEqual([USERS.viewer.email]);
  const token = tokenOfLink(smtp.inbox[0]?.text?.match(/https:\/\/atlas\.example\.com\S+/)?.[0] ?? "");
  expect((await site.anonymous.post("/v1/auth/session", { token })).body.user.id).toBe("u-6");

  const again = () => ask("stranger@iyer.example");
  expect([await again(), await again(), await again()]).toEqual([{ accepted: true }, { accepted: true }, 429]);
  expect((await app().anonymous.post("/v1/auth/email", { email: USERS.viewer.email })).status).toBe(404);
});

test("beside an identity provider, passwords are off until they are turned on", async () => {
  await choose(USERS.admin);
  const provider = { ATLAS_OIDC_ISSUER: app().url, ATLAS_OIDC_CLIENT_ID: "atlas" };
  const statusOn = async (env) =>
    (await (await appForTest(db(), env)).anonymous.post("/v1/auth/password", { ...USERS.admin, password: PASSWORD }))
      .status;
  expect(await statusOn(provider)).toBe(404);
  expect(await statusOn({ ...provider, ATLAS_SIGN_IN_BY_PASSWORD: "true" })).toBe(200);
});
