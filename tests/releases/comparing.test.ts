// The checks on a release pass while nothing has changed, so these show that each of them can fail.
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { commandBreaks, parseHelp } from "./support/commands.ts";
import { differences, fillIn } from "./support/differences.ts";
import { operationBreaks } from "./support/operation-breaks.ts";
import { releaseNamed } from "./support/releases.ts";
import { type Direction, type Schema, schemaBreaks } from "./support/schema-breaks.ts";
import { toolBreaks } from "./support/tool-breaks.ts";

/** A copy in which each `from` of the JSON has become `to`. */
const edited = <Value>(value: Value, from: string, to: string): Value =>
  JSON.parse(JSON.stringify(value).replaceAll(from, to));

describe("a reply", () => {
  const compare = (was: object, now: object) => differences({ body: was }, { body: now });
  const [a, b] = [{ id: "a" }, { id: "b" }];

  test.each([
    ["a new field", { rows: [a] }, { rows: [{ ...a, more: 1 }], more: 2 }],
    ["new wording", { next_message_md: "Two." }, { next_message_md: "There are two." }],
    ["a new permission", { permissions: ["read"] }, { permissions: ["bill", "read"] }],
    ["a file's rows in another order", { "notes.csv": [a, b] }, { "notes.csv": [b, a] }],
    ["another instant", { at: "{{time}}" }, { at: "2031-01-02T03:04:05.000Z" }],
  ])("may have %s", (_, was, now) => expect(compare(was, now)).toEqual([]));

  test.each([
    [{ court: null }, {}, "body.court: was null, is missing"],
    [{ paid: "1.50" }, { paid: "1x50" }, 'body.paid: was "1.50", is "1x50"'],
    [{ paid: "1" }, { paid: 1 }, 'body.paid: was "1", is 1'],
    [{ rows: [a] }, { rows: [a, b] }, "body.rows: had 1 items, has 2"],
    [{ rows: [a, b] }, { rows: [b, a] }, 'body.rows[0].id: was "a", is "b"'],
    [{ rows: [{ title: "A" }] }, { rows: [{ title: "B" }] }, 'body.rows[0].title: was "A", is "B"'],
    [{ "notes.csv": [a, a] }, { "notes.csv": [a, b] }, 'body.notes.csv[1].id: was "a", is "b"'],
    [{ permissions: ["read"] }, { permissions: [] }, 'body.permissions[0]: was "read", is missing'],
    [{ next_message_md: "Two." }, { next_message_md: "" }, 'body.next_message_md: was "Two.", is ""'],
    [{ warnings: ["A clash"] }, { warnings: [] }, "body.warnings: is now empty"],
    [{ at: "{{time}}" }, { at: "soon" }, 'body.at: was "{{time}}", is "soon"'],
    [{ id: "{{1}}", url: "/p/{{1}}" }, { id: "x", url: "/p/y" }, 'body.url: was "/p/{{1}}", is "/p/y"'],
  ])("%j may not become %j", (was, now, found) => expect(compare(was, now)).toContain(found));

  test("gives its new ids to later calls", () => {
    const bindings = new Map();
    differences({ id: "{{1}}" }, { id: "p-9" }, bindings);
    expect(fillIn("POST /v1/proposals/{{1}}/undo", bindings)).toBe("POST /v1/proposals/p-9/undo");
  });
});

describe("a schema", () => {
  const compare = (was: z.ZodType, now: z.ZodType, direction: Direction) =>
    schemaBreaks(z.toJSONSchema(was) as Schema, z.toJSONSchema(now) as Schema, direction);
  const [text, object] = [z.string(), z.object];
  const kinds = (...names: string[]) => z.union(names.map((name) => object({ kind: z.literal(name) })));

  test.each<[string, Direction, z.ZodType, z.ZodType]>([
    ["an optional field", "request", object({ a: text }), object({ a: text.nullish(), b: text.optional() })],
    ["any field", "reply", object({ a: text }), object({ a: text, b: text })],
    ["any text for a few words", "request", z.enum(["a", "b"]), text],
    ["another variant", "request", kinds("a", "b"), kinds("c", "b", "a")],
  ])("may gain %s in a %s", (_, direction, was, now) => expect(compare(was, now, direction)).toEqual([]));

  test.each<[string, Direction, z.ZodType, z.ZodType]>([
    ["[].a: is gone", "reply", z.array(object({ a: text.optional() })), z.array(object({}))],
    [".b: is newly required", "request", object({}), object({ b: text })],
    [".a: may now be missing", "reply", object({ a: text }), object({ a: text.optional() })],
    [': "b" is gone', "reply", z.enum(["a", "b"]), z.enum(["a", "c"])],
    ['.kind: "b" is gone', "request", kinds("a", "b"), kinds("a", "c")],
    [": can no longer be null", "request", text.nullable(), text],
    [": maxLength is tighter", "request", text.max(9), text.max(8)],
    [": enum is tighter", "request", text, z.enum(["a"])],
  ])("is broken if %s in a %s", (found, direction, was, now) => expect(compare(was, now, direction)).toEqual([found]));

  test("is followed through a reference to itself", () => {
    const was = { type: "object", properties: { not: { $ref: "#" }, city: { type: "string" } } };
    expect(schemaBreaks(was, edited(was, "city", "town"), "request")).toContain(".city: is gone");
  });
});

describe("the first release's own surface", () => {
  const [openapi, tools] = [releaseNamed("1").read("openapi"), releaseNamed("1").read("tools")];

  test.each([
    ['"/v1/colleagues"', '"/v1/people"', "GET /v1/colleagues is gone"],
    ['"getMe"', '"whoAmI"', "GET /v1/me is no longer named getMe"],
    ['"page_size"', '"size"', "GET /v1/records/{record} parameters.query.page_size: is gone"],
    ['"paid_amount"', '"paid"', "POST /v1/sync body.upsert.invoices[].paid_amount: is gone"],
    ['"undone"', '"reverted"', 'GET /v1/proposals/{id} 200.status: "undone" is gone'],
  ])("is broken if %s becomes %s", (from, to, found) => {
    expect(operationBreaks(openapi, edited(openapi, from, to))).toContain(found);
  });

  test("is broken without a tool, or a tool's parameter", () => {
    expect(toolBreaks(tools, edited(tools, '"catch_up"', '"brief"'))).toEqual(["catch_up: is gone"]);
    expect(toolBreaks(tools, edited(tools, '"city"', '"town"'))).toContain("query_clients.city: is gone");
  });
});

describe("a command", () => {
  const help = `Usage: atlas import [options] <paths...>

Options:
  --dry-run        save nothing
  --order <order>  how to read dates (choices: "day",
                   "month")`;

  test.each([
    ["--dry-run ", "--preview ", " --dry-run: is gone"],
    ["--dry-run ", "--dry-run <how> ", " --dry-run: now needs a value"],
    ['"month"', '"year"', " --order: month is gone"],
    ["<paths...>", "<path>", ": takes other arguments"],
    ["<paths...>", "<firm> <paths...>", ": takes other arguments"],
  ])("is broken if %s becomes %s", (from, to, found) => {
    expect(commandBreaks(parseHelp(help), parseHelp(help.replace(from, to)))).toEqual([found]);
  });
});
