import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/practice/schema.ts";
import { codeOf, compile, SOURCE_FILES } from "./source.ts";

const NAMES = BUILT_IN.flatMap(({ name, entity, singular }) => [name, `${entity ?? singular.replace(" ", "_")}_id`]);

/** `paths` are under src/. Without `names`, they may name any record type. */
const EXEMPT = [
  { why: "it is where record types are declared", paths: ["practice/"] },
  {
    why: "a language's lists of words are data",
    paths: ["language/english/", "language/hindi/words.ts", "language/tagging/numbers.ts"],
  },
  {
    why: "the web app's own pages are about law",
    paths: ["web/pages/", "web/cause-list/", "web/papers/", "web/admin/import/page.tsx"],
  },
  {
    why: "released contracts have operations and a calendar for particular records",
    paths: ["contracts/operation.ts", "contracts/endpoints/records.ts"],
  },
  {
    why: "a guide's released key and a heading in a file of walls have the word, and mean no record",
    paths: ["brain/model/prompt.ts", "access/tables.ts"],
    names: ["notes"],
  },
  { why: "a file is sent to a matter's documents", paths: ["contracts/endpoints/papers.ts"] },
  { why: "permissions are named after what they open", paths: ["contracts/permissions.ts"] },
  {
    why: "a report is asked for by its client or its bill",
    paths: ["contracts/report.ts"],
    names: ["client_id", "invoice_id"],
  },
  { why: "help gives examples", paths: ["cli/commands/ask.ts", "cli/demo-firm.ts"] },
  {
    why: "barriers stand around clients and matters",
    paths: [
      "access/",
      "contracts/admin.ts",
      "contracts/endpoints/admin.ts",
      "contracts/endpoints/audit.ts",
      "cli/commands/admin/",
      "cli/commands/audit.ts",
      "web/admin/people/",
      "web/admin/duplicates/choose-two.tsx",
      "web/admin/slots.tsx",
      "store/places.ts",
      "broker/audit/summary.ts",
      "broker/writes/store.ts",
    ],
    names: ["clients", "client_id", "matters", "matter_id"],
  },
];

/** A module's path is the linter's business, and `matters:read` is a permission. */
function namedIn(code: string) {
  const words = code.replace(/\b(from|import\()"[^"]+"|\w+:(read|write)\b/g, "").match(/\w+/g) ?? [];
  return NAMES.filter((name) => words.includes(name));
}

const isExempt = (file: string, name: string) =>
  EXEMPT.some(({ paths, names = NAMES }) => names.includes(name) && paths.some((path) => file.startsWith(path)));

const offences = (file: string, code = codeOf(file)) =>
  namedIn(code).flatMap((name) => (isExempt(file, name) ? [] : `${file} names ${name}`));

test("generic code names no record type", () => {
  expect(SOURCE_FILES.flatMap((file) => offences(file))).toEqual([]);
});

test("each exempt path needs to be", () => {
  const isNeeded = (path: string) => SOURCE_FILES.some((file) => file.startsWith(path) && namedIn(codeOf(file)).length);
  expect(EXEMPT.flatMap(({ paths }) => paths).filter((path) => !isNeeded(path))).toEqual([]);
});

test.each([
  ["broker/new.ts", 'if (record === "hearings") run();', ["hearings"]],
  ["broker/new.ts", "run(sql`select from time_entries`, row.invoice_id);", ["invoice_id", "time_entries"]],
  ["access/new.ts", "run(matters, tasks);", ["tasks"]],
  ["broker/new.ts", '/** Such as hearings. */ run("matters:read"); // or tasks', []],
  ["practice/new.ts", "run(tasks);", []],
])("in %s, it finds in `%s`: %j", (file, text, names) => {
  expect(offences(file, compile(text))).toEqual(names.map((name) => `${file} names ${name}`));
});
