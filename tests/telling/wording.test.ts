import { expect, test } from "vitest";
import { UpdateTemplate } from "../../src/contracts/client-update.ts";
import { factsOf, gapsIn, standingOf } from "../../src/practice/client-update/facts.ts";
import { STANDARD_TEMPLATE, wordUpdate } from "../../src/practice/client-update/template.ts";

const TODAY = "2026-07-15";
const letter = { client: "Acme", contact: "Asha", sender: "Sana", firm: "Iyer & Nair", today: "15 Jul 2026" };
const matter = { id: "m", number: "IN/1", title: "Acme v. Bolt", status: "open" };
const standing = (...diary) =>
  standingOf(
    matter,
    diary.map((hearing) => ({ id: "h", matter_id: "m", ...hearing })),
    TODAY,
  );
const worded = (body, ...diary) =>
  wordUpdate({ opening: "", body, closing: "" }, letter, [factsOf(standing(...diary))]);

test.each([
  ["Next: {next_date}[ at {next_time}]", "Next: 14 Aug 2026"],
  ["{title}\nLast: {last_date}\n\nNext: {next_date}", "Acme v. Bolt\n\nNext: 14 Aug 2026"],
  ["{title}\r\n[{court}][{case_number}]\r\nEnd", "Acme v. Bolt\nEnd"],
  ["[2024] 3 SCC [for {client}]", "[2024] 3 SCC for Acme"],
])("%j leaves out what has no value", (body, text) => {
  expect(worded(body, { date: "2026-08-14" })).toBe(text);
});

test("a record's own braces and brackets are only text", () => {
  const proceedings = "See [{sender}] and $& and {nothing}.";
  expect(worded("{proceedings}", { date: TODAY, proceedings })).toBe(proceedings);
});

test.each([
  ["adjourned", null, "Adjourned."],
  ["adjourned", "judge on leave", "Adjourned. Judge on leave."],
  ["part heard", "Part-heard; to continue.", "Part-heard; to continue."],
  ["heard", "The stay was not heard.", "Heard. The stay was not heard."],
  [null, "Notice issued", "Notice issued."],
])("%s and %j read as one account", (outcome, proceedings, text) => {
  expect(worded("{what_happened}", { date: "2026-07-01", outcome, proceedings })).toBe(text);
});

test("today's hearing is the next until something is written of it, and then the last", () => {
  const [before, after] = [{ date: "2026-06-01", outcome: "heard" }, { date: "2026-08-14" }];
  expect(worded("{last_date} / {next_date}", before, { date: TODAY }, after)).toBe("1 Jun 2026 / 15 Jul 2026");
  expect(worded("{last_date} / {next_date}", before, { date: TODAY, outcome: "adjourned" }, after)).toBe(
    "15 Jul 2026 / 14 Aug 2026",
  );
});

test("an older outcome never stands in for one that was not recorded, and the sender is told", () => {
  const diary = [{ date: "2026-06-01", outcome: "heard" }, { date: "2026-07-01" }];
  expect(worded("{last_date}\n{what_happened}", ...diary)).toBe("1 Jul 2026");
  expect(gapsIn(standing(...diary))).toEqual([
    "IN/1: nothing is recorded of the hearing on 1 Jul 2026.",
    "IN/1 has no next date.",
  ]);
  expect(gapsIn(standing({ date: "2026-07-01", outcome: "disposed" }))).toEqual([]);
});

test.each([
  [{ body: "{notes}" }, "has {notes}, which is not a placeholder"],
  [{ body: "{constructor}" }, "has {constructor}, which is not a placeholder"],
  [{ body: "{title" }, "has a { or a } without its pair"],
  [{ body: " \n" }, "is empty"],
  [{ opening: "Re {title}" }, "has {title}, which belongs in the part for each matter"],
])("the template %j is refused", (part, message) => {
  expect(UpdateTemplate.safeParse({ ...STANDARD_TEMPLATE, ...part }).error?.issues).toMatchObject([{ message }]);
});
