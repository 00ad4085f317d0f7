import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../properties/runs.ts";
import { parserBrain } from "../reads/support.ts";
import { conditionsOf, contextOf } from "./support.ts";

const QUESTIONS = [
  "how many open matters for NAME",
  "how much does NAME owe",
  "unpaid invoices of NAME",
  "hearings next week for NAME",
  "overdue tasks for NAME",
  "closed tax matters of NAME",
  "matters of NAME not in Bombay High Court",
  "how much did we bill NAME last month",
];
const NAMES = ["Acme Corp", "Kesar Agro Exports", "Rukmini Devi", "Zorawar Steel"];
const OPENINGS = ["", "Please ", "Hi, ", "Sir, ", "Good morning. ", "Can you tell me ", "Quick one: "];
const CLOSINGS = ["", "?", " please", ", thanks", "? Thank you."];
const CASES = [(text: string) => text, (text: string) => text.toLowerCase(), (text: string) => text.toUpperCase()];

async function readingOf(message: string, name: string) {
  const { plan } = await parserBrain(contextOf(message, name));
  expect(plan.action, message).toBe("fetch");
  const { client_id, ...others } = conditionsOf(plan.intent.params);
  expect(client_id?.toLowerCase(), message).toBe(name.toLowerCase());
  return { tool: plan.intent.name, ...others };
}

test("courtesies, case and another name do not change a reading", async () => {
  const choices = [QUESTIONS, NAMES, OPENINGS, CLOSINGS, CASES].map((pool) => fc.constantFrom<unknown>(...pool));
  await fc.assert(
    fc.asyncProperty(fc.tuple(...choices), async ([question, name, opening, closing, cased]) => {
      const message = cased(`${opening}${question.replace("NAME", name)}${closing}`);
      expect(await readingOf(message, name), message).toEqual(
        await readingOf(question.replace("NAME", NAMES[0]), NAMES[0]),
      );
    }),
    runs(35),
  );
});
