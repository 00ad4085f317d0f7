import { join } from "node:path";
import sql from "sql-template-tag";
import { afterAll, expect, test } from "vitest";
import { wordRefusal } from "../../src/answers/catalog/refusal.ts";
import type { Context } from "../../src/contracts/context.ts";
import { NOTHING_OWN } from "../../src/contracts/own.ts";
import { LAW } from "../../src/practice/practice.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { TODAY, USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";
import { auditOf, mattersSeenBy, runAsOwner, useFreshFirm } from "./firm.ts";

const db = useDatabase();
const app = useFreshFirm(db);
const scratch = scratchFolder();
afterAll(scratch.remove);

const CLERK = { name: "Expense  Clerk", permissions: ["matters:read", "expenses:read", "expenses:write"] };
const PATH = "/v1/admin/roles/expense%20clerk";

async function asClerk(user = USERS.walled) {
  const admin = await app().as(USERS.admin);
  await admin.post("/v1/admin/roles", CLERK);
  await admin.send("PATCH", `/v1/admin/users/${user.userId}`, { role: "Expense clerk" });
  return { admin, clerk: await app().as(user) };
}

async function write(client, operation) {
  const { body } = await client.post("/v1/proposals", operation);
  return body.id ? (await client.post(`/v1/proposals/${body.id}/confirm`)).body : body;
}

test("a clerk records expenses, and learns of no bill, not even the one that an expense is on", async () => {
  const { admin, clerk } = await asClerk();
  const spend = (values) =>
    write(clerk, { operation: "add_record", record: "expenses", values: { amount: "500", ...values } });
  const { id, changes, status } = await spend({ matter_id: "m-1", head: "Court fee" });
  expect(status).toBe("confirmed");
  const expense = { operation: "correct_record", record: "expenses", id: changes[0].id };
  const paths = ["", `/${expense.id}`, `/${expense.id}/history`, `/${expense.id}/values`].map(
    (end) => `expenses${end}`,
  );
  const seen = () =>
    Promise.all([...paths, "matters/m-1/history"].map(async (path) => (await clerk.get(`/v1/records/${path}`)).body));
  const before = await seen();
  expect(before.slice(0, 3)).toMatchObject([{ count: 1 }, { count: 1 }, { entries: [{ undo_id: id }] }]);

  expect((await write(admin, { ...expense, values: { invoice_id: "i-1" } })).status).toBe("confirmed");
  expect(await seen()).toEqual(before);
  expect((await admin.get("/v1/records/expenses?invoice_id=i-1")).body.count).toBe(1);
  for (const path of ["invoices", "payments", "expenses?unbilled=true", "expenses?invoice_id=i-1"])
    expect((await clerk.get(`/v1/records/${path}`)).status, path).toBe(403);
  const raw = sql`select id from invoices union all select id from expenses_billing`;
  expect(await db().asUser(USERS.walled, (tx) => tx.rows(raw))).toEqual([]);

  expect((await write(clerk, { ...expense, values: { amount: "600" } })).status).toBe("confirmed");
  expect((await spend({ matter_id: "m-1", invoice_id: "i-1" })).error.code).toBe("forbidden");
  expect((await write(clerk, { operation: "complete_task", task_id: "t-1" })).error.code).toBe("forbidden");
  expect((await spend({ matter_id: "m-9" })).error.code).toBe("not_found");
  expect((await (await app().as(USERS.associate)).get("/v1/records/expenses")).status).toBe(403);
});

test("a change to a role holds at once, in its own firm alone, and lifts no barrier", async () => {
  const seen = await mattersSeenBy(db(), "u-3");
  const { admin, clerk } = await asClerk();
  const other = await app().as(USERS.otherFirm);
  expect((await other.send("PATCH", "/v1/admin/users/u-2", { role: CLERK.name })).body.error.code).toBe("invalid");
  await other.post("/v1/admin/roles", { ...CLERK, permissions: ["matters:read", "expenses:read", "billing:read"] });
  expect((await clerk.get("/v1/records/invoices")).status).toBe(403);

  await admin.send("PUT", PATH, {
    permissions: [...CLERK.permissions, "billing:read", "billing:write", "matters:write"],
  });
  expect((await clerk.get("/v1/records/invoices")).body.count).toBe(3);
  expect(await mattersSeenBy(db(), "u-3")).toEqual(seen);
  await admin.send("PUT", PATH, { permissions: [] });
  expect(await mattersSeenBy(db(), "u-3")).toEqual([]);

  expect((await admin.delete(PATH)).body.error.message).toBe("First give another role to Sana Qureshi.");
  await admin.send("PATCH", "/v1/admin/users/u-3", { role: "clerk" });
  expect([(await admin.delete(PATH)).status, (await admin.delete(PATH)).status]).toEqual([200, 404]);
  expect((await auditOf(db())).map(({ tool }) => tool).filter((tool) => tool.endsWith("role"))).toHaveLength(5);
});

test("the built-in roles stay as they are, and no other administers", async () => {
  const { admin, clerk } = await asClerk();
  const refusal = async (reply) => (await reply).body.error.message;
  const define = (role) => refusal(admin.post("/v1/admin/roles", { ...CLERK, ...role }));
  expect(await define({})).toContain("already");
  expect(await define({ name: "Viewer" })).toContain("built-in role");
  expect(await define({ name: "=cmd()" })).toContain("must be words");
  expect(await define({ name: "manager", permissions: ["firm:admin"] })).toContain("Only the built-in admin");
  expect(await define({ name: "teller", permissions: ["billing:read"] })).toContain(
    "needs matters:read, expenses:read",
  );
  expect(await refusal(admin.send("PUT", "/v1/admin/roles/viewer", { permissions: [] }))).toContain("stays as it is");
  expect(await refusal(admin.delete("/v1/admin/roles/guest"))).toContain("stays as it is");
  expect((await clerk.send("PUT", PATH, { permissions: CLERK.permissions })).status).toBe(403);
  for (const statement of [
    "insert into firm_roles values (1, 'viewer', '{billing:read}')",
    "update firm_roles set permissions = '{firm:admin}'",
    "update users set role = 'expense clerk' where firm_id = 2",
    "delete from firm_roles",
  ])
    await expect(runAsOwner(db(), statement), statement).rejects.toMatchObject({ code: expect.stringMatching(/^23/) });
});

test("a defined role is known to the command line and a sync, and goes with an export", async () => {
  const atlas = (firm: string, ...args: string[]) => runCommand([...args, "--firm", firm, ...db().flags]);
  await atlas("iyer", "role", "add", "--name", "Paralegal", "--permissions", "matters:read,expenses:read");
  const host = await app().asService(1);
  const syncing = (role: string) => host.post("/v1/sync", { upsert: { users: [{ id: "u-6", role }] } });
  expect([(await syncing("cook")).status, (await syncing("paralegal")).status]).toEqual([400, 200]);

  const folder = join(scratch.path, "export");
  await atlas("iyer", "export", folder);
  expect((await atlas("copy", "import", folder)).code).toBe(0);
  expect((await atlas("copy", "user", "list")).stdout).toMatch(/Leela Menon .* paralegal/);
  expect((await atlas("copy", "role", "list")).stdout).toMatch(
    /paralegal +own +matters:read, views:set, expenses:read/,
  );
});

test("a refusal never says that another role would allow it", async () => {
  const { roles } = (await (await app().as(USERS.admin)).get("/v1/admin/users")).body;
  const catalog = LAW.catalogFor(LAW.schemaFor(NOTHING_OWN));
  const wordsFor = (name: string) => {
    const { permissions } = roles.find((role) => role.name === name);
    return wordRefusal(
      { reason: "not_permitted" },
      { granted_permissions: permissions, today: TODAY } as Context,
      catalog,
    );
  };
  expect(["admin", "viewer", "guest"].flatMap(wordsFor)).toMatchObject([
    { text: "I cannot do that, for any role." },
    { text: "Your role does not allow that." },
    { text: "Your role does not allow me to read any of the firm's records for you." },
  ]);
});
