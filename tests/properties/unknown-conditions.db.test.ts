import fc from "fast-check";
import { expect, test } from "vitest";
import { converse } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { answerable } from "./questions.ts";
import { runs, scale } from "./runs.ts";

const db = useDatabase();

const UNKNOWN = `before Justice Rao; that we won; where the client was unhappy; with a stay order; worth pursuing;
  that are likely to settle; paid by cheque; in courtroom 4; with more than 3 witnesses; that went badly; handled pro bono;
  where we are the respondent; referred by a friend; with missing documents; that took too long; under appeal; not yet reviewed;
  except the boring ones; without a vakalatnama; that the auditor flagged; only the difficult ones; where the client is travelling;
  which the client complained about; during the monsoon; older than my car; if it rains; jisme stay mila; with GST;
  that need a translator; unless privileged; discussed at the partners meeting; where nobody turned up`.split(/;\s+/);
const nonsense = fc
  .tuple(
    fc.constantFrom("that are", "which were", "that are not", "only if"),
    fc.stringMatching(/^[qxz][aeiou][kvz][qxj]{2}(ed|ish|ful)$/),
  )
  .map((words) => words.join(" "));

const PLACES = [
  (start, known, unknown) => [`${start} ${known} ${unknown}`],
  (start, known, unknown) => [`${start} ${unknown} ${known}?`],
  (start, known, unknown) => [`${start} ${known}, ${unknown}`],
  (start, known, unknown) => [`please, ${start} ${known} (${unknown})`],
  (start, known, unknown) => [`${start} ${known}`, `and of those, the ones ${unknown}?`],
];

test("adding a condition of unknown words to an answerable question never gives an answer", async () => {
  await fc.assert(
    fc.asyncProperty(answerable, nonsense, fc.constantFrom(...PLACES), async ({ start, condition }, unknown, place) => {
      expect((await converse(db(), USERS.partner, `${start} ${condition}`)).kind, `${start} ${condition}`).toBe(
        "answer",
      );
      const messages = place(start, condition, unknown);
      const { kind, next_message_md } = await converse(db(), USERS.partner, messages);
      expect(kind, `${messages.join(" → ")} → ${next_message_md}`).toBe("refuse");
    }),
    runs(17),
  );
});

// Atlas knows some of these words in other senses, so this is a rate and no promise. docs/parser.md gives it.
test("a condition of ordinary words that no field holds is seldom answered", async () => {
  const questions = [
    ["overdue tasks", "assigned to Vikram"],
    ["how many matters", "for Acme Corp"],
    ["unpaid invoices", ""],
  ];
  const all = questions.flatMap(([start, known]) =>
    UNKNOWN.flatMap((unknown) => PLACES.map((place) => place(start, known, unknown))),
  );
  // A third holds each condition in each place once.
  const asked = scale > 1 ? all : all.filter((_, at) => at % 3 === 0);
  const answered = [];
  for (const messages of asked)
    if ((await converse(db(), USERS.partner, messages)).kind !== "refuse") answered.push(messages.join(" → "));
  expect(all).toHaveLength(480);
  expect(answered.length, answered.join("\n")).toBeLessThanOrEqual(6);
});
