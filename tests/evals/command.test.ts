import { readFileSync } from "node:fs";
import { join } from "node:path";
import sax from "sax";
import { afterAll, expect, test } from "vitest";
import { call, http, type Received, useProvider } from "../model/provider.ts";
import { runCommand } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const provider = useProvider();
const folder = scratchFolder();
afterAll(folder.remove);
const live = (...flags: string[]) =>
  runCommand(["eval", "--live", ...flags], { env: provider.env(), cwd: folder.path });

test("the parser gets every golden case right, and no model is asked", async () => {
  const { code, stdout } = await runCommand(["eval"], { env: provider.env() });
  expect(stdout).toMatch(/^tag +right +missed +wrong +model calls.*^injection .*^all +\d\d +0 +0 +0 /ms);
  expect([code, provider.requests.length]).toEqual([0, 0]);
});

test("a live run repeats each case, counts calls and tokens, and writes JSON and JUnit", async () => {
  provider.says(({ prompt }: Received) => {
    if (prompt.includes('"hearings tomorrow"')) return call("query_hearings", { date: "2026-07-16" });
    return prompt.includes('"my hearings next week"')
      ? call("query_hearings", { counsel_id: "me", date: { gte: "2026-07-20", lte: "2026-07-26" }, sort: "-date" })
      : { refuse: "out_of_scope" };
  });
  const { code } = await live("--tag", "dates", "--repeat", "2", "--out", "out/eval.json", "--junit", "eval.xml");
  expect(code).toBe(1);
  expect(JSON.parse(readFileSync(join(folder.path, "out/eval.json"), "utf8")).by_tag.dates).toMatchObject({
    ...{ right: 2, missed: 2, wrong: 2 },
    ...{ model_calls: 6, input_tokens: 600, output_tokens: 60 },
  });

  const tags: string[] = [];
  const parser = sax.parser(true);
  parser.onopentag = ({ name, attributes }) => tags.push(String(attributes.type ?? name));
  parser.write(readFileSync(join(folder.path, "eval.xml"), "utf8")).close();
  expect(tags.filter((tag) => tag === "testcase")).toHaveLength(6);
  expect(tags.filter((tag) => !tag.startsWith("test"))).toEqual(["missed", "missed", "wrong", "wrong"]);
});

test("a live run passes when the model is right", async () => {
  provider.says({ refuse: "not_recorded" });
  expect((await live("--tag", "refuse")).code).toBe(0);
});

test("with the parser, a model is asked only what that cannot read", async () => {
  const { stdout, stderr } = await live("--with-parser", "--tag", "dates", "--json");
  expect(JSON.parse(stdout).all).toMatchObject({ right: 3, model_calls: 0 });
  expect(stderr).toContain("nothing was measured");
});

test("a live run fails if the model never answered, although every case expects a refusal", async () => {
  provider.says(http(401, {}));
  const { code, stderr } = await live("--tag", "refuse", "--min", "0");
  expect(code).toBe(6);
  expect(stderr).toMatch(/rejected the key.*nothing was measured/s);
});

test.each([
  [["--live"], "A live run needs a model and its key. Set OPENROUTER_API_KEY"],
  [["--tag", "nope"], 'No case has the tag "nope"'],
  [["--cases", "nope.jsonl"], "cannot read cases from nope.jsonl"],
])("eval %j says what is missing", async (flags, message) => {
  const { code, stderr } = await runCommand(["eval", ...flags]);
  expect(stderr).toContain(message);
  expect(code).not.toBe(0);
});
