import { expect, test } from "vitest";
import { asTyped, reword } from "../../src/broker/teaching/rewording.ts";

const taught =
  (kind) =>
  (title, meaning, wordings: string[] = []) => ({ id: title, kind, title, meaning, wordings });
const [word, question] = [taught("word"), taught("question")];
const TAUGHT = [
  word("WS", "written statement"),
  word("panel", "Bank Panel"),
  word("our panel matters", "matters referred by Bank Panel", ["panel files"]),
  word("statement", "ledger"),
  word("board", "hearings"),
  word("board", "directors"),
  question("Monday list", "my hearings next week", ["what's on the board?"]),
];

test.each([
  ["tasks about ws, due today", "tasks about written statement, due today"],
  ["how many of Our Panel Matters are open", "how many of matters referred by Bank Panel are open"],
  ["WS in panel files", "written statement in matters referred by Bank Panel"],
  ["monday LIST please", "my hearings next week"],
  ["What's on the board", "my hearings next week"],
  ["Monday list for Sana", undefined],
  ["news and views", undefined],
  ["open WS/12/2026", undefined],
  ['notes saying "WS filed"', undefined],
  ["the board today", undefined],
])("%s", (typed, message) => {
  expect(reword(typed, TAUGHT)?.message).toBe(message);
});

test("a part of the reworded message goes back to what was typed", () => {
  const reworded = reword("WS note: ws filed for the panel today", TAUGHT);
  expect(reworded && asTyped(reworded, "written statement filed for the Bank Panel today")).toBe(
    "ws filed for the panel today",
  );
});
