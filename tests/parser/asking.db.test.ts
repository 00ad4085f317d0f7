import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { shownText, useDemoFirm } from "../reads/support.ts";

const ask = useDemoFirm();
const page = readFileSync(packagePath("docs/asking.md"), "utf8");

const cells = (line: string) =>
  line
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim().replaceAll("`", ""));
const examples = page
  .match(/(^\|.*\n)+/gm)
  .map((table) => table.trim().split("\n").map(cells))
  .filter(([headings]) => headings.includes("Ask"))
  .flatMap(([headings, _rule, ...rows]) =>
    rows.map((row) => Object.fromEntries(headings.map((name, at) => [name, row[at]]))),
  );

test("every row that states a reply is run", () => {
  expect(examples).toHaveLength(page.match(/\| (answer|clarify|refuse|navigate|view|orient) \|/g).length);
});

test.each(examples)("docs/asking.md: $Ask", async (example) => {
  const reply = await ask(example.Ask.split(" → "), example.On);
  const literal = (text: string) => text.replace(/[.*+?()[\]]/g, "\\$&");
  // "7 clients" must not pass for "17 clients".
  const excerpts = example["It says"].split(" … ").map((text) => `(?<![\\d,])${literal(text)}(?!,?\\d)`);
  expect(shownText(reply)).toMatch(new RegExp(excerpts.join(".*"), "s"));
  expect(reply.kind).toBe(example.Reply);
});
