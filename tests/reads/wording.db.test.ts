import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";
import { beforeAll, expect, test } from "vitest";
import { formatRupees } from "../../src/answers/format.ts";
import { CONFLICT_CAVEAT } from "../../src/practice/digests/tools/search.ts";
import { useDatabase } from "../support/database.ts";
import { TODAY, USERS } from "../support/fixture.ts";
import { converse, insertRows, shownText } from "./support.ts";

const db = useDatabase();
const say = async (message: string, user = USERS.partner) => shownText(await converse(db(), user, message));

const MARKUP = "**bold** _slanted_ `code` [link](/x) ![image](/y) <b>tag</b> a|b ~~gone~~ &amp; \\";

beforeAll(() =>
  insertRows(db(), 1, {
    tasks: Array.from({ length: 1200 }, (_, at) => ({ id: `bulk-${at}`, matter_id: "m-6", title: "Index a volume" })),
    notes: [{ id: "n-markup", matter_id: "m-3", written_on: TODAY, body: `${MARKUP}\n# heading` }],
  }),
);

test.each([
  ["0", "₹0"],
  ["999.00", "₹999"],
  ["100000", "₹1,00,000"],
  ["12345678.5", "₹1,23,45,678.50"],
  ["0.05", "₹0.05"],
  ["-250000.75", "-₹2,50,000.75"],
  ["99999999999999.99", "₹9,99,99,99,99,99,999.99"],
])("%s is written %s", (amount, written) => {
  expect(formatRupees(amount)).toBe(written);
});

test("a sum keeps its paise and leaves out what is hidden", async () => {
  expect(await say("how much is outstanding")).toContain("Outstanding: ₹8,45,000.50,");
  expect(await say("how much is outstanding", USERS.accounts)).toContain("Outstanding: ₹3,45,000.50,");
});

test("an answer about pending matters adds those on hold, under the same conditions", async () => {
  expect(await say("how many pending matters for Acme Corp")).toContain(
    "Acme Corp has 2 open matters. 1 more is on hold.",
  );
  expect(await say("how many pending matters for Lotus Hotels")).not.toContain("on hold");
  expect(await say("how many closed matters for Acme Corp")).not.toContain("on hold");
});

test("a long list gives the true total, not its page's length", async () => {
  const reply = await converse(db(), USERS.partner, "list the tasks in IN-2026-0006");
  expect(shownText(reply)).toMatch(/1,200 open tasks.*the first 25/);
  expect(reply.tool_results.at(-1).result).toMatchObject({ count: 1200, rows: { length: 25 } });
});

test("a record's text is shown, never rendered", async () => {
  for (const inAListOrATable of ["notes in IN-2026-0003", "how many notes in IN-2026-0003"]) {
    const { next_message_md } = await converse(db(), USERS.partner, inAListOrATable);
    const html = renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, next_message_md));
    expect(html).toContain(renderToStaticMarkup(`${MARKUP} # heading`));
  }
});

test("a conflict check carries one caveat, whether the match is visible, hidden or absent", async () => {
  const visible = await say("conflict check Tapti Dyes", USERS.senior);
  const hidden = await say("conflict check Tapti Dyes");
  const absent = await say("conflict check Quillon Inks");
  expect(visible).toContain("IN-2026-0007");
  expect(hidden).toBe(absent.replace("Quillon Inks", "Tapti Dyes"));
  for (const text of [visible, hidden]) expect(text.endsWith(CONFLICT_CAVEAT)).toBe(true);
});
