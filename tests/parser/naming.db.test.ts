import fc from "fast-check";
import sql from "sql-template-tag";
import { beforeAll, describe, expect, test } from "vitest";
import { clueQueries } from "../../src/broker/names/clues.ts";
import { runs } from "../properties/runs.ts";
import { converse, insertRows, shownText } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const db = useDatabase();

// All are Zenith Pharma's, which is walled off from one associate.
const MATTERS = [
  ["m-21", "IN/129", "Zenith Pharma v. Palmgrove Estates", "Arbitration", "O.M.P.(COMM) 212/2025"],
  ["m-22", "IN/130", "Zenith Pharma v. Palmgrove Estates", "Tax", "W.P.(C) 0498/2024"],
  ["m-23", "IN/131", "Zenith Pharma v. Northgate Towers (eviction)", "Real Estate", "CS(COMM) 764/2024"],
  ["m-24", "IN/132", "Zenith Pharma v. Kamal Verma", "Arbitration", "ARB.P. 285/2023"],
];

const NAMINGS = {
  "a few words": [
    ["the Palmgrove arbitration", "m-21"],
    ["the Northgate eviction", "m-23"],
    ["zenith northgate eviction", "m-23"],
  ],
  "its last digits": [
    ["129", "m-21"],
    ["matter 131", "m-23"],
  ],
  "its case number": [
    ["W.P. No. 498/2024", "m-22"],
    ["WP(C) 498 of 2024", "m-22"],
    ["wpc 498/24", "m-22"],
    ["OMP 212/2025", "m-21"],
    ["O.M.P. (COMM) No. 212 of 2025", "m-21"],
    ["CS(COMM) 764/24", "m-23"],
    ["285/2023", "m-24"],
    ["arb p 285/23", "m-24"],
  ],
  Devanagari: [
    ["कमल वर्मा", "m-24"],
    ["IN/१२९", "m-21"],
  ],
};
const nextDate = (user, name: string) => converse(db(), user, `next date in ${name}`);
const foundBy = ({ tool_results }) => tool_results.at(-1)?.result.rows?.map(({ id }) => id);

describe("a matter is named", () => {
  const beforeTheyExist = new Map<string, string>();
  beforeAll(async () => {
    for (const [name] of Object.values(NAMINGS).flat())
      beforeTheyExist.set(name, shownText(await nextDate(USERS.walled, name)));
    await insertRows(db(), 1, {
      matters: MATTERS.map(([id, number, title, practice_area, case_number]) => ({
        ...{ id, number, title, practice_area, case_number },
        ...{ client_id: "cl-404", status: "open", opened_on: "2026-01-05" },
      })),
      hearings: MATTERS.map(([id]) => ({ id: `h-${id}`, matter_id: id, date: "2026-08-20" })),
    });
  });

  describe.each(Object.entries(NAMINGS))("by %s", (_kind, namings) => {
    test.each(namings)("%s", async (name, id) => {
      const reply = await nextDate(USERS.partner, name);
      expect(foundBy(reply), shownText(reply)).toEqual([`h-${id}`]);
    });

    test.each(namings)("but %s, if hidden, gets the reply that it got before it existed", async (name) => {
      expect(shownText(await nextDate(USERS.walled, name))).toBe(beforeTheyExist.get(name));
    });
  });

  test.each(["W.P. No. 498/2025", "OMP 498/2024", "212/2024", "IN/29"])("and %s is none of them", async (name) => {
    expect(foundBy(await nextDate(USERS.partner, name)) ?? []).toEqual([]);
  });
});

test("the database cuts a case number as `clueQueries` cuts what is typed", async () => {
  const one = (...pool: string[]) => fc.constantFrom(...pool);
  const kept = fc.record({
    type: one("W.P.(C)", "O.M.P.(COMM)", "CS (OS)", "Crl.A.", "ARB.P.", "ITA"),
    serial: fc.integer({ min: 1, max: 1800 }),
    zeros: one("", "00"),
    year: fc.integer({ min: 1995, max: 2026 }),
  });
  const ways = fc.record({
    spelt: fc.constantFrom(
      (type) => type,
      (type) => type.replace(/\W/g, "").toLowerCase(),
      () => "",
    ),
    before: one(" ", " No. "),
    between: one("/", " of "),
    digits: fc.constantFrom(2, 4),
  });
  const finds = async (number: string, typed: string) => {
    const [{ found }] = await db().asOwner((tx) =>
      tx.rows(
        sql`select lexemes(1, 'c', number_clues(${number})) @@ any(${clueQueries(1, typed)}::text[]::tsquery[]) as found`,
      ),
    );
    return found;
  };
  await fc.assert(
    fc.asyncProperty(kept, ways, async ({ type, serial, zeros, year }, { spelt, before, between, digits }) => {
      const number = `${type} ${zeros}${serial}/${year}`;
      const typed = (its: number, of: number) => `${spelt(type)}${before}${its}${between}${String(of).slice(-digits)}`;
      expect(await finds(number, typed(serial, year)), typed(serial, year)).toBe(true);
      expect(await finds(number, typed(serial + 1, year))).toBe(false);
      expect(await finds(number, typed(serial, year + 1))).toBe(false);
    }),
    runs(20),
  );
});
