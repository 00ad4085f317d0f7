import { describe, expect, test } from "vitest";
import { RELEASES, TODAY } from "./support/releases.ts";
import { schemaBreaks } from "./support/schema-breaks.ts";
import { hashMigrations, readSchemas } from "./support/surface.ts";

test("the first release is recorded", () => {
  expect(RELEASES.map(({ name }) => name)).toContain("1");
});

describe.each(RELEASES)("the files of release $name", (release) => {
  test("its migrations are unedited, and each new one comes after them", () => {
    const released = Object.entries(release.read("migrations")).sort();
    expect(Object.entries(hashMigrations(TODAY)).sort().slice(0, released.length)).toEqual(released);
  });

  // A brain reads what a broker writes, and either may be the old program.
  test.each(Object.entries(release.read("schemas")))("schemas/%s takes and gives all that it did", (name, was) => {
    const now = readSchemas(TODAY)[name] ?? { type: "null" };
    expect([...schemaBreaks(was, now, "request"), ...schemaBreaks(was, now, "reply")]).toEqual([]);
  });
});
