import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/practice/schema.ts";
import { seed } from "../properties/runs.ts";
import { USERS } from "../support/fixture.ts";
import { FIRMS_OWN, useApp, WHOLE_PRACTICE } from "../web/site.ts";

const app = useApp(`${WHOLE_PRACTICE} ${FIRMS_OWN}
  insert into clients (firm_id, id, name) values (1, 'cl-9', 'Marigold Café Limited');
  insert into matters (firm_id, id, number, title, client_id, case_number) values
    (1, 'x-1', 'IB-1014', 'Fernandes v. Cobalt', 'cl-9', 'O.M.P.(COMM) 921 of 2024'),
    (1, 'x-2', 'IB-99', 'राम बनाम श्याम', 'cl-9', 'CP 1921/2024'),
    (1, 'x-3', 'IB-101', 'Lease', 'cl-9', null);
  insert into hearings (firm_id, id, matter_id, date, item_no) values
    (1, 'y-1', 'x-1', '2026-09-01', '10'), (1, 'y-2', 'x-2', '2026-09-01', '9'), (1, 'y-3', 'x-3', '2026-09-01', '100'),
    (1, 'y-4', 'x-3', '2026-09-01', '9A'), (1, 'y-5', 'x-3', '2026-09-01', null);
  insert into tasks (firm_id, id, matter_id, title) values (1, 'z-1', 'x-1', 'File WS');`);

async function ids(path, user = USERS.partner) {
  const { body } = await (await app().as(user)).get(`/v1/records/${path}`);
  return body.rows?.map(({ id }) => id).join(" ") ?? body.error.message;
}
const search = (record, text, user?) => ids(`${record}?search__text=${encodeURIComponent(text)}`, user);

test.each([
  ["matters", "1014", "x-1"],
  ["matters", "ib1014", "x-1"],
  ["matters", "921/2024", "x-1"],
  ["matters", "921 of 2024", "x-1"],
  ["matters", "omp 921/24", "x-1"],
  ["matters", "Marig", "x-2 x-3 x-1"],
  ["matters", "marig cob", "x-1"],
  ["matters", "श्या", "x-2"],
  ["matters", "cupb", "m-1"],
  ["matters", "arigold", ""],
  ["matters", "014", ""],
  ["matters", ".*", ""],
  ["clients", "Marig", "cl-9"],
  ["clients", "cafe limi", "cl-9"],
  ["hearings", "1014", "y-1"],
  ["tasks", "921/2024", "z-1"],
  ["tasks", "written statement", "z-1"],
  ["tasks", "renew memb", "t-own"],
  ["invoices", "1003", "i-3"],
  ["payments", "acme neft", "p-1"],
  ["own_copies", "decr", "c-1"],
])("searching %s for %j finds %j", async (record, text, found) => {
  expect(await search(record, text)).toBe(found);
});

test("it finds nothing that is hidden, and nothing by a guarded value", async () => {
  expect([await search("hearings", "Zen"), await search("hearings", "Zen", USERS.walled)]).toEqual(["h-8", ""]);
  expect(await search("matters", "6650000", USERS.associate)).toBe("");
});

test("any text can be searched for, in any list", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab01 \\'\"([{*?|&:!/.é\u0301ß٣😀"), minLength: 1 });
  const client = await app().as(USERS.partner);
  const property = fc.asyncProperty(fc.constantFrom(...BUILT_IN), text, async ({ name }, typed) => {
    const { status } = await client.get(`/v1/records/${name}?search__text=${encodeURIComponent(typed)}`);
    expect(status).toBe(typed.trim() ? 200 : 400);
  });
  await fc.assert(property, { seed, numRuns: 30 });
});

test("numbers within text sort as numbers", async () => {
  expect(await ids("matters?client_id=cl-9")).toBe("x-2 x-3 x-1");
  expect(await ids("hearings?date=2026-09-01&sort=item_no")).toBe("y-2 y-4 y-1 y-3 y-5");
  expect(await ids("hearings?date=2026-09-01&sort=-matter_id")).toBe("y-1 y-3 y-4 y-5 y-2");
});

test("an admin's picker finds a matter by its case number", async () => {
  const { body } = await (await app().as(USERS.admin)).get("/v1/admin/matters?search=1921/2024");
  expect(body.matches).toMatchObject([{ id: "x-2" }]);
});
