import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import sql, { raw } from "sql-template-tag";
import { expect, test } from "vitest";
import { findFirm } from "../../src/access/auth/directory.ts";
import { TABLE_NAMES } from "../../src/contracts/firm-records.ts";
import { exportFirm } from "../../src/files/export.ts";
import { columnNames } from "../../src/files/import/columns.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { jsonb } from "../../src/store/database.ts";
import { useDatabase } from "../support/database.ts";
import { everything, useFolders } from "./support.ts";

const db = useDatabase();
const folderOf = useFolders();

const AWKWARD = [
  '"',
  ",",
  ";",
  "|",
  "'",
  "=",
  "+",
  "-",
  "@",
  "\\",
  "\\N",
  " ",
  "  ",
  "é",
  "राम",
  "😀",
  "0",
  "1",
  "a",
  "Total",
  "sep=",
  "id",
];
const textOf = (pieces: string[]) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join("").trim())
    .filter((text) => !/^-*$/.test(text));
const text = textOf(AWKWARD);
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { freq: 3 });
const day = fc
  .date({ min: new Date("1901-01-01"), max: new Date("2199-01-01"), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));
const amount = fc.bigInt(-(10n ** 15n), 10n ** 15n).map((paise) => `${paise}e-2`);
const ids = fc.uniqueArray(text, { minLength: 1, maxLength: 4 });
const each = (list: string[], fields: (index: number) => object) =>
  fc.tuple(...list.map((id, index) => fc.record({ id: fc.constant(id), ...fields(index) })));

const firms = fc
  .record({ users: ids, clients: ids, matters: ids, others: ids })
  .chain(({ users, clients, matters, others }) => {
    const [user_id, client_id, matter_id] = [users, clients, matters].map((list) => fc.constantFrom(...list));
    const [someone, some, someDay] = [maybe(user_id), maybe(text), maybe(day)];
    const one = fc.constantFrom;
    return fc.record({
      users: each(users, (index) => ({
        name: text,
        email: maybe(one(`u${index}@iyer.example`)),
        role: one("admin", "associate", "guest"),
        active: fc.boolean(),
      })),
      clients: each(clients, () => ({
        name: text,
        kind: one("company", "individual", null),
        city: some,
        email: some,
        phone: some,
      })),
      matters: each(matters, () => ({
        ...{ number: text, title: text, client_id, status: one("open", "on_hold", "closed"), restricted: fc.boolean() },
        ...{ practice_area: some, court: some, case_number: some, opposing_party: some },
        ...{ responsible_id: someone, opened_on: someDay, closed_on: someDay },
      })),
      matter_team: fc.array(fc.record({ matter_id, user_id }), { maxLength: 3 }),
      walls: fc.array(fc.oneof(fc.record({ user_id, client_id, reason: some }), fc.record({ user_id, matter_id })), {
        maxLength: 3,
      }),
      hearings: each(others, () => ({
        matter_id,
        date: day,
        time: one("02:30", "00:00", null),
        purpose: some,
        counsel_id: someone,
        outcome: some,
      })),
      tasks: each(others, () => ({
        matter_id,
        title: text,
        assignee_id: someone,
        due_on: someDay,
        status: one("open", "done"),
        priority: one("low", "high"),
      })),
      invoices: each(others, () => ({
        matter_id,
        number: text,
        issued_on: someDay,
        due_on: someDay,
        amount,
        paid_amount: amount,
      })),
      notes: each(others, () => ({
        matter_id,
        author_id: someone,
        written_on: someDay,
        body: textOf([...AWKWARD, "\n", "\t"]),
      })),
    });
  });

/** Straight into the tables, so that the importer has no part in what it must reproduce. */
const store = (slug: string, records: object) =>
  db().asOwner(async (tx) => {
    const [{ id }] = await tx.rows(
      sql`insert into firms (slug, name, time_zone) values (${slug}, 'Rao, "Sons"', 'Asia/Dubai') returning id`,
    );
    for (const table of TABLE_NAMES) {
      const [name, columns] = [raw(table), raw(columnNames(table).join())];
      const rows = sql`jsonb_to_recordset(${jsonb(records[table])}) as r (${raw(
        columnNames(table)
          .map((column) => `${column} ${TYPES[column] ?? "text"}`)
          .join(),
      )})`;
      await tx.rows(
        sql`insert into ${name} (firm_id, ${columns}) select ${id}::integer, * from ${rows} on conflict do nothing`,
      );
    }
    return id;
  });
const TYPES = {
  ...{ active: "boolean", restricted: "boolean", amount: "numeric", paid_amount: "numeric" },
  ...Object.fromEntries(
    ["date", "opened_on", "closed_on", "due_on", "issued_on", "written_on"].map((name) => [name, "date"]),
  ),
};

test("any firm, exported and imported, has the same data", async () => {
  let run = 0;
  const roundTrips = fc.asyncProperty(firms, async (records) => {
    const [slug, folder] = [`firm-${run++}`, folderOf()];
    const original = await store(slug, records);
    await exportFirm(db(), slug, folder);
    const { firmId } = await importFirm(db(), { firm: `${slug}-copy`, paths: [folder] });
    expect(await everything(db(), firmId)).toEqual(await everything(db(), original));
    expect(await findFirm(db(), `${slug}-copy`)).toMatchObject({ name: 'Rao, "Sons"', timeZone: "Asia/Dubai" });
  });
  await fc.assert(roundTrips, { seed: 20260715, numRuns: 25, endOnFailure: true });
});

test("an export holds one firm, runs no formula and overwrites nothing", async () => {
  const folder = folderOf();
  expect(await exportFirm(db(), "iyer", folder)).toMatchObject({ clients: 6, matters: 11 });
  const clients = readFileSync(join(folder, "clients.csv"), "utf8");
  expect(clients).toContain(",'+91 22 5550 0100");
  expect(clients).not.toContain("Hooghly");
  await expect(exportFirm(db(), "bose", folder)).rejects.toThrow("is not empty");
});
