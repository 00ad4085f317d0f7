import { expect, test } from "vitest";
import { exportFirm } from "../../src/files/export.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { sync } from "../../src/files/sync.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { matters } from "../../src/practice/records.ts";
import { BUILT_IN } from "../../src/practice/schema.ts";
import { linkTo } from "../../src/schema/declaration.ts";
import { withOwn } from "../../src/schema/own.ts";
import { buildSchema } from "../../src/schema/schema.ts";
import { useDatabase } from "../support/database.ts";
import { CLEAN, useFolders } from "./support.ts";

const db = useDatabase({ fixture: false });
const folderOf = useFolders();

const exhibits = {
  ...{ name: "exhibits", singular: "exhibit", plural: "exhibits", parent: "matters", entity: "exhibit" },
  ...{ permission: "matters:read", words: "exhibit", sheets: "annexure", key: ["mark"], columns: ["mark"] },
  fields: {
    ...linkTo(matters),
    mark: { type: "text", label: "Mark", required: true, headings: "exhibit no" },
    position: { type: "number", label: "Position" },
    side: {
      type: "option",
      label: "Side",
      default: "ours",
      options: { ours: { label: "ours" }, theirs: { label: "theirs" } },
    },
    proved_by_id: { type: "ref", entity: "user", label: "Proved by" },
    copy_of_id: { type: "ref", entity: "exhibit", label: "Copy of" },
    cost: { type: "money", label: "Cost", permission: "billing:read" },
  },
};
const MIGRATION = `
  create table exhibits (firm_id integer not null, id record_id not null, matter_id record_id not null, mark text not null,
    position numeric, side text not null, proved_by_id record_id, copy_of_id record_id,
    primary key (firm_id, id), foreign key (firm_id, matter_id) references matters);
  call track_changes('exhibits');
  call protect_with_matter('exhibits', 'matters:read');
  call hold_own_values('exhibits');
  alter table exhibits_billing add cost numeric(16, 2)`;

test("a record type needs only its declaration and its table to be imported, synced and exported", async () => {
  await db().asOwner((tx) => tx.script(MIGRATION));
  const rules = { ...LAW_FILES, schemaFor: (own) => buildSchema(withOwn([...BUILT_IN, exhibits], own)) };
  const sheet =
    "File No.,Exhibit No.,Position,Side,Proved by,Copy of,Cost,Shelf\nIN-1,P-1,1,,Meera Iyer,,Rs 50,A\nIN-1,D-1,2,Theirs,,P-1,,\n";
  const paths = [folderOf({ ...CLEAN, "Annexures.csv": sheet })];
  const { firmId } = await importFirm(db(), rules, { firm: "first", paths });
  const again = await importFirm(db(), rules, { firm: "first", paths });
  expect(again.changes).toContainEqual({ table: "exhibits", added: 0, updated: 0, unchanged: 2 });
  await sync(db(), rules, firmId, {
    upsert: { exhibits: [{ id: "x", matter_id: "m-2", mark: "P-9", cost: 7 }] },
    delete: {},
  });

  const out = folderOf();
  await exportFirm(db(), rules, "first", out);
  const { sheets, firmId: copy } = await importFirm(db(), rules, { firm: "copy", paths: [out] });
  const rows = sheets.find(({ table }) => table === "exhibits").preview;
  const [first] = rows.find((row) => row[2] === "P-1");
  expect(rows.map((row) => row.slice(1).join()).sort()).toEqual([
    `m-1,D-1,2,theirs,,${first},,`,
    "m-1,P-1,1,ours,u-1,,50.00,A",
    "m-2,P-9,,ours,,,7.00,",
  ]);
  expect((await sync(db(), rules, copy, { upsert: {}, delete: { matters: ["m-1"] } })).deleted).toEqual({ matters: 1 });
  expect(await exportFirm(db(), rules, "copy", folderOf())).toMatchObject({ exhibits: 1 });
});
