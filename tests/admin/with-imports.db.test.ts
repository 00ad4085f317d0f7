import { expect, test } from "vitest";
import { removeFromTeam, setRestricted } from "../../src/access/admin/teams.ts";
import { changeUser, listUsers } from "../../src/access/admin/users.ts";
import { liftWall } from "../../src/access/admin/walls.ts";
import { anyDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { mattersSeenBy, OPERATOR, useFreshFirm } from "./firm.ts";

anyDatabase("administering beside imports", (db) => {
  const app = useFreshFirm(db);
  async function upload(texts: Record<string, string>) {
    const files = Object.entries(texts).map(([name, text]) => ({ name: `${name}.csv`, base64: btoa(text) }));
    return (await app().as(USERS.admin)).post("/v1/imports", { files });
  }
  const userWith = async (id: string) => (await listUsers(db(), OPERATOR)).users.find((user) => user.id === id);

  test.each([
    ["an admin", USERS.admin],
    ["an operator", OPERATOR],
  ])("what %s changed outlasts a file that has not caught up", async (_, actor) => {
    await liftWall(db(), actor, { user_id: "u-3", client_id: "cl-404" });
    await changeUser(db(), actor, "u-6", { role: "guest" });
    await db().asOwner((tx) => tx.script("insert into matter_team values (1, 'm-1', 'u-1')"));
    await setRestricted(db(), actor, "m-1", true);
    await removeFromTeam(db(), actor, "m-1", "u-2");

    const { status } = await upload({
      walls: "user_id,client_id\nu-3,cl-404",
      users: "id,name,role\nu-6,Leela M. Nair,viewer",
      matters: "id,number,title,client_id,restricted\nm-1,IN-2025-0001,Acme Corp v. Bolt Freight,cl-100,no",
      matter_team: "matter_id,user_id\nm-1,u-2",
    });
    expect(status).toBe(200);
    expect(await userWith("u-6")).toMatchObject({ name: "Leela M. Nair", role: "guest" });
    expect(await mattersSeenBy(db(), "u-3")).toContain("m-8");
    expect(await mattersSeenBy(db(), "u-2")).not.toContain("m-1");
  });

  test("a user whom an admin uploads starts behind the admin's walls", async () => {
    await upload({ users: "id,name,email,role\nu-20,Asha Rao,asha@iyer.example,admin" });
    expect(await mattersSeenBy(db(), "u-20")).toEqual(await mattersSeenBy(db(), "u-1"));
  });

  test("an upload takes over no address, and leaves the firm its admin", async () => {
    const takeover = await upload({ users: "id,name,email\nu-9,Nandini Rao,meera2@iyer.example" });
    const abdication = await upload({ users: "id,name,role\nu-1,Meera Iyer,partner" });
    expect([takeover.status, abdication.status]).toEqual([400, 400]);
    expect([(await userWith("u-9"))?.email, (await userWith("u-1"))?.role]).toEqual([USERS.senior.email, "admin"]);
  });
});
