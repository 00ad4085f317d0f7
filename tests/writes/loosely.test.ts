import { expect, test } from "vitest";
import { overlap, spelling, tellingWords } from "../../src/practice/changes/loosely.ts";

test.each([
  ["the WS one", "File written statement", 1],
  ["LOD", "Prepare list of dates", 1],
  ["filing of rejoinders", "File rejoinder", 1],
  ["draft appeal", "File appeal", 0.5],
  ["cross of PW2", "Cross of PW1", 0],
  ["reply", "Prepare report", 0],
])("%s in %s", (typed, text, part) => {
  expect(overlap(tellingWords(typed), text)).toBe(part);
});

test.each([
  ["photocopy", "Photocopying"],
  ["court fees", "Court fee"],
  ["court", "court"],
])("the category %s is %s", (typed, spelt) => {
  expect(spelling(typed, ["Photocopying", "Court fee"])).toBe(spelt);
});
