import fc from "fast-check";
import { NOTHING_OWN, OwnFieldType } from "../../src/contracts/own.ts";
import { BUILT_IN } from "../../src/practice/schema.ts";
import { addOwnField, addOwnType } from "../../src/schema/own-additions.ts";
import { runs } from "./runs.ts";

// What a firm might add. The labels are awkward: Atlas's own words, SQL's, near twins, punctuation, another script.

const FIELD_LABELS = [
  ..."Notes|Period|Status|Amount|Sort|Not|Id|Own|Order|Select|Type|Constructor|Hearings|Almirah|Almirah No.".split("|"),
  ...["Fee (Agreed)", "Fee Agreed", 'Client\'s "Ref"', "P/L, %", "अलमारी", "बस्ता", "<b>Bold</b>", "=1+1", "2nd Date"],
];
const TYPE_LABELS = ["Certified Copies", "Notes", "Limits", "RTI Applications", "नोटिस", "Own Records", "Users"];

const one = (pool) => fc.constantFrom(...pool);
const types = fc.uniqueArray(fc.record({ label: one(TYPE_LABELS), parent: one(["matters", "matters", "clients"]) }), {
  minLength: 1,
  maxLength: 3,
  selector: ({ label }) => label,
});

function fieldsOn(records: string[]) {
  const kind = fc.oneof(
    { arbitrary: one(OwnFieldType.options).map((type) => ({ type })), weight: 3 },
    // An admin may open money, and a retype leaves it guarded.
    { arbitrary: fc.record({ type: one(OwnFieldType.options), guarded: fc.boolean() }), weight: 1 },
  );
  return fc.uniqueArray(fc.tuple(one(records), one(FIELD_LABELS), kind), {
    minLength: 12,
    maxLength: 30,
    selector: ([record, label]) => `${record} ${label}`,
  });
}

export const ownSchemas = types.chain((given) => {
  const own = given.reduce((all, type) => addOwnType(all, { ...type, singular: `${type.label} item` })[0], NOTHING_OWN);
  // Others inherit from clients and matters, so those get more.
  const records = [...BUILT_IN, ...own.types, ...own.types]
    .map(({ name }) => name)
    .concat("clients", "matters", "matters");
  return fieldsOn(records).map((fields) =>
    fields.reduce((all, [record, label, kind]) => addOwnField(all, { record, label, ...kind })[0], own),
  );
});

/** For a property that must load a firm for each schema, and so cannot shrink one. */
export const someSchemas = (quick: number) => fc.sample(ownSchemas, { ...runs(quick), unbiased: true });
