import { describe, expect, test } from "vitest";
import { findLastImport, undoLastImport } from "../../src/files/import/undo/undo.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { adding, correcting, useWrites } from "../writes/support.ts";
import { CLEAN, useFirms } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);
const { app, write, query } = useWrites(db);

const USERS = CLEAN["users.csv"].replace("partner", "admin");
const register = (...rows: string[]) => ({
  "cases.csv": ["File No,Client,Court,Advocate,NDOH,Fee Agreed,Remarks", ...rows].join("\n"),
});
const FIRST = register("A/1,Acme Corp,Pune,,05/08/2026,500,", "A/2,Acme Corp,Pune,,06/08/2026,,");
const NEXT = {
  ...register(
    "A/1,Acme Corp,Goa,,12/08/2026,700,",
    "A/2,Acme Corp,Pune,,Disposed,100,",
    "A/3,Kite,Goa,Asha Rao,,900,Hi",
  ),
  "payments.csv": "id,invoice_id,received_on,amount\np-1,i-1,2026-07-01,500\n",
};

async function loadedFirm() {
  const firm = newFirm();
  await firm.import({ ...CLEAN, "users.csv": USERS });
  await firm.import(FIRST);
  return { firm, admin: { firmId: firm.id, userId: "u-1" } };
}

const undo = async ({ id: firmId }) =>
  undoLastImport(db(), LAW_FILES, { firmId }, (await findLastImport(db(), LAW_FILES, { firmId })).id);

describe("undoing the last import", () => {
  test("on the command line asks first, restores everything, and is audited", async () => {
    const { firm } = await loadedFirm();
    const before = await firm.everything();
    await firm.import(NEXT);
    await firm.import(NEXT);
    const run = (...flags: string[]) => runCommand(["undo-import", "--firm", firm.slug, ...db().flags, ...flags]);
    expect((await run()).stdout).toMatch(/Matters: 1 added, 2 updated[\s\S]*add --yes/);
    expect(await firm.everything()).not.toEqual(before);
    expect((await run("--yes")).stdout).toContain("It has been undone.");
    expect(await firm.everything()).toEqual(before);
    expect(await firm.lines("select received from invoices")).toEqual(["0.00", "0.00"]);
    expect((await firm.lines("select detail ->> 'summary' from audit_log")).join()).toContain("Undid the import of");
    expect((await run("--yes")).stderr).toContain("no import to undo");
  });

  test("opens again a conflict that the import settled", async () => {
    const { firm, admin } = await loadedFirm();
    const [id] = await firm.lines("select id from matters where number = 'A/1'");
    await write(admin, correcting("matters", id, { court: "Thane" }));
    await firm.import(NEXT, { settle: [{ keep: "file" }] });
    await undo(firm);
    expect((await firm.import(NEXT)).conflicts).toMatchObject([{ in_atlas: "Thane", in_file: "Goa" }]);
  });

  test.each([
    ["beside the stored name", ["A/1,Acme Corp,Pune,,05/08/2026,500,"]],
    ["alone, so that it renames the client", []],
  ])("asks again about a name that was answered to be the same, %s", async (_, others) => {
    const { firm } = await loadedFirm();
    const file = register(...others, "A/9,Acme Corp Ltd,Goa,,,,");
    const asked = async () => (await firm.import(file, { dryRun: true })).resemblances;
    const questions = await asked();
    expect(questions).toMatchObject([{ table: "clients", record: { label: "Acme Corp Ltd" } }]);
    const decisions = questions.map(({ table, record, like }) => ({
      table,
      id: record.id,
      like_id: like.id,
      same: true,
    }));
    await firm.import(file, { decisions });
    expect(await asked()).toEqual([]);
    await undo(firm);
    expect(await asked()).toEqual(questions);
  });

  test.each([
    ["a changed record is edited", "A/1", (id) => correcting("matters", id, { judge: "Rao J" })],
    ["a guarded value of a new one is", "A/3", (id) => correcting("matters", id, { own_fee_agreed: "1" })],
    [
      "a hearing that it removed is replaced",
      "A/2",
      (matter_id) => adding("hearings", { matter_id, date: "2026-09-01" }),
    ],
    ["a new one is used", "A/3", (matter_id) => adding("notes", { matter_id, body: "Rang" })],
    ["a new one is walled", "A/3", undefined],
  ])("is refused once %s", async (_, number, operation) => {
    const { firm, admin } = await loadedFirm();
    await firm.import(NEXT);
    const [id] = await firm.lines(`select id from matters where number = '${number}'`);
    if (operation) await write(admin, operation(id));
    else await query(`insert into walls (firm_id, user_id, matter_id) values (${firm.id}, 'u-2', '${id}')`);
    const before = await firm.everything();
    await expect(undo(firm)).rejects.toThrow("has been changed or used since");
    expect(await firm.everything()).toEqual(before);
  });

  test("keeps the barriers that it put up, and puts back those that it lifted", async () => {
    const { firm } = await loadedFirm();
    await firm.import({
      "matters.csv": "id,restricted\nm-1,Yes\nm-2,No\n",
      "matter_team.csv": "matter_id,user_id\nm-1,u-1\nm-2,u-2\n",
      "walls.csv": "user_id,client_id\nu-2,c-2\n",
      "users.csv": "id,role,active\nu-2,viewer,No\n",
    });
    expect((await undo(firm)).notices.join()).toContain("undoing lets nobody see more");
    expect(await firm.lines("select id from matters where restricted")).toEqual(["m-1", "m-2"]);
    expect(await firm.lines("select matter_id, user_id from matter_team")).toEqual(["m-1|u-1", "m-2|u-1"]);
    expect(await firm.lines("select client_id from walls")).toEqual(["c-1", "c-2"]);
    expect(await firm.lines("select role, active from users where id = 'u-2'")).toEqual(["viewer|false"]);
  });

  test("does not move a record back out from behind a barrier", async () => {
    const { firm } = await loadedFirm();
    await firm.import({ "hearings.csv": "id,matter_id\nh-1,m-2\n" });
    await expect(undo(firm)).rejects.toThrow("someone who is kept from it");
  });

  test("of a new firm leaves its admin", async () => {
    const firm = newFirm();
    await firm.import(CLEAN, { admin: "asha@iyer.example" });
    await undo(firm);
    expect(await firm.lines("select email from users union all select id from clients")).toEqual(["asha@iyer.example"]);
  });

  test("is for the admin whose upload it was", async () => {
    const { firm, admin } = await loadedFirm();
    const [own, other] = [await app().as(admin), await app().as({ ...admin, userId: "u-2" })];
    const operators = await findLastImport(db(), LAW_FILES, { firmId: firm.id });
    expect((await own.get("/v1/imports/last")).body).toEqual({ last: null });
    expect((await own.post(`/v1/imports/${operators.id}/undo`)).status).toBe(404);

    await own.post("/v1/imports", { files: [{ name: "cases.csv", base64: btoa(NEXT["cases.csv"]) }] });
    const path = `/v1/imports/${(await own.get("/v1/imports/last")).body.last.id}/undo`;
    const replies = [
      await other.get("/v1/imports/last"),
      await other.post(path),
      await own.post(path),
      await own.post(path),
    ];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 200, 404]);
  });
});

test.each([
  ["a partner", "partner,Yes"],
  ["inactive", "admin,No"],
])("--admin leaves an admin where the file says that they are %s, then and later", async (_, cells) => {
  const firm = newFirm();
  const files = { "users.csv": `name,email,role,active\nMeera Iyer,meera@iyer.example,${cells}\n` };
  await firm.import(files, { admin: "Meera@iyer.example" });
  await firm.import(files);
  expect(await firm.lines("select role, active from users")).toEqual(["admin|true"]);
});
