import { describe, expect, test } from "vitest";
import { describeReport } from "../../src/files/import/report.ts";
import { useDatabase } from "../support/database.ts";
import { useFirms } from "./support.ts";

const newFirm = useFirms(useDatabase({ fixture: false }));

const diary = (...rows: string[]) => ({ "a.csv": ["File No,Client,Advocate,Next Date", ...rows].join("\n") });
const COUNSEL = "select h.date, u.name from hearings h left join users u on u.id = h.counsel_id";

describe("a clerk's diary", () => {
  test("may abbreviate its headings", async () => {
    const { sheets } = await newFirm().import({
      "a.csv": "File No,Party,Mob. No.,Adv. Incharge,Prev. Date,Next Dt.\n1,Acme,111,Asha Rao,01/07/2026,05/08/2026\n",
    });
    expect(sheets[0].columns.map(({ field }) => field).join()).toBe(
      "number,client,client_phone,responsible,last_date,next_date",
    );
  });

  test("a matter that is yet to be filed, or awaits its order, is open", async () => {
    const firm = newFirm();
    await firm.import({ "a.csv": "File No,Client,Status\n1,Acme,To be filed\n2,Acme,Reserved for orders\n" });
    expect(await firm.lines("select status from matters")).toEqual(["open", "open"]);
  });

  test("the report says how to use an unused column, and the advice works", async () => {
    const files = { "a.csv": "File No,Client,Pudhil Tarikh\n1,Acme,05/08/2026\n" };
    const firm = newFirm();
    expect(describeReport(await firm.import(files))).toContain('--map "HEADING=next date"');
    const report = await firm.import(files, { corrections: [{ heading: "Pudhil Tarikh", to: "next date" }] });
    expect(describeReport(report)).not.toContain("--map");
    expect(await firm.lines("select date from hearings")).toEqual(["2026-08-05"]);
  });

  test("a notice that ends in an abbreviation has one full stop", async () => {
    const { notices } = await newFirm().import(diary("1,Acme Pvt. Ltd.,,", "2,Acme Pvt Ltd,,"));
    expect(notices).toContainEqual(expect.stringMatching(/: Acme Pvt\. Ltd\.$/));
  });

  test.each([
    ["Vivek Kulkarni", "Vivek"],
    ["V. Kulkarni", "Vivek Kulkarni"],
  ])("says that %s and %s may be one lawyer", async (first, second) => {
    const { notices } = await newFirm().import(diary(`1,Acme,${first},`, `2,Acme,${second},`, "3,Acme,Asha Rao,"));
    expect(notices.filter((notice) => notice.startsWith("Taken as two people"))).toEqual([
      expect.stringContaining(`: "${first}" and "${second}".`),
    ]);
  });
});

describe("a matter's new lawyer", () => {
  test.each([
    ["takes over the hearing to come", "05/08/2026", "05/08/2026", "2026-08-05|Asha Rao"],
    ["takes it over on its new date", "05/08/2026", "12/08/2026", "2026-08-12|Asha Rao"],
    ["did not appear at one that has passed", "05/01/2026", "05/01/2026", "2026-01-05|Vivek Kulkarni"],
  ])("%s", async (_, before, after, expected) => {
    const firm = newFirm();
    await firm.import(diary(`1,Acme,Vivek Kulkarni,${before}`));
    await firm.import(diary(`1,Acme,Asha Rao,${after}`));
    expect(await firm.lines(COUNSEL)).toEqual([expected]);
  });

  test("leaves a hearing to whoever else was to appear", async () => {
    const firm = newFirm();
    await firm.import(diary("1,Acme,Vivek Kulkarni,05/08/2026"));
    await firm.import({ "hearings.csv": "File No,Date,Counsel\n1,05/08/2026,Meera Iyer\n" });
    await firm.import(diary("1,Acme,Asha Rao,05/08/2026"));
    expect(await firm.lines(COUNSEL)).toEqual(["2026-08-05|Meera Iyer"]);
  });
});
