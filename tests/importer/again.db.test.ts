import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { raw } from "sql-template-tag";
import { describe, expect, test } from "vitest";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { openDatabase } from "../../src/store/open.ts";
import { createTestStore, engines, useDatabase } from "../support/database.ts";
import { NODE_FLAGS } from "../support/node-flags.ts";
import { CLEAN, everything, useFirms, useFolders } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);
const folderOf = useFolders();

async function loadedFirm() {
  const firm = newFirm();
  await firm.import(CLEAN);
  return firm;
}

describe("importing again", () => {
  test("changes only what differs, as a dry run foretells", async () => {
    const firm = await loadedFirm();
    const before = await firm.everything();
    const files = { ...CLEAN, "hearings.csv": `${CLEAN["hearings.csv"].replace("14:30", "")}h-3,m-1,2026-09-01,,,,\n` };
    const foretold = await firm.import(files, { dryRun: true });
    expect(await firm.everything()).toEqual(before);

    const { changes } = await firm.import(files);
    expect(changes).toEqual(foretold.changes);
    expect(changes.filter(({ added, updated }) => added + updated)).toEqual([
      { table: "hearings", added: 1, updated: 1, unchanged: 1 },
    ]);
    expect(await firm.lines("select id, time, version from hearings")).toEqual(["h-1||2", "h-2||1", "h-3||1"]);
  });

  test.each([
    ["a file", { "users.csv": CLEAN["users.csv"] }],
    ["a row", { "walls.csv": "user_id,client_id\n", "matter_team.csv": "matter_id,user_id\n" }],
    ["a column", { "matters.csv": "id,number\nm-1,IN-1\nm-2,IN-2\n" }],
    ["a value", { "matters.csv": "id,restricted\nm-2,\n" }],
  ])("lifts no wall or restriction because %s is missing", async (_missing, files) => {
    const firm = await loadedFirm();
    const before = await firm.everything();
    await firm.import(files);
    expect(await firm.everything()).toEqual(before);
  });

  test("lifts a restriction when the file says so, and audits that", async () => {
    const firm = await loadedFirm();
    await firm.import({ "matters.csv": "id,restricted\nm-2,No\n" });
    expect(await firm.lines("select id from matters where restricted")).toEqual([]);
    expect(await firm.lines("select action, detail ->> 'summary' as summary, matter_ids from audit_log")).toEqual([
      "import|Imported matters|",
      "import|Imported users, clients, matters, matter_team, walls, hearings, invoices|",
      "import|restriction lifted|m-2",
    ]);
  });

  test("a file of updates cannot add a record that lacks what it needs", async () => {
    expect(await (await loadedFirm()).problems({ "clients.csv": "id,city\nc-1,Pune\nc-3,Agra\n" })).toEqual([
      "clients.csv 3 name: A new client needs this, and it is missing from 1 row.",
    ]);
  });

  test("keeps what was written through Atlas until the file has caught up", async () => {
    const firm = await loadedFirm();
    await db().asUser({ firmId: firm.id, userId: "u-1" }, (tx) =>
      tx.script(`update hearings set date = '2026-08-19' where id = 'h-1';
        insert into tasks (firm_id, id, matter_id, title) values (current_firm(), 'own', 'm-1', 'Added here')`),
    );
    const saying = (date: string) => ({ ...CLEAN, "hearings.csv": `id,date,purpose\nh-1,${date},Orders\n` });
    const HEARING = "select date, purpose from hearings where id = 'h-1'";

    expect((await firm.import(saying("2026-08-05"))).notices).toEqual([
      "Kept as it was changed in Atlas: date of hearings.csv row 2.",
    ]);
    expect(await firm.lines(HEARING)).toEqual(["2026-08-19|Orders"]);
    expect(await firm.lines("select title from tasks")).toEqual(["Added here"]);

    await firm.import(saying("2026-08-19"));
    await firm.import(saying("2026-09-02"));
    expect(await firm.lines(HEARING)).toEqual(["2026-09-02|Orders"]);
  });

  test("does not put back a wall or a team member that a person removed", async () => {
    const firm = await loadedFirm();
    await db().asLoader(firm.id, (tx) => tx.script("delete from walls; delete from matter_team"));
    const { notices } = await firm.import(CLEAN);
    expect([await firm.rows("walls"), await firm.rows("matter_team")]).toEqual([[], []]);
    expect(notices.join("\n")).toMatch(/team member was removed in Atlas.*\n.*wall was removed in Atlas/);

    await db().asLoader(firm.id, (tx) => tx.rows(raw("insert into walls values (current_firm(), 'u-2', 'c-1')")));
    await firm.import(CLEAN);
    expect(await firm.lines("select reason from walls")).toEqual(["Former employer"]);
  });

  test("cannot leave the firm without its admin", async () => {
    const firm = newFirm();
    await firm.import({ "users.csv": CLEAN["users.csv"].replace("partner", "admin") });
    await expect(firm.import(CLEAN)).rejects.toThrow("without an admin");
  });

  test("twice at once adds nothing twice", async () => {
    const firm = await loadedFirm();
    const files = { "cases.csv": "Case No.,Client,NDOH\nWP/7,Bolt,05/08/2026\n" };
    const reports = await Promise.all([firm.import(files), firm.import(files)]);
    expect(reports.map(({ changes }) => changes.find(({ table }) => table === "matters").added).sort()).toEqual([0, 1]);
  });
});

for (const kind of engines()) {
  test(`a kill during an import leaves the earlier data whole (${kind})`, async () => {
    const { store, remove } = await createTestStore({ kind, migrated: true });
    const first = await openDatabase(store);
    const { firmId } = await importFirm(first, LAW_FILES, { firm: "iyer", paths: [folderOf(CLEAN)] });
    const before = await everything(first, firmId).finally(() => first.close());

    const more = Array.from({ length: 500 }, (_, index) => `n-${index},N-${index},New,c-1,open,,,,false\n`).join("");
    const folder = folderOf({ ...CLEAN, "matters.csv": CLEAN["matters.csv"].replace("closed", "open") + more });
    const script = fileURLToPath(new URL("killed-import.ts", import.meta.url));
    const child = spawn(process.execPath, [...NODE_FLAGS, "--import", "tsx", script, JSON.stringify(store), folder], {
      stdio: "inherit",
    });
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);

    const second = await openDatabase(store);
    try {
      expect(await everything(second, firmId)).toEqual(before);
      expect((await importFirm(second, LAW_FILES, { firm: "iyer", paths: [folder] })).changes[2]).toMatchObject({
        added: 500,
        updated: 1,
      });
    } finally {
      await second.close().finally(remove);
    }
  });
}
