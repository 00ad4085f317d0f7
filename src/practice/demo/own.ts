import { NOTHING_OWN, type OwnFieldType, type OwnSchema } from "../../contracts/own.ts";
import { addOwnField, addOwnType } from "../../schema/own-additions.ts";

const [WITH_COPIES, COPIES] = addOwnType(NOTHING_OWN, {
  label: "Certified copies",
  singular: "Certified copy",
  parent: "matters",
});

const FIELDS: [record: string, label: string, type: OwnFieldType][] = [
  ["clients", "Referred by", "category"],
  ["matters", "Claim amount", "money"],
  ["matters", "Almirah", "category"],
  ["matters", "Vakalatnama filed", "yes_no"],
  [COPIES.name, "Copy of", "category"],
  [COPIES.name, "Applied on", "date"],
  [COPIES.name, "Applied by", "colleague"],
  [COPIES.name, "Pages", "number"],
];

/** What the demo firm has added to Atlas. */
export const DEMO_OWN: OwnSchema = FIELDS.reduce(
  (own, [record, label, type]) => addOwnField(own, { record, label, type })[0],
  WITH_COPIES,
);
