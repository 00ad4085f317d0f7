import { expect, test } from "vitest";
import { select } from "../../src/language/selection.ts";

const CHOICES = ["R. Sharma (individual) · Delhi", "Sharma & Co · Mumbai", "Sharma Textiles · Mumbai"].map(
  (label, at) => ({ entity_type: "client", id: "abc"[at], label }),
);
const picked = (reply: string, choices = CHOICES) =>
  select(reply, choices)
    ?.choices.map(({ id }) => id)
    .join("");

test.each([
  ["Delhi", "a"],
  ["the individual", "a"],
  ["delhi wala", "a"],
  ["first", "a"],
  ["not the Mumbai ones", "a"],
  ["the Mumbai one, Sharma & Co", "b"],
  ["sharma and co", "b"],
  ["second one", "b"],
  ["2", "b"],
  ["doosra", "b"],
  ["textiles please", "c"],
  ["the last one", "c"],
  ["the Mumbai one", "bc"],
  ["the company", "bc"],
  ["Sharma", "abc"],
  ["yes", "abc"],
])("%s leaves %s", (reply, ids) => {
  expect(picked(reply)).toBe(ids);
});

test.each([
  "the Chennai one",
  "fourth",
  "no",
  "Delhi textiles",
  "hearings in Delhi tomorrow",
  "how many matters in Mumbai",
  "?",
])("%s selects nothing", (reply) => {
  expect(picked(reply)).toBeUndefined();
});

test.each([
  ["yes", "a"],
  ["haan", "a"],
  ["no", undefined],
  ["not that one", undefined],
  ["no, not him", undefined],
])("of a lone choice, %s leaves %s", (reply, ids) => {
  expect(picked(reply, CHOICES.slice(0, 1))).toBe(ids);
});

test("both means the choices together, where a shared word only leaves them open", () => {
  expect(["both", "Sharma"].map((reply) => select(reply, CHOICES.slice(0, 2)).together)).toEqual([true, undefined]);
});
