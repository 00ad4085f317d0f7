import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import sql, { raw } from "sql-template-tag";
import { expect, test } from "vitest";
import { findFirm } from "../../src/access/auth/directory.ts";
import { NOTHING_OWN } from "../../src/contracts/own.ts";
import { exportFirm } from "../../src/files/export.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { tablesOf } from "../../src/files/tables.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { saveOwnSchema } from "../../src/store/own-schema.ts";
import { seed } from "../properties/runs.ts";
import { someSchemas } from "../properties/schemas.ts";
import { asStored, insertRows } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { ownOf, useFolders } from "./support.ts";

const db = useDatabase();
const folderOf = useFolders();

const AWKWARD = [...`" , ; | ' = + - @ \\ \\N é राम 😀 0 1 a Total sep= id`.split(" "), " ", "  "];
const LIKE_SHORTHAND = ["#N/A", "-", "N/A", "null", "-do-", '"', "??? ???", "adj", "A vs. B", "a\u00a0b\nc", "\ufffd"];
const textOf = (pieces: string[]) =>
  fc
    .oneof(
      fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join("").trim()),
      fc.constantFrom(...LIKE_SHORTHAND),
    )
    .filter(Boolean);
const text = textOf(AWKWARD);
const day = fc
  .date({ min: new Date("1900-01-01"), max: new Date("2199-01-01"), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));
const one = fc.constantFrom;
const digits = (most: bigint) => fc.bigInt(-most, most).filter((value) => value !== 0n);

function valuesOf({ name, field, refers }, ids) {
  if (refers) return one(...ids[refers]);
  // Any other role would have to be defined first.
  const others = field.orOther && name !== "role" ? LIKE_SHORTHAND : [];
  if (field.type === "option") return one(...Object.keys(field.options), ...others);
  return {
    text: field.long ? textOf([...AWKWARD, "\n", "\t"]) : text,
    category: text,
    date: fc.oneof(day, one("1900-01-01", "1970-01-01")),
    time: one("02:30", "00:00"),
    money: fc.tuple(digits(10n ** 12n), one(".00", ".05", ".50")).map((parts) => parts.join("")),
    number: fc.tuple(digits(10n ** 6n), one("", ".0", ".125")).map((parts) => parts.join("")),
    flag: name.startsWith("own_") ? one("true", "false") : fc.boolean(),
  }[field.type];
}

/** A few rows in every table, with any value that its field can hold. */
function firmWith(own, run: number) {
  const sample = (arbitrary, numRuns: number) => fc.sample(arbitrary, { seed: seed + run++, numRuns, unbiased: true });
  const [ids, tables] = [{}, {}];
  for (const { name, columns, isLink } of tablesOf(schemaFor(own))) {
    [ids[name]] = sample(fc.uniqueArray(text, { minLength: 2, maxLength: 5 }), 1);
    const shape = columns.map((column) => {
      const values = valuesOf(column, ids);
      return [column.name, column.nullable ? fc.option(values, { freq: 3 }) : values];
    });
    const rows = sample(fc.record(Object.fromEntries(shape)), isLink ? 1 : ids[name].length);
    tables[name] = rows.map((row, at) => (isLink ? { ...row } : { ...row, id: ids[name][at] }));
  }
  for (const [at, user] of tables.users.entries()) user.email &&= `u${at}@iyer.example`;
  for (const wall of tables.walls) wall.matter_id = wall.client_id ? null : ids.matters[0];
  // Nothing can be on a bill that is cancelled.
  const cancelled = { ...tables.invoices[0], id: "cancelled", paid_amount: "0.00", cancelled_on: "2026-07-01" };
  tables.invoices = [...tables.invoices.map((invoice) => ({ ...invoice, cancelled_on: null })), cancelled];
  return tables;
}

/** Straight into the tables, so that the importer has no part in what it must reproduce. */
async function store(slug: string, own, tables) {
  const [{ id }] = await db().asOwner((tx) =>
    tx.rows(sql`insert into firms (slug, name, time_zone) values (${slug}, 'Rao, "Sons"', 'Asia/Dubai') returning id`),
  );
  await db().asLoader(id, (tx) => saveOwnSchema(tx, own));
  await insertRows(db(), id, asStored(own, tables));
  return id;
}

const PHYSICAL = tablesOf(schemaFor()).flatMap(({ storage, hasOwnFields }) =>
  hasOwnFields ? [storage.table, storage.twin] : storage.table,
);

/** Every row as the database keeps it. A twin's row that holds nothing is as good as none. */
const dump = (firmId: number) =>
  db().asLoader(firmId, async (tx) => {
    const all = {};
    for (const table of [...PHYSICAL, "own_records", "own_records_billing"]) {
      const rows = await tx.rows(
        raw(
          `select jsonb_strip_nulls(flat_values(to_jsonb(t))) - '{firm_id,serial}'::text[] as row from ${table} t order by 1`,
        ),
      );
      all[table] = rows.filter(({ row }) => Object.keys(row).some((key) => !["id", "type"].includes(key)));
    }
    return all;
  });

const someHidden = (items) => items.map((item, at) => ({ ...item, hidden: at % 3 === 2 }));
const SCHEMAS = [NOTHING_OWN, ...someSchemas(3)].map(({ types, fields }) => ({
  types: someHidden(types),
  fields: someHidden(fields),
}));

test.each([...SCHEMAS.entries()])("firm %i, exported and imported, is the same firm", async (run, own) => {
  const [slug, folder] = [`firm-${run}`, folderOf()];
  const original = await store(slug, own, firmWith(own, run * 100));
  await exportFirm(db(), LAW_FILES, slug, folder);
  const { firmId } = await importFirm(db(), LAW_FILES, { firm: `${slug}-copy`, paths: [folder] });
  expect(await ownOf(db(), firmId)).toEqual(own);
  expect(await dump(firmId)).toEqual(await dump(original));
  expect(await findFirm(db(), `${slug}-copy`)).toMatchObject({ name: 'Rao, "Sons"', timeZone: "Asia/Dubai" });

  const { changes } = await importFirm(db(), LAW_FILES, { firm: slug, paths: [folder] });
  expect(changes.filter(({ added, updated }) => added + updated > 0)).toEqual([]);
});

test("an export keeps the released columns first, and calls the firm's own by its words", async () => {
  const files = {
    "cases.csv": "File No.,Client,Claim Amount\nA/1,Acme,500\n",
    "Certified copies.csv": "File No.,Pages\nA/1,12\n",
  };
  const folder = folderOf();
  await importFirm(db(), LAW_FILES, { firm: "words", paths: [folderOf(files)] });
  await exportFirm(db(), LAW_FILES, "words", folder);
  const headings = (file: string) => readFileSync(join(folder, file), "utf8").split("\n")[0].slice(1);
  expect(readdirSync(folder)).toHaveLength(15);
  expect(headings("certified_copies.csv")).toBe("id,matter_id,Pages");
  expect(headings("invoices.csv")).toBe(
    "id,matter_id,number,issued_on,due_on,amount,paid_amount,fee_description,cancelled_on,cancelled_because,paid_by_payments",
  );
  expect(headings("matters.csv")).toMatch(
    /^id,number,title,client_id,status,.*,closed_on,restricted,cnr,.*,Claim Amount$/,
  );
});

test("an export holds one firm, runs no formula and overwrites nothing", async () => {
  const folder = folderOf();
  expect(await exportFirm(db(), LAW_FILES, "iyer", folder)).toMatchObject({ clients: 6, matters: 11 });
  const clients = readFileSync(join(folder, "clients.csv"), "utf8");
  expect(clients).toContain(",'+91 22 5550 0100");
  expect(clients).not.toContain("Hooghly");
  await expect(exportFirm(db(), LAW_FILES, "bose", folder)).rejects.toThrow("is not empty");
});
