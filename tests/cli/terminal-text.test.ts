import { expect, test } from "vitest";
import { text, toMarkdown } from "../../src/answers/blocks.ts";
import { terminalText } from "../../src/cli/terminal-text.ts";

test("an answer reads as plain text, with its table in columns", () => {
  const markdown = toMarkdown([
    text("| 2 matters for *Star* [India] \\ <b>"),
    { type: "list", items: ["1. First"] },
    {
      type: "table",
      header: ["Matter", "Court"],
      rows: [
        ["A | B_C", ""],
        ["", "Delhi"],
      ],
    },
  ]);
  expect(terminalText(markdown).split("\n")).toEqual([
    "| 2 matters for *Star* [India] \\ <b>",
    "",
    "- 1. First",
    "",
    "Matter   Court",
    "------   -----",
    "A | B_C",
    "         Delhi",
  ]);
});
