import { expect, test } from "vitest";
import { NOTHING_OWN } from "../../src/contracts/own.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { addOwnType } from "../../src/schema/own-additions.ts";

test.each([
  ["Certified Copies", "Certified Copy", "certified copy", "certified copies"],
  ["Summons Tracker", "Summons Tracker", "summons tracker entry", "summons tracker entries"],
])("a row of %s is called what it is", (label, given, singular, plural) => {
  const [own, { name }] = addOwnType(NOTHING_OWN, { label, singular: given, parent: "matters" });
  expect(schemaFor(own).records.find((record) => record.name === name)).toMatchObject({ singular, plural });
});
