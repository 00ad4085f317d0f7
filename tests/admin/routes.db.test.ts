import { beforeEach, describe, expect, test } from "vitest";
import { liftWall } from "../../src/access/admin/walls.ts";
import * as endpoints from "../../src/contracts/endpoints/admin.ts";
import type { httpClient } from "../support/app.ts";
import { anyDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { auditOf, mattersSeenBy, runAsOwner, useFreshFirm } from "./firm.ts";

const ASHA = { name: "Asha Rao", email: "asha@iyer.example", role: "associate" };

anyDatabase("administering over HTTP", (db) => {
  const app = useFreshFirm(db);
  let admin: ReturnType<typeof httpClient>;
  beforeEach(async () => {
    admin = await app().as(USERS.admin);
  });
  const patch = (path: string, body: unknown) => admin.send("PATCH", `/v1/admin/${path}`, body);
  const linkFor = (id: string) => admin.post(`/v1/admin/users/${id}/sign-in-links`);
  const follow = (url: string) => app().anonymous.post("/v1/auth/session", { token: url.split("#token=")[1] });

  test("every route refuses a partner, and each refused change is logged", async () => {
    const partner = await app().as(USERS.partner);
    const wall = { user_id: "u-4", client_id: "cl-100" };
    const bodies: Record<string, unknown> = {
      addUser: ASHA,
      changeUser: { role: "admin" },
      addRole: { name: "auditor", permissions: [] },
      changeRole: { permissions: [] },
      putUpWall: wall,
      setRestricted: { restricted: true },
    };
    for (const [name, { method, path }] of Object.entries(endpoints)) {
      const query = name === "liftWall" ? `?${new URLSearchParams(wall)}` : "";
      const reply = await partner.send(method, path.replace(/\{\w+\}/g, "u-2") + query, bodies[name]);
      expect([name, reply.status]).toEqual([name, 403]);
    }
    const changes = Object.values(endpoints).filter(({ method }) => method !== "GET");
    expect((await auditOf(db())).map(({ outcome }) => outcome)).toEqual(changes.map(() => "denied"));
  });

  describe("users", () => {
    test("a new user signs in with a link, once", async () => {
      const { body: asha } = await admin.post("/v1/admin/users", { ...ASHA, email: " Asha@Iyer.example " });
      expect(asha).toEqual({ ...ASHA, id: expect.any(String), active: true });
      const { url } = (await linkFor(asha.id)).body;
      expect(url.startsWith(`${app().url}/sign-in#token=`)).toBe(true);
      expect((await follow(url)).body.user).toMatchObject(ASHA);
      expect((await follow(url)).status).toBe(401);
      expect(JSON.stringify(await auditOf(db()))).not.toContain(url.split("=")[1]);
    });

    test("the list holds this firm's users alone", async () => {
      const { users, roles } = (await (await app().as(USERS.otherFirm)).get("/v1/admin/users")).body;
      expect(users.map(({ name }: { name: string }) => name)).toEqual(["Imran Shaikh", "Tara Bose"]);
      expect(roles).toContainEqual({ name: "guest", permissions: [], built_in: true });
    });

    test("a change holds from the next request, and its entry says what it was", async () => {
      const viewer = await app().as(USERS.viewer);
      await patch("users/u-6", { role: "accounts", name: "Leela M. Nair" });
      expect((await viewer.get("/v1/me")).body.permissions).toContain("billing:read");
      await patch("users/u-6", { role: "accounts" });
      expect(await auditOf(db())).toMatchObject([
        {
          user_id: "u-1",
          summary: "Changed Leela Menon: name from Leela Menon to Leela M. Nair, role from viewer to accounts",
        },
      ]);
    });

    test("a deactivated user is out, gets no link, and comes back without their old token", async () => {
      const viewer = await app().as(USERS.viewer);
      await patch("users/u-6", { active: false });
      expect((await viewer.get("/v1/me")).status).toBe(401);
      expect((await linkFor("u-6")).status).toBe(409);
      expect((await patch("users/u-6", { active: true })).body.active).toBe(true);
      expect((await viewer.get("/v1/me")).status).toBe(401);
    });

    test("signing a user out revokes their tokens and unused links, and nobody else's", async () => {
      const [associate, stranger] = [await app().as(USERS.associate), await app().as({ firmId: 2, userId: "u-2" })];
      const { url } = (await linkFor("u-4")).body;
      expect((await admin.delete("/v1/admin/users/u-4/credentials")).body).toEqual({ revoked: 2 });
      expect((await admin.delete("/v1/admin/users/u-2/credentials")).body).toEqual({ revoked: 0 });
      expect([(await associate.get("/v1/me")).status, (await follow(url)).status]).toEqual([401, 401]);
      expect((await stranger.get("/v1/me")).status).toBe(200);
    });

    test.each([
      [{ email: "dev@iyer.example" }, 409, "already the address of Dev Anand, who is deactivated"],
      [{ email: "asha" }, 400, "email: is not an email address"],
      [{ name: " " }, 400, "name: is empty"],
      [{ name: "Asha\nRao" }, 400, "name: must be one line"],
      [{ role: "owner" }, 400, "There is no role “owner”"],
      [{ firm_id: 2 }, 400, "firm_id"],
    ])("%j is refused with its cause", async (bad, status, cause) => {
      for (const reply of [await admin.post("/v1/admin/users", { ...ASHA, ...bad }), await patch("users/u-6", bad)]) {
        expect([reply.status, reply.body.error.message]).toEqual([status, expect.stringContaining(cause)]);
      }
    });

    test("the last admin stays until there is another who can sign in", async () => {
      await runAsOwner(db(), "update users set role = 'admin', email = null where firm_id = 1 and id = 'u-7'");
      for (const change of [{ role: "partner" }, { active: false }]) {
        expect((await patch("users/u-1", change)).body.error.message).toContain("only admin");
      }
      await patch("users/u-2", { role: "admin" });
      expect((await patch("users/u-1", { role: "partner" })).status).toBe(200);
      expect((await admin.get("/v1/admin/users")).status).toBe(403);
    });

    test("of two admins who step down at once, one stays", async () => {
      await patch("users/u-2", { role: "admin" });
      const other = await app().as(USERS.partner);
      const replies = await Promise.all([
        patch("users/u-1", { active: false }),
        other.send("PATCH", "/v1/admin/users/u-2", { active: false }),
      ]);
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    });
  });

  describe("walls", () => {
    test("a wall hides a client's matters until it is lifted", async () => {
      const wall = { user_id: "u-4", client_id: "cl-101" };
      await admin.post("/v1/admin/walls", { ...wall, reason: "Her uncle's firm" });
      expect(await mattersSeenBy(db(), "u-4")).not.toContain("m-5");
      expect((await admin.post("/v1/admin/walls", wall)).status).toBe(409);

      const lift = () => admin.delete(`/v1/admin/walls?${new URLSearchParams(wall)}`);
      expect((await lift()).body).toMatchObject({ label: "Sharma & Co · Mumbai", reason: "Her uncle's firm" });
      expect(await mattersSeenBy(db(), "u-4")).toContain("m-5");
      expect((await lift()).status).toBe(404);
      expect(await auditOf(db())).toMatchObject([
        { tool: "put_up_wall", client_ids: ["cl-101"], matter_ids: [] },
        { tool: "lift_wall", client_ids: ["cl-101"], matter_ids: [] },
      ]);
    });

    test("a wall holds from the next turn of a conversation that is under way", async () => {
      const associate = await app().as(USERS.associate);
      const turn = async (more = {}) =>
        (await associate.post("/v1/dock/turns", { query: { record: "matters", filters: [] }, ...more })).body;
      const { conversation_id, tool_results } = await turn();
      expect(tool_results.at(-1).result.count).toBe(9);
      await admin.post("/v1/admin/walls", { user_id: "u-4", client_id: "cl-100" });
      expect((await turn({ conversation_id })).tool_results.at(-1).result.count).toBe(5);
    });

    test("a wall goes around exactly one thing", async () => {
      for (const around of [{}, { client_id: "cl-100", matter_id: "m-1" }]) {
        const { body } = await admin.post("/v1/admin/walls", { user_id: "u-4", ...around });
        expect(body.error.message).toBe("Name either a client or a matter");
      }
    });

    test("an admin may wall themselves off, and cannot undo it", async () => {
      expect((await admin.post("/v1/admin/walls", { user_id: "u-1", matter_id: "m-1" })).status).toBe(200);
      expect((await admin.delete("/v1/admin/walls?user_id=u-1&matter_id=m-1")).status).toBe(404);
      expect(await mattersSeenBy(db(), "u-1")).not.toContain("m-1");
    });

    test("a change whose audit entry fails is not made", async () => {
      await runAsOwner(db(), "alter table audit_log add constraint broken check (tool <> 'lift_wall')");
      await expect(liftWall(db(), USERS.admin, { user_id: "u-3", matter_id: "m-9" })).rejects.toThrow("broken");
      await runAsOwner(db(), "alter table audit_log drop constraint broken");
      expect(await mattersSeenBy(db(), "u-3")).not.toContain("m-9");
    });
  });

  describe("teams", () => {
    const team = (method: string, matter: string, user: string) =>
      admin.send(method, `/v1/admin/matters/${matter}/team/${user}`);

    test("a restricted matter follows its team", async () => {
      await team("PUT", "m-5", "u-1");
      await patch("matters/m-5", { restricted: true });
      expect(await mattersSeenBy(db(), "u-2")).not.toContain("m-5");
      expect((await admin.get("/v1/admin/matters?restricted=true")).body).toMatchObject({
        count: 1,
        matches: [{ id: "m-5" }],
      });

      expect([(await team("PUT", "m-5", "u-2")).body, (await team("PUT", "m-5", "u-2")).body]).toEqual([
        { changed: true },
        { changed: false },
      ]);
      expect(await mattersSeenBy(db(), "u-2")).toContain("m-5");
      await team("DELETE", "m-5", "u-4");
      expect(await mattersSeenBy(db(), "u-4")).not.toContain("m-5");
      await patch("matters/m-5", { restricted: false });
      expect(await mattersSeenBy(db(), "u-4")).toContain("m-5");

      const tools = ["add_to_team", "restrict_matter", "add_to_team", "remove_from_team", "unrestrict_matter"];
      expect(await auditOf(db())).toMatchObject(
        tools.map((tool) => ({ tool, matter_ids: ["m-5"], client_ids: ["cl-101"] })),
      );
    });

    test("an admin who restricts a matter from outside its team is shut out", async () => {
      expect((await patch("matters/m-5", { restricted: true })).body).toEqual({ changed: true });
      expect((await team("PUT", "m-5", "u-1")).status).toBe(404);
    });

    test("a restricted matter is never left with nobody", async () => {
      expect((await patch("matters/m-3", { restricted: true })).body.error.message).toContain("Nobody would be able");
      await team("PUT", "m-3", "u-1");
      await patch("matters/m-3", { restricted: true });
      expect((await team("DELETE", "m-3", "u-1")).status).toBe(409);
    });

    test("a wall outranks a team", async () => {
      expect((await team("PUT", "m-8", "u-3")).body.error.message).toContain("Lift the wall first");
      await admin.post("/v1/admin/walls", { user_id: "u-3", client_id: "cl-100" });
      expect((await admin.get("/v1/admin/matters/m-1")).body.team).toMatchObject([
        { id: "u-3", walled: true },
        { id: "u-2", walled: false },
      ]);
    });
  });

  describe("what is hidden from the admin", () => {
    test("gives the reply of a record that never existed", async () => {
      const aboutMatter = (id: string) => [
        admin.get(`/v1/admin/matters/${id}`),
        patch(`matters/${id}`, { restricted: false }),
        admin.send("PUT", `/v1/admin/matters/${id}/team/u-1`),
        admin.delete(`/v1/admin/matters/${id}/team/u-9`),
        admin.post("/v1/admin/walls", { user_id: "u-9", matter_id: id }),
      ];
      const aboutClient = (id: string) => [
        admin.delete(`/v1/admin/walls?user_id=u-1&client_id=${id}`),
        admin.post("/v1/admin/walls", { user_id: "u-2", client_id: id }),
      ];
      const replies = async (matter: string, client: string) =>
        (await Promise.all([...aboutMatter(matter), ...aboutClient(client)])).map(({ status, body }) => ({
          status,
          body,
        }));

      const missing = await replies("m-0", "cl-0");
      expect(missing.every(({ status }) => status === 404)).toBe(true);
      expect(await replies("m-7", "cl-303")).toEqual(missing);
      expect(await replies("m-10", "cl-303")).toEqual(missing);
      expect(await auditOf(db())).toEqual([]);
    });

    test("is in no list, search or count", async () => {
      const { walls } = (await admin.get("/v1/admin/walls")).body;
      expect(walls).toMatchObject([{ matter_id: "m-9" }, { client_id: "cl-404" }]);
      const count = async (path: string) => (await admin.get(`/v1/admin/${path}`)).body.count;
      expect(await count("clients?search=sharma")).toBe(2);
      expect(await count("matters?search=steel+acme")).toBe(1);
      expect(await count("matters?search=falcon")).toBe(0);
      expect(await count("matters?search=%25")).toBe(0);
    });

    test("is not reached through a colleague's link or address", async () => {
      for (const id of ["u-2", "u-9"]) {
        expect((await linkFor(id)).status).toBe(403);
        expect((await patch(`users/${id}`, { email: "meera2@iyer.example" })).status).toBe(403);
      }
      expect((await patch("users/u-9", { name: "Nandini R.", email: USERS.senior.email })).status).toBe(200);
      expect((await patch("users/u-4", { email: "pillai@iyer.example" })).status).toBe(200);
    });

    test("is not reached by holding a colleague back for a moment", async () => {
      await admin.post("/v1/admin/walls", { user_id: "u-2", client_id: "cl-505" });
      await patch("users/u-2", { role: "guest" });
      expect((await linkFor("u-2")).status).toBe(403);
      await patch("users/u-2", { active: false });
      expect((await patch("users/u-2", { email: "meera2@iyer.example" })).status).toBe(403);
    });

    test("is not reached through a new user, even an admin", async () => {
      const { id } = (await admin.post("/v1/admin/users", { ...ASHA, role: "admin" })).body;
      expect(await mattersSeenBy(db(), id)).toEqual(await mattersSeenBy(db(), "u-1"));
      expect((await admin.get("/v1/admin/walls")).body.walls).toHaveLength(2);
      const puppet = await app().as({ firmId: 1, userId: id });
      expect((await puppet.delete("/v1/admin/walls?user_id=u-1&client_id=cl-303")).status).toBe(404);
      expect(await auditOf(db())).toMatchObject([
        { tool: "put_up_wall", client_ids: ["cl-303"] },
        { tool: "add_user" },
      ]);
    });
  });
});
