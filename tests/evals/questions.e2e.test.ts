import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { call, type Received, useProvider } from "../model/provider.ts";
import { atlas } from "../support/cli.ts";
import { runCommand } from "../support/command.ts";
import { createTestStore, POSTGRES_URL } from "../support/database.ts";
import { scratchFolder } from "../support/scratch.ts";

const provider = useProvider();
const folder = scratchFolder();
afterAll(folder.remove);

const question = (id: string, as: string, say: string, count: number): string =>
  JSON.stringify({ id, as: `${as}@tiny.example`, turns: [{ say, expect: { kind: "answer", count } }] });

const FILES = {
  "tmp/.keep": "",
  "tiny/set.json": JSON.stringify({
    now: "2031-03-03T06:00:00Z",
    held_back: ["2", "3"],
    floor: { right: 4, wrong: 1 },
  }),
  "tiny/firms/tiny/users.csv":
    "id,name,email,role\nu-1,Asha Rao,asha@tiny.example,partner\nu-2,Dev Jain,dev@tiny.example,guest",
  "tiny/firms/tiny/clients.csv": "id,name\ncl-1,Acme Corp",
  "tiny/firms/tiny/matters.csv": "id,number,title,client_id,status\nm-1,T-1,Acme v Bolt,cl-1,open",
  "tiny/firms/tiny/hearings.csv": "id,matter_id,date\nh-1,m-1,2031-03-04",
  "tiny/batch-1.jsonl": [
    question("plain", "asha", "how many matters for Acme Corp?", 1),
    question("dated", "asha", "how many hearings tomorrow?", 1),
    question("guest", "dev", "how many matters?", 1),
    question("mislabelled", "asha", "how many clients?", 7),
  ].join("\n"),
  "tiny/batch-3.jsonl": [
    question("answered", "asha", "how many matters for Acme Corp?", 1),
    ...[1, 2, 3, 4, 5, 6].map((id) =>
      JSON.stringify({ id: `${id}`, as: "asha@tiny.example", turns: [{ say: "a poem", expect: { kind: "refuse" } }] }),
    ),
  ].join("\n"),
  "tiny/batch-2.jsonl": "Opening this file is an error.",
};
for (const [file, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder.path, file)), { recursive: true });
  writeFileSync(join(folder.path, file), text);
}
const EVAL = ["eval", "--questions", "tiny"];
const options = () => ({ cwd: folder.path, env: { ...provider.env(), TMPDIR: join(folder.path, "tmp") } });
const onScratchStore = (...flags: string[]) => atlas([...EVAL, ...flags], options());

/** A scratch store takes seconds to make. */
async function run(...flags: string[]) {
  if (!POSTGRES_URL) return onScratchStore(...flags);
  const { store, remove } = await createTestStore({ migrated: true });
  return runCommand([...EVAL, ...flags, "--empty-database", store.url], options()).finally(remove);
}

test("a set is asked as each asker on its own day, and fails below its floor", async () => {
  const { code, stdout, stderr } = await onScratchStore("--show", "--out", "report.json");
  expect(JSON.parse(readFileSync(join(folder.path, "report.json"), "utf8")).turns).toMatchObject([
    { id: "plain", verdict: "right" },
    { id: "dated", verdict: "right" },
    { id: "guest", verdict: "missed" },
    { id: "mislabelled", verdict: "wrong" },
  ]);
  expect(stdout).toMatch(/^wrong mislabelled: it fails count$.*^all +4 +2 +0 +1 +1 +0 +50\.0$/ms);
  expect([code, stderr]).toEqual([1, "tiny: 2 right, and at least 4 must be\n"]);
  expect(readdirSync(join(folder.path, "tmp"))).toEqual([".keep"]);
  expect(provider.requests).toEqual([]);
});

test("a live run asks the model alone, counts no refusal that it did not give, and stops once it is down", async () => {
  provider.says(({ prompt }: Received, response) =>
    prompt.includes("for Acme Corp?")
      ? call("query_matters", { client_id: "Acme Corp", measure: "count" })
      : void response.writeHead(429).end('{"error":{"type":"insufficient_quota"}}'),
  );
  const { code, stdout, stderr } = await run("--live", "--batch", "3", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    all: { turns: 6, right: 1, missed: 5 },
    usage: { model_calls: 1, input_tokens: 100, unanswered: 5 },
  });
  expect([code, provider.requests.length]).toEqual([6, 6]);
  expect(stderr).toMatch(/out of credit or quota.*cut short/s);
});

test("a range passes over a held-back batch, and percentages take the floor's place", async () => {
  expect(await run("--batch", "1-2", "--min", "50", "--wrong", "25")).toMatchObject({ code: 0, stderr: "" });
});

test("a held-back batch is opened when it is named", async () => {
  expect((await run("--batch", "2")).stderr).toContain("batch-2.jsonl, line 1: this is not JSON");
});

test.each([
  [["eval", "--batch", "1"], "--batch needs --questions"],
  [["eval", "--questions", "tiny", "--live"], "A live run needs a model"],
  [["eval", "--questions", "tiny", "--batch", "9"], 'no batch "9"'],
  [["eval", "--questions", "tiny", "--tag", "none"], 'no question with the tag "none"'],
])("%j is refused", async (args, message) => {
  expect(await runCommand(args, { cwd: folder.path })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
