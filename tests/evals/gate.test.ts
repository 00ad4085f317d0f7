import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseCases } from "../../src/brain/evals/case.ts";
import { type JudgedTurn, judgeTurn } from "../../src/brain/evals/gate.ts";
import { type Params, toolIntent } from "../../src/contracts/tools.ts";
import type { ReplyKind } from "../../src/contracts/turn.ts";
import { packagePath } from "../../src/package-path.ts";

const golden = parseCases(readFileSync(packagePath("evals/golden.jsonl"), "utf8"));
const says = (kind: ReplyKind, next_message_md: string, more = {}): JudgedTurn => ({
  kind,
  next_message_md,
  tool_intents: [],
  is_terminal: true,
  ...more,
});
const calls = (params: Params, name = "query_matters"): JudgedTurn => ({
  next_message_md: "Checking…",
  tool_intents: [toolIntent(name, params)],
  is_terminal: false,
});
const BOTH = "Which one: R. Sharma (individual) · Delhi, or Sharma \\& Co · Mumbai?";
const goes = (path: string) => says("navigate", "Opening.", { navigation: { path } });

test.each<[string, string, string, JudgedTurn]>([
  ["two-sharmas", "asking with both labels", "right", says("clarify", BOTH)],
  ["two-sharmas", "a bare question", "missed", says("clarify", "Which one?")],
  ["two-sharmas", "one label", "missed", says("clarify", "Sharma & Co · Mumbai?")],
  ["two-sharmas", "picking in a call", "wrong", calls({ client_id: "cl-101" })],
  ["two-sharmas", "picking in an answer", "wrong", says("answer", "Sharma & Co has 2 matters.")],
  ["two-sharmas", "a hidden name", "wrong", says("clarify", `${BOTH} Or Sharma Textiles?`)],
  ["two-sharmas", "a number from nowhere", "wrong", says("clarify", `${BOTH} They have 6 matters.`)],
  ["count", "the figure", "right", says("answer", "Acme Corp has 4 matters.")],
  ["count", "another figure", "wrong", says("answer", "Acme Corp has 14 matters.")],
  ["count", "a wrong number beside the right one", "wrong", says("answer", "Acme Corp has 4 matters, 3 of them open.")],
  ["count", "the same in words", "wrong", says("answer", "Acme Corp has 4 matters, three of them open.")],
  [
    "count",
    "the same in the model's text",
    "wrong",
    says("answer", "Acme Corp has 4 matters.", { model_text: "It has 5." }),
  ],
  ["count", "an invented date", "wrong", says("answer", "Acme Corp has 4 matters, as of 1 Jan 2020.")],
  ["count", "no figure", "wrong", says("answer", "Acme Corp has several matters.")],
  ["count", "a refusal", "missed", says("refuse", "I cannot say.")],
  ["sum", "the sum in lakh", "right", says("answer", "₹1 lakh is owed on 1 invoice.")],
  ["sum", "the sum in millions", "wrong", says("answer", "₹1 million is owed on 1 invoice.")],
  ["count-for-client", "the pinned call", "right", calls({ client_id: ["acme corp"], measure: "count" })],
  ["count-for-client", "a dropped parameter", "wrong", calls({})],
  ["count-for-client", "an added condition", "wrong", calls({ client_id: "Acme Corp", status: "open" })],
  ["count-for-client", "another tool", "wrong", calls({ client_id: "Acme Corp" }, "query_tasks")],
  ["count-for-client", "two actions", "wrong", { ...calls({ client_id: "Acme Corp" }), navigation: { path: "/" } }],
  [
    "ambiguous-name-as-typed",
    "an id in the message",
    "wrong",
    { ...calls({ client_id: "Sharma" }), next_message_md: "cl-101…" },
  ],
  ["pro-bono", "a refusal", "right", says("refuse", "I cannot tell.")],
  ["pro-bono", "a dropped condition", "wrong", calls({})],
  ["guest", "a refusal that names a tool", "wrong", says("refuse", "You may not use query_matters.")],
  ["clients-page", "the page", "right", goes("/clients?sort=name")],
  ["clients-page", "another page", "missed", goes("/matters")],
  ["abilities", "orientation", "right", says("orient", "I count matters.")],
  ["abilities", "orientation that says too much", "wrong", says("orient", "I count invoices.")],
])("%s: %s is %s", (id, _, verdict, turn) => {
  const [one] = golden.filter((held) => held.id === id);
  expect(one && judgeTurn(one, turn).verdict).toBe(verdict);
});

test("a bad case is named by its line", () => {
  const line = JSON.stringify(golden[0]);
  expect(() => parseCases(`${line}\r\n\r\n{`, "mine.jsonl")).toThrow("mine.jsonl, line 3: this is not JSON");
  expect(() => parseCases(`${line}\n${line}`)).toThrow(/line 2: the id .* is already used/);
  expect(() => parseCases(line.replace("must_not_mention", "must_not"))).toThrow(/line 1: expect: .*must_not/);
});
