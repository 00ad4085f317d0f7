import sql from "sql-template-tag";
import { describe, expect, test } from "vitest";
import { identify } from "../../src/access/admin/identify.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { auditOf, mattersSeenBy, OPERATOR, runAsOwner, useFreshFirm } from "./firm.ts";

describe("an operator's commands", () => {
  const db = useDatabase();
  useFreshFirm(db);
  const run = (line: string, ...more: string[]) =>
    runCommand([...line.split(" "), ...more, "--firm", "iyer", ...db().flags]);
  const json = async (line: string, ...more: string[]) => JSON.parse((await run(line, ...more, "--json")).stdout);

  test("add, change and deactivate a user, who inherits no wall", async () => {
    const { id } = await json("user add --email Asha@iyer.example --role viewer --name", "Asha Rao");
    expect(await mattersSeenBy(db(), id)).toContain("m-7");
    await run("user change --user asha@iyer.example --role partner");
    await run(`user deactivate --user ${id}`);
    expect((await run("user list")).stdout).toMatch(/Asha Rao +asha@iyer.example +partner +deactivated/);
    expect(await auditOf(db())).toMatchObject(
      ["add_user", "change_user", "change_user"].map((tool) => ({ tool, user_id: null })),
    );
  });

  test("put up a wall by name, and lift even an admin's", async () => {
    const { stdout } = await run(`wall add --user ${USERS.viewer.email} --matter in-2025-0001 --reason Neighbour`);
    expect(stdout).toBe("Leela Menon is walled off from IN-2025-0001 · Acme Corp v. Bolt Freight.\n");
    await run(`wall lift --user ${USERS.admin.email} --client`, "sharma textiles");
    expect(await mattersSeenBy(db(), "u-1")).toContain("m-7");
    expect((await json("wall list")).walls).toContainEqual(
      expect.objectContaining({ user_id: "u-6", reason: "Neighbour" }),
    );
  });

  test("change the team of a matter that no admin can see", async () => {
    const { stdout } = await run(`team add --matter IN-2026-0010 --user ${USERS.associate.email}`);
    expect(stdout).toMatch(/Project Falcon is restricted to its team\.\nNandini Rao.*\nSana Pillai.*\nVikram Nair/);
    expect(await json("team unrestrict --matter m-10")).toMatchObject({ restricted: false });
    expect(await mattersSeenBy(db(), "u-6")).toContain("m-10");
  });

  test.each([
    [`user deactivate --user ${USERS.admin.email}`, 5, "Meera Iyer is the firm's only admin"],
    ["user change --user u-2", 2, "Say what to change"],
    ["wall add --user u-2", 2, "Give --client or --matter"],
    ["wall add --user u-2 --client Acme", 3, 'No client has the id or name "Acme"'],
  ])("%s says why not", async (line, code, cause) => {
    expect(await run(line)).toMatchObject({ code, stdout: "", stderr: expect.stringContaining(cause) });
    expect(await db().asOwner((tx) => tx.rows(sql`select from audit_log`))).toEqual([]);
  });

  test("a name that two clients share is asked about", async () => {
    await runAsOwner(db(), "insert into clients (firm_id, id, name, city) values (1, 'cl-999', 'ACME Corp', 'Pune')");
    await expect(identify(db(), OPERATOR, "client", "Acme Corp")).rejects.toThrow(
      "cl-100 (Acme Corp · Mumbai), cl-999 (ACME Corp · Pune)",
    );
  });
});
