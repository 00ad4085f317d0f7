import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { runAsOwner, useFreshFirm } from "./firm.ts";

const db = useDatabase();
const app = useFreshFirm(db);
const log = async (search: string) => (await (await app().as(USERS.admin)).get(`/v1/admin/audit?${search}`)).body;
const readers = async (search: string) => (await log(`${search}&visits=true`)).entries.map(({ user }) => user);

async function visit(user, matter: string) {
  const client = await app().as(user);
  const lists = ["hearings", "tasks"].map((record) => `${record}?matter_id=${matter}`);
  for (const path of [`matters/${matter}`, ...lists, `matters/${matter}/history`])
    await client.get(`/v1/records/${path}`);
}

test("it says who looked at a matter or client: on its page, in a list, in an answer, or at one of its records", async () => {
  await visit(USERS.partner, "m-1");
  await visit(USERS.partner, "m-5");
  await (await app().as(USERS.viewer)).get("/v1/records/tasks");
  await (await app().as(USERS.accounts)).get("/v1/records/invoices/i-1");
  await (await app().as(USERS.associate)).post("/v1/dock/turns", { query: { record: "hearings", filters: [] } });
  await visit(USERS.walled, "m-2");

  const { entries, subject } = await log("matter_id=m-1&visits=true");
  const name = "IN-2025-0001 · Acme Corp v. Bolt Freight";
  expect(subject).toEqual({ record: "matters", id: "m-1", name });
  expect(entries).toMatchObject([
    { user: "Sana Pillai", action: "turn", summary: expect.stringMatching(/hearings/i) },
    { user: "Farhan Ali", about: { name }, records: [{ name: expect.stringContaining("INV-1001") }] },
    { user: "Leela Menon", record_ids: ["t-1", "t-2"] },
    { user: "Vikram Nair", summary: `Looked at ${name}`, parts: { length: 4 } },
  ]);
  expect(await readers("client_id=cl-100")).toEqual(["Sana Qureshi", ...(await readers("matter_id=m-1"))]);
  expect((await log("matter_id=m-1&user_id=u-2")).entries).toHaveLength(4);

  await runAsOwner(db(), "update audit_log set at = at - interval '6 minutes'");
  await visit(USERS.partner, "m-1");
  expect(await readers("matter_id=m-1&user_id=u-2")).toHaveLength(2);
});

test("a hidden matter is asked about in vain, and the page of one of its records leaves no trace for the admin", async () => {
  await visit(USERS.senior, "m-10");
  for (const path of ["tasks/t-10", "invoices/i-10"]) await (await app().as(USERS.senior)).get(`/v1/records/${path}`);
  expect(await log("matter_id=m-10")).toEqual(await log("matter_id=m-99"));
  expect(await log("client_id=cl-303")).toMatchObject({ error: { code: "not_found" } });
  expect((await log("matter_id=m-1&client_id=cl-100")).error.code).toBe("invalid");
  expect([await readers("client_id=cl-505"), await readers("user_id=u-9")]).toEqual([[], []]);

  await runAsOwner(db(), "update users set active = false where id = 'u-9'");
  const flags = ["--matter", "IN-2026-0010", "--user", USERS.senior.email, "--firm", "iyer", ...db().flags];
  expect((await runCommand(["audit", ...flags])).stdout.trim().split("\n").slice(1)).toEqual([
    expect.stringMatching(/Nandini Rao +page .*Looked at IN-2026-0010 · Project Falcon/),
  ]);
});

test.each(["from=0000-01-01", "to=0000-01-01", "before=0000-01-01T00:00:00Z"])("%s is refused", async (search) => {
  expect((await log(search)).error).toMatchObject({ code: "invalid", message: expect.stringContaining("long ago") });
});

test("what was logged of a matter is found under the one that it was merged into", async () => {
  await visit(USERS.viewer, "m-3");
  await (await app().as(USERS.admin)).post("/v1/admin/merges", { table: "matters", keep_id: "m-1", merge_id: "m-3" });
  expect(await readers("matter_id=m-1")).toContain("Leela Menon");
});

test("paging through visits meets every entry once", async () => {
  await runAsOwner(
    db(),
    `insert into audit_log (firm_id, at, user_id, action, outcome, detail)
     select 1, now() - n / 3 * interval '1 minute' - n % 3 * interval '1 second', 'u-2', 'page', 'executed', jsonb_build_object('summary', n::text)
     from generate_series(0, 359) n`,
  );
  const summaries = [];
  for (let next = ""; next !== null; ) {
    const found = await log(`visits=true${next && `&before=${next}`}`);
    summaries.push(...found.entries.map(({ summary }) => summary));
    next = found.next;
  }
  expect(summaries).toEqual(Array.from({ length: 120 }, (_, n) => [2, 1, 0].map((part) => n * 3 + part).join("; ")));
});

test("missed questions are counted, and only those that were sent on are shown", async () => {
  const [asker, admin] = [await app().as(USERS.senior), await app().as(USERS.admin)];
  const turn = async (body, ...acts: string[]) => {
    const { turn_id } = (await asker.post("/v1/dock/turns", body)).body;
    for (const act of acts)
      await asker.send("PUT", `/v1/dock/turns/${turn_id}/${act}`, act === "feedback" ? {} : undefined);
  };
  const hearingsIn = (id: string) => ({
    query: { record: "hearings", filters: [{ field: "matter_id", values: [id] }] },
  });
  await turn({ message: "zxqv wrrk" });
  await turn({ message: "qqxz blorp" }, "sent");
  await turn({ message: "how many open matters" }, "feedback", "sent");
  await turn(hearingsIn("m-1"), "feedback");
  await turn(hearingsIn("m-1"));
  await turn(hearingsIn("m-10"), "feedback");

  const { body } = await admin.get("/v1/admin/sent-questions");
  expect(body).toMatchObject({
    questions: [
      { message: "how many open matters", marked: true },
      { message: "qqxz blorp", marked: false },
    ],
    unsent: { refused: 1, marked: 1 },
  });
  expect(JSON.stringify(body)).not.toContain("zxqv");
});
