import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { auditOf, runAsOwner, useFreshFirm } from "./firm.ts";

const db = useDatabase();
const app = useFreshFirm(db);
const atlas = (...args: string[]) => runCommand([...args, "--firm", "iyer", ...db().flags]);
const heldBy = async (id: string) => {
  const rows = await db().asOwner((tx) =>
    tx.rows<{ id: string }>(sql`
      select id from matters where firm_id = 1 and responsible_id = ${id}
      union all select id from hearings where firm_id = 1 and counsel_id = ${id}
      union all select id from tasks where firm_id = 1 and assignee_id = ${id} order by id`),
  );
  return rows.map((row) => row.id);
};
const allTo = (work, to: string) => work.flatMap(({ items }) => items.map(({ record, id }) => ({ record, id, to })));

test("an admin sees a leaver's open work, and hands it over with the deactivation", async () => {
  const admin = await app().as(USERS.admin);
  const { work } = (await admin.get("/v1/admin/users/u-2/work")).body;
  expect(work.map(({ matter, items, shut_out }) => [matter.id, items.map(({ id }) => id), shut_out])).toEqual([
    ["m-1", ["m-1", "h-1", "t-2"], []],
    ["m-5", ["m-5", "h-4"], []],
    ["m-8", ["m-8"], ["u-3"]],
  ]);

  // Beside what was shown: a hidden matter, a closed one and someone else's task.
  const others = ["matters m-10", "matters m-4", "tasks t-9"].map((one) => one.split(" "));
  const give = [...allTo(work, "u-3"), ...others.map(([record, id]) => ({ record, id, to: "u-9" }))];
  const { body } = await admin.post("/v1/admin/users/u-2/handover", { give, deactivate: true });
  expect(body).toMatchObject({ user: { active: false }, given: 5, left: [{ matter: { id: "m-8" } }] });
  expect(await heldBy("u-2")).toEqual(["h-10", "m-10", "m-4", "m-8", "t-10"]);
  expect(await heldBy("u-3")).toEqual(expect.arrayContaining(["m-1", "h-1", "t-2", "m-5", "h-4"]));
  expect((await auditOf(db())).map(({ summary }) => summary)).toEqual([
    "Handed the matter, 1 hearing and 1 task from Vikram Nair to Sana Qureshi",
    "Handed the matter and 1 hearing from Vikram Nair to Sana Qureshi",
    "Changed Vikram Nair: active from true to false",
  ]);
  expect((await admin.get("/v1/records/tasks/t-2/history")).body.entries).toMatchObject([
    { user: "Meera Iyer", change: { fields: [{ before: "Vikram Nair", after: "Sana Qureshi" }] } },
  ]);

  expect((await admin.post("/v1/admin/users/u-2/handover", { give, deactivate: true })).body.given).toBe(0);
  const partner = await app().as(USERS.senior);
  expect((await partner.get("/v1/admin/users/u-2/work")).status).toBe(403);
  expect((await partner.post("/v1/admin/users/u-3/handover", { give: [] })).status).toBe(403);
});

test.each(["u-8", "u-7", "nobody"])("nothing goes to %s, and the deactivation goes through", async (to) => {
  const admin = await app().as(USERS.admin);
  const give = allTo((await admin.get("/v1/admin/users/u-4/work")).body.work, to);
  const { body } = await admin.post("/v1/admin/users/u-4/handover", { give, deactivate: true });
  expect(body).toMatchObject({ user: { active: false }, given: 0 });
  expect(allTo(body.left, to)).toEqual(give);
});

test("an admin who leaves hands on a task in no matter only if they set it, and is deactivated all the same", async () => {
  await runAsOwner(
    db(),
    `update users set role = 'admin' where firm_id = 1 and id = 'u-9';
     insert into tasks (firm_id, id, title, assignee_id, author_id) values
       (1, 't-got', 'Renew the lease', 'u-1', 'u-2'), (1, 't-set', 'Order paper', 'u-6', 'u-1')`,
  );
  const admin = await app().as(USERS.admin);
  const leave = async (user: string, id: string) => {
    const give = [{ record: "tasks", id, to: "u-4" }];
    return (await admin.post(`/v1/admin/users/${user}/handover`, { give, deactivate: true })).body;
  };
  expect(await leave("u-6", "t-set")).toMatchObject({ user: { active: false }, given: 1 });
  const own = await leave("u-1", "t-got");
  expect(own).toMatchObject({ user: { active: false }, given: 0 });
  expect(own.left.at(-1).items).toMatchObject([{ id: "t-got" }]);
});

test("a member whose role reads no matter is not enough for a restricted one", async () => {
  await runAsOwner(
    db(),
    `delete from matter_team where firm_id = 1 and matter_id = 'm-1';
     insert into matter_team (firm_id, matter_id, user_id) values (1, 'm-1', 'u-7')`,
  );
  const team = (...args: string[]) => atlas("team", ...args, "--matter", "m-1");
  expect((await team("restrict")).stderr).toContain("Nobody would be able to see");
  await team("add", "--user", "u-4");
  expect((await team("restrict")).code).toBe(0);
  expect((await team("remove", "--user", "u-4")).stderr).toContain("Nobody would be able to see");
  expect((await team("remove", "--user", "u-7")).code).toBe(0);
});

test.each([
  "user change --user u-2 --role guest",
  "role change --name counsel --permissions ,",
  "wall add --user u-2 --matter m-10",
])("the operator is told of a restricted matter that nobody can see after `atlas %s`", async (command) => {
  await runAsOwner(
    db(),
    `insert into firm_roles values (1, 'counsel', '{matters:read}');
     update users set role = 'counsel' where firm_id = 1 and id = 'u-2'`,
  );
  expect((await atlas("user", "change", "--user", "u-9", "--role", "guest")).stderr).toBe("");
  expect((await atlas(...command.split(" "))).stderr).toMatch(/no active member.*\n +IN-2026-0010.*\n +atlas team add/);
});

test("when a restricted matter loses its last member, the log says which, and the admin learns nothing", async () => {
  const admin = await app().as(USERS.admin);
  const warnings = () => app().logged.filter((line) => line.includes("no active member"));
  const first = await admin.post("/v1/admin/users/u-9/handover", { give: [], deactivate: true });
  expect(warnings()).toEqual([]);
  const last = await admin.send("PATCH", "/v1/admin/users/u-2", { active: false });
  expect([first.status, last.status]).toEqual([200, 200]);
  expect(JSON.stringify([first.body, last.body])).not.toMatch(/m-10|Falcon/);
  await admin.send("PATCH", "/v1/admin/users/u-6", { active: false });
  expect(warnings().map((line) => JSON.parse(line))).toMatchObject([
    { matter: "m-10", remedy: [expect.stringContaining("atlas team add"), expect.stringContaining("hand-over")] },
  ]);
  expect(warnings().join()).not.toContain("Falcon");
});

test("the operator is told too, and the commands that they are given hand the matter over", async () => {
  await runAsOwner(
    db(),
    "insert into tasks (firm_id, id, title, assignee_id, author_id) values (1, 't-own', 'Mine', 'u-2', 'u-2')",
  );
  expect((await atlas("user", "deactivate", "--user", USERS.senior.email)).stdout).not.toContain("no active member");
  expect((await atlas("user", "deactivate", "--user", "u-2", "--to", USERS.departed.email)).code).not.toBe(0);
  const { stdout } = await atlas("user", "deactivate", "--user", "u-2", "--to", USERS.associate.email);
  expect(stdout).toContain("Handed 6 of 9 over to Sana Pillai. Sana Pillai cannot see the rest.");
  expect(stdout).toMatch(/no active member.*\n +IN-2026-0010 · Project Falcon/);
  expect((await atlas("team", "stranded")).stdout).toContain("Project Falcon");

  for (const [, command = ""] of stdout.matchAll(/^ +atlas (.*)$/gm))
    await runCommand([...command.replace("ADDRESS", USERS.associate.email).split(" "), ...db().flags]);
  expect(await heldBy("u-2")).toEqual(["m-4", "t-own"]);
  expect(JSON.parse((await atlas("team", "stranded", "--json")).stdout)).toEqual({ stranded: [] });
});

test("restricting a matter names who will lose it, its responsible lawyer first", async () => {
  const { would_lose } = (await (await app().as(USERS.admin)).get("/v1/admin/matters/m-8")).body;
  const names = ["Vikram Nair", "Farhan Ali", "Leela Menon", "Meera Iyer", "Nandini Rao"];
  expect(would_lose.map(({ name }) => name)).toEqual(names);
  expect((await atlas("team", "restrict", "--matter", "m-8")).stdout).toContain(
    "They have lost it: Vikram Nair (its responsible lawyer), Farhan Ali,",
  );
});

test("no form, undoing or import leaves work with a deactivated user in silence", async () => {
  const partner = await app().as(USERS.partner);
  const propose = async (operation) => (await partner.post("/v1/proposals", operation)).body;
  const { id } = await propose({ operation: "reassign_task", task_id: "t-9", assignee_id: "u-2" });
  await partner.post(`/v1/proposals/${id}/confirm`);
  await (await app().as(USERS.admin)).send("PATCH", "/v1/admin/users/u-4", { active: false });

  expect((await partner.post(`/v1/proposals/${id}/undo`)).body.error.message).toContain("who is deactivated");
  const given = await propose({ operation: "reassign_task", task_id: "t-1", assignee_id: "u-4" });
  expect(given.error.message).toBe("Sana Pillai is deactivated, so cannot be given work.");
  const reopened = await propose({
    operation: "correct_record",
    record: "tasks",
    id: "t-4",
    values: { status: "open" },
  });
  expect(reopened.warnings).toContain("This task stays with Sana Pillai, who is deactivated.");
  expect((await propose({ operation: "complete_task", task_id: "t-8" })).warnings).toEqual([]);

  const tasks = [{ id: "t-new", matter_id: "m-1", title: "Index the file", assignee_id: "u-4" }];
  const synced = await (await app().asService(1)).post("/v1/sync", { upsert: { tasks } });
  expect(JSON.stringify(synced.body.notices)).toMatch(/deactivated user.*Sana Pillai \(1 task\)/);
});

test("a matter's coming hearings follow its new responsible lawyer, on request", async () => {
  await runAsOwner(
    db(),
    `insert into hearings (firm_id, id, matter_id, date, counsel_id) values
       (1, 'h-later', 'm-1', '2026-09-01', 'u-2'), (1, 'h-past', 'm-1', '2026-05-01', 'u-2'), (1, 'h-other', 'm-1', '2026-10-01', 'u-3')`,
  );
  const partner = await app().as(USERS.partner);
  const card = (
    await partner.post("/v1/proposals", { operation: "correct_matter", matter_id: "m-1", responsible_id: "u-9" })
  ).body;
  expect(card).toMatchObject({
    changes: { length: 1 },
    warnings: ["Vikram Nair stays as counsel for the 2 coming hearings."],
    offers: [{ label: "Give the 2 coming hearings to Nandini Rao too" }],
  });
  const { id, offers } = (await partner.post(`/v1/proposals/${card.id}/offers/${card.offers[0].id}`)).body;
  expect(offers).toBeUndefined();
  await partner.post(`/v1/proposals/${id}/confirm`);
  expect(await heldBy("u-9")).toEqual(["h-1", "h-7", "h-later", "m-1", "m-7", "t-7"]);
  await partner.post(`/v1/proposals/${id}/undo`);
  expect(await heldBy("u-9")).toEqual(["h-7", "m-7", "t-7"]);
});
