import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LONGEST_PASSAGE, toPassages } from "../../src/files/papers/passages.ts";
import { safeName } from "../../src/files/papers/store.ts";
import { directionsIn } from "../../src/practice/documents/directions.ts";
import { dateInName, titleFromName } from "../../src/practice/documents/naming.ts";
import { whichOrder } from "../../src/practice/passages/which.ts";
import { runs } from "../properties/runs.ts";

describe("a page's passages", () => {
  test("are its text, end to end, and each is short enough to quote", () => {
    const piece = fc.constantFrom("The tenant", "Mr.", "shall pay.", "\n", "\n\n", "12. ", " ", "राम", "x".repeat(700));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 200, size: "max" }), (pieces) => {
        const passages = toPassages(pieces.join(""));
        expect(passages.join("").replace(/\s/g, "")).toBe(pieces.join("").replace(/\s/g, ""));
        expect(passages.filter((text) => text.trim().length > LONGEST_PASSAGE)).toEqual([]);
      }),
      runs(50),
    );
  });

  test("end where a numbered paragraph does", () => {
    const paragraphs = [1, 2, 3].map((number) =>
      `${number}. ${"Mr. Shah paid Rs. 500 on the day. ".repeat(10)}`.trim(),
    );
    expect(toPassages(paragraphs.join("\n")).map((text) => text.trim())).toEqual(paragraphs);
  });
});

describe("an order of 3 June 2026", () => {
  const datesIn = (text: string) => directionsIn(text, "2026-06-03").map(({ kind, date }) => `${kind} ${date}`);

  test.each([
    ["List on 14.08.2026.", ["hearing 2026-08-14"]],
    ["Re-notify on Friday, the 14th August, 2026 at 2.30 p.m.", ["hearing 2026-08-14"]],
    ["Put up for final arguments on 04/09/26.", ["hearing 2026-09-04"]],
    [
      "Reply be filed within four weeks. Rejoinder, if any, within two weeks thereafter.",
      ["task 2026-07-01", "task 2026-07-15"],
    ],
    ["Six weeks' time is granted to file the affidavit.", ["task 2026-07-15"]],
    ["Mr. Shah shall deposit Rs. 5,000 on or before 30.06.2026.", ["task 2026-06-30"]],
    ["Synopsis be filed one week before the next date. List on 14.08.2026.", ["hearing 2026-08-14", "task 2026-08-07"]],
    ["The reply shall be filed within thirty days of service.", ["task null"]],
    ["The reply shall be filed within four weeks from the date on which the copy is served.", ["task null"]],
    ["The reply shall be filed within four weeks from the date the paper book is supplied.", ["task null"]],
    ["The reply shall be filed within thirty days following service.", ["task null"]],
    ["The reply shall be filed within two weeks on receipt of the notice.", ["task null"]],
    ["Costs be paid within two weeks from the date of this order.", ["task 2026-06-17"]],
    ["Costs be paid within two weeks from the date hereof.", ["task 2026-06-17"]],
    ["Reply be filed in four weeks, and rejoinder within two weeks therefrom.", ["task 2026-07-01", "task 2026-07-15"]],
    ["Costs be paid in two weeks. A bond be filed within the same period.", ["task 2026-06-17", "task 2026-06-17"]],
    ["Costs shall be paid within ten working days.", ["task null"]],
    ["The matter was listed on 02.05.2026. The reply was to be filed within four weeks.", []],
    ["List on 31.02.2027.", []],
  ])("%s", (text, dates) => expect(datesIn(text)).toEqual(dates));

  test("gives each date's own sentence, and counts nothing without the order's date", () => {
    expect(directionsIn("Issue notice. Let Mr. Rao file a reply within four weeks. Dasti.", null)).toMatchObject([
      { sentence: "Let Mr. Rao file a reply within four weeks.", date: null },
    ]);
  });
});

test.each([
  ["what did the last order say", { end: "last" }],
  ["costs in the order dated 3rd June 2026", { like: "2026-06-03" }],
  ["what does the June order say", { like: "____-06-__" }],
  ["yesterday's order", { like: "2026-07-14" }],
])("“%s” points at an order", (question, which) => expect(whichOrder(question, "2026-07-15")).toMatchObject(which));

test("“may order” is a month's order only where it is pointed at", () => {
  const likeOf = (question: string) => whichOrder(question, "2026-07-15")?.like;
  expect(["what the tribunal may order", "costs in the May order", "costs in the 15 May order"].map(likeOf)).toEqual([
    undefined,
    "____-05-__",
    "____-05-15",
  ]);
});

test("a file's name gives a title and a date, and leads to no other folder", () => {
  expect([titleFromName("interim_order-03.06.2026.pdf"), dateInName("interim_order-03.06.2026.pdf")]).toEqual([
    "Interim order 03.06.2026",
    "2026-06-03",
  ]);
  expect(dateInName("order 31.02.2026.pdf")).toBeUndefined();
  expect(["../../a.pdf", "C:\\b\r\n.pdf", ".."].map(safeName)).toEqual(["a.pdf", "b_.pdf", "file"]);
});
