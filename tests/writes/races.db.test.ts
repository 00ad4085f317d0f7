import { describe, expect, test, vi } from "vitest";
import { changeUser } from "../../src/access/admin/users.ts";
import { failureResponse } from "../../src/server/failure.ts";
import { POSTGRES_URL, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { adding, useWrites } from "./support.ts";

const { partner, admin, senior } = USERS;

// The embedded store runs one transaction at a time.
describe.skipIf(!POSTGRES_URL)("writes that meet on PostgreSQL", () => {
  const db = useDatabase({ kind: "server" });
  const { app, act, add, propose, query } = useWrites(db);

  const waiting = (count: number) =>
    vi.waitFor(async () => {
      const blocked = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
      expect(await query(blocked)).toHaveLength(count);
    }, 30_000);

  /** Starts each request once those before it are stopped by `statement` or by each other, and then lets all go. */
  async function behind<Reply>(statement: string, ...requests: (() => Promise<Reply>)[]): Promise<Reply[]> {
    const started: Promise<Reply>[] = [];
    await db().asOwner(async (tx) => {
      await tx.script(statement);
      for (const request of requests) await waiting(started.push(request()));
    });
    return Promise.all(started);
  }
  /** Every write ends with an audit entry. */
  const BEFORE_COMMIT = "lock audit_log in share mode";

  const matter = (number: string) => ({ client_id: "cl-100", number, title: "Raced" });
  const confirming = async (operation: object) => {
    const { id } = await propose(partner, operation);
    return () => act(partner, id, "confirm");
  };
  const syncing = async (batch: object) => {
    const host = await app().asService(1);
    return () => host.post("/v1/sync", batch);
  };
  const statuses = (replies: { status: number }[]) => replies.map(({ status }) => status);

  test.each([
    ["matter", (number: string) => adding("matters", matter(number))],
    ["bill", (number: string) => adding("invoices", { matter_id: "m-1", number, amount: "100" })],
  ])("two confirms do not give a %s's number twice", async (_, numbered) => {
    const rivals = [await confirming(numbered("R/1")), await confirming(numbered("r 1"))];
    expect(statuses(await behind(BEFORE_COMMIT, ...rivals))).toEqual([200, 409]);
  });

  test("a confirm does not take a number that a sync is bringing", async () => {
    const sync = await syncing({ upsert: { matters: [{ id: "synced", ...matter("R/2") }] } });
    const confirm = await confirming(adding("matters", matter("R/2")));
    expect(statuses(await behind(BEFORE_COMMIT, sync, confirm))).toEqual([200, 409]);
  });

  test("nor one that an import is bringing, for which it does not wait", async () => {
    const confirm = await confirming(adding("matters", matter("R/3")));
    const base64 = btoa("id,number,title,client_id\nimported,R/3,Raced,cl-100\n");
    const client = await app().as(admin);
    const { imported } = await db().asOwner(async (tx) => {
      await tx.script("lock last_imports in share mode");
      const imported = client.post("/v1/imports", { files: [{ name: "matters.csv", base64 }] });
      await waiting(1);
      expect((await confirm()).body.error).toEqual({ code: "unavailable", message: expect.stringContaining("import") });
      await add(partner, "notes", { matter_id: "m-1", body: "Other writes go on" });
      return { imported };
    });
    expect(statuses([await imported, await confirm()])).toEqual([200, 409]);
  });

  test.each([
    ["before", [200, 409]],
    ["after", [200, 200]],
  ])("a sync deletes a matter just %s a note on it is confirmed", async (when, expected) => {
    const matter_id = await add(partner, "matters", matter(`R/${when}`));
    const both = [
      await syncing({ delete: { matters: [matter_id] } }),
      await confirming(adding("notes", { matter_id, body: "Too late" })),
    ];
    expect(statuses(await behind(BEFORE_COMMIT, ...(when === "before" ? both : both.toReversed())))).toEqual(expected);
    expect(await query("select from notes where body = 'Too late'")).toEqual([]);
  });

  test.each([
    ["another's role", "u-6,Leela Menon,associate", "u-6", [200, 200]],
    ["the other admin's role, as that admin is demoting them", "u-9,Nandini Rao,partner", "u-1", [200, 409]],
  ])("an upload that changes %s does not deadlock with an admin's change", async (_, row, demoted, expected) => {
    await query("update users set role = 'admin' where firm_id = 1 and id in ('u-1', 'u-9')");
    const uploader = await app().as(admin);
    const files = [{ name: "users.csv", base64: btoa(`id,name,role\n${row}\n`) }];
    const replies = await behind<{ status: number }>(
      BEFORE_COMMIT,
      () => uploader.post("/v1/imports", { files }),
      () =>
        changeUser(db(), senior, demoted, { role: "clerk" }).then(
          () => ({ status: 200 }),
          (error) => failureResponse(error, app().services.log),
        ),
    );
    expect(statuses(replies).sort()).toEqual(expected);
    expect(await query("select from users where firm_id = 1 and role = 'admin'")).not.toEqual([]);
  });

  test("a removal that a table of the host's own stops is told so, and not that it lost a race", async () => {
    const id = await add(partner, "matters", matter("R/boxed"));
    await query("create table boxes (firm_id integer, id text, foreign key (firm_id, id) references matters)");
    await query(`insert into boxes values (1, '${id}')`);
    const { body } = await (await syncing({ delete: { matters: [id] } }))();
    await query("drop table boxes");
    expect(body.error).toEqual({ code: "conflict", message: expect.stringMatching(/^Another record still refers/) });
  });

  test("a removal or a wall that overtakes a confirm is a conflict, in the same words", async () => {
    const errors = [];
    for (const rival of [
      "delete from matters where id = '%'",
      "insert into walls (firm_id, user_id, matter_id) values (1, 'u-2', '%')",
    ]) {
      const matter_id = await add(partner, "matters", matter(`R/overtaken ${errors.length}`));
      const confirm = await confirming(adding("notes", { matter_id, body: "Overtaken" }));
      const [reply] = await behind(`lock notes in share mode; ${rival.replace("%", matter_id)}`, confirm);
      errors.push(reply.body.error);
    }
    expect(errors).toEqual([{ code: "conflict", message: expect.stringContaining("no longer there") }, errors[0]]);
    expect(await query("select from notes where body = 'Overtaken'")).toEqual([]);
  });
});
