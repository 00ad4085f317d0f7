import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { scratchFolder } from "../support/scratch.ts";

const example = (file) => packagePath("examples/own-broker", file);
const run = (file, args = [], env = {}) => promisify(execFile)(process.execPath, [example(file), ...args], { env });

test("with no model and no planner of its own, the example answers, asks which member, and drops no condition", async () => {
  const replies = (await run("main.mjs")).stdout.split(/^> .*\n/m).slice(1);
  expect(replies).toEqual([
    expect.stringMatching(/^Asha Rao has 2 books\..*Malgudi Days.*The Hungry Tide/s),
    expect.stringContaining("Which do you mean?\n\n- Asha Rao\n- Kiran Rao"),
    expect.stringContaining("Asha Rao has 1 overdue book."),
    expect.stringContaining("I could not use “illustrated”"),
  ]);
});

test("a follow-up goes on from the last answer", async () => {
  const { stdout } = await run("main.mjs", ["what books does Kiran Rao have?", "which of those are overdue?"]);
  expect(stdout).toContain("Kiran Rao has no overdue books");
});

test("a model gets what the parser will not answer, and may neither pick a member nor drop a condition", async () => {
  const prompts = [];
  const model = createServer(async (request, response) => {
    prompts.push(await text(request));
    const tool_params = [{ member_id: "m-1" }, { member_id: "Kiran" }][prompts.length - 1] ?? {
      member_id: "Kiran",
      overdue: false,
    };
    const reply = {
      tool_name: "query_loans",
      tool_params,
      ...("overdue" in tool_params && { cited: { zorbish: "overdue" } }),
    };
    const message = { role: "assistant", content: JSON.stringify(reply) };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
  });
  await once(model.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void model.close());

  const env = { MODEL_URL: `http://127.0.0.1:${model.address().port}/v1`, MODEL: "scripted" };
  expect((await run("main.mjs", ["zorbish books of Kiran"], env)).stdout).toContain("Kiran Rao has 1 book");
  expect(prompts).toEqual(
    ["query_loans", "did not name", "may be a condition"].map((words) => expect.stringContaining(words)),
  );
  expect(prompts[0]).not.toContain("query_matters");
});

test("the gate passes the example's cases, and fails one that its brain gets wrong", async () => {
  expect((await run("evaluate.mjs")).stdout.match(/^\w+/gm)).toEqual(["right", "right", "right", "right"]);
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const cases = join(path, "cases.jsonl");
  writeFileSync(cases, readFileSync(example("cases.jsonl"), "utf8").replace('"figures":[12]', '"figures":[3]'));
  const failed = { code: 1, stdout: expect.stringContaining("wrong states-the-count") };
  await expect(run("evaluate.mjs", [cases])).rejects.toMatchObject(failed);
});
