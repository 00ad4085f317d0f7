import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { READ_ONLY } from "../../src/contracts/permissions.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { correcting, useWrites } from "../writes/support.ts";
import { followChanges, hostOf } from "./support.ts";

const db = useDatabase();
const { app, propose, write, act, tool, stored } = useWrites(db);
const { admin } = USERS;
const turn = (state: string) => runCommand(["firm", "read-only", state, "--firm", "iyer", ...db().flags]);

test("a read-only firm takes no change from anyone by any route, says why, and still takes a sync", async () => {
  const edit = correcting("matters", "m-1", { stage: "Evidence" });
  const [pending, done] = [
    await propose(admin, edit),
    await write(admin, correcting("clients", "cl-100", { city: "Goa" })),
  ];
  const [client, host] = [await app().as(admin), await hostOf(app())];
  const news = await followChanges(host);
  await turn("on");

  const files = [{ name: "clients.csv", base64: btoa("id,name\ncl-9,Quill Papers\n") }];
  const attempts: [string, string, object?][] = [
    ["POST", "/v1/proposals", edit],
    ["POST", `/v1/proposals/${pending.id}/confirm`],
    ["POST", `/v1/proposals/${done.id}/undo`],
    ["POST", "/v1/documents?matter_id=m-1&name=plaint.txt"],
    ["POST", "/v1/imports", { files }],
    ["POST", "/v1/admin/merges", { table: "clients", keep_id: "cl-101", merge_id: "cl-202" }],
    ["POST", "/v1/admin/walls", { user_id: "u-6", client_id: "cl-505" }],
    ["PUT", "/v1/admin/matters/m-1/team/u-6"],
    ["PATCH", "/v1/admin/matters/m-1", { restricted: true }],
    ["PATCH", "/v1/admin/users/u-7", { role: "viewer" }],
    ["POST", "/v1/admin/roles", { name: "auditor", permissions: ["matters:read"] }],
    ["POST", "/v1/admin/fields", { record: "matters", label: "Almirah", type: "text" }],
    ["POST", "/v1/holidays", { name: "Diwali", starts_on: "2026-11-08", ends_on: "2026-11-08", court: null }],
  ];
  for (const [method, path, body] of attempts)
    expect((await client.send(method, path, body)).body, path).toEqual({
      error: { code: "forbidden", message: READ_ONLY },
    });
  expect(await tool(admin, edit)).toMatchObject({ outcome: "denied", result: { reason: READ_ONLY } });
  const direct = db().asUser(admin, (tx) => tx.rows(sql`update matters set stage = 'Evidence'`));
  await expect(direct).rejects.toThrow("read-only");

  const { body: refusal } = await client.ask("add a task for Sharma to file the reply by Friday");
  expect(refusal).toMatchObject({ kind: "refuse", next_message_md: READ_ONLY });
  const reopened = await client.get(`/v1/dock/conversations/${refusal.conversation_id}`);
  expect(reopened.body.turns[0].reply.next_message_md).toBe(READ_ONLY);
  expect((await client.ask("what can you do?")).body.next_message_md).not.toContain("confirm");
  expect((await client.ask("how many matters?")).body.kind).toBe("answer");
  const me = (await client.get("/v1/me")).body;
  expect([me.firm.read_only, me.permissions.join().includes("write")]).toEqual([true, false]);

  await host.post("/v1/sync", { upsert: { matters: [{ id: "m-2", stage: "Arguments" }] } });
  expect([(await stored(admin, "matters", "m-2")).stage, await news()]).toEqual(["Arguments", []]);
  await write(USERS.otherFirm, edit);
  await turn("off");
  expect((await act(admin, pending.id, "confirm")).status).toBe(200);
});
