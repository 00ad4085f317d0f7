import type { Request, RequestField } from "../../answers/catalog/request.ts";
import { groupOf } from "../../language/english/kindred.ts";
import { remembering } from "../../language/remembering.ts";
import { nameWords } from "../../language/words.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { findField, oncePer, originOf, type Schema } from "../../schema/schema.ts";
import { isUntaught, OWN, recordKey, typeKey } from "./keys.ts";

/** A place in a request that a part can fill. */
export interface Slot {
  role: "where" | "set";
  /** The related record type that has it. */
  record?: string;
  field: string;
  declared: RequestField;
  /** The record type and field that declare it, as the lexicon knows them. */
  origin: string;
  /** What weights are kept under. */
  key: string;
  /** Its type or, for a reference, what it refers to. */
  type: string;
  /** Whether it says which record this one is, or belongs to. A link means the same wherever it is. */
  isLink: boolean;
  /** The kind of record that it names without being a link to it, as a party does a matter. */
  finds?: string;
  /** For an untaught field, what more is known: whose it is, and the kind of thing that its name says it holds. */
  groups: string[];
  /** What else is true of it: that it is the record's usual date, say. */
  traits: string[];
}

/** A sheet's only date needs no name. */
const isAlone = (record: RecordType | undefined, field: string, { type }: RequestField): boolean =>
  !Object.entries(record?.fields ?? {}).some(
    ([name, other]) => name !== field && other.untaught && !other.from && other.type === type,
  );

/** Slots with the same traits have the same list, so that it is weighed once. */
const shared = remembering((traits) => traits.split(","));

function slotOf(
  schema: Schema,
  role: Slot["role"],
  record: RecordType | undefined,
  field: string,
  declared: RequestField,
): Slot {
  const origin = record && findField(record, field) ? originOf(schema, record, field) : undefined;
  const type = typeKey(schema, declared);
  const isLink = declared.type === "ref" && field === `${declared.entity}_id` && declared.entity !== "user";
  const name = isLink ? `${type}_id` : origin ? `${recordKey(origin.record)}.${origin.name}` : field;
  const goesByType = isUntaught(declared) && !isLink;
  const traits = [
    `slot:${type}`,
    origin?.record === record ? "declared" : "inherited",
    ...(field === record?.dateField || field === record?.personField || field === record?.searchField ? ["usual"] : []),
    ...(goesByType
      ? [
          `own:${origin !== undefined && !origin.record.taught}`,
          `${type} alone:${isAlone(origin?.record, field, declared)}`,
        ]
      : []),
  ];
  const key = goesByType ? `${OWN}:${type}` : name;
  const group = nameWords(declared.label).map(groupOf).find(Boolean) ?? [];
  const whose = `${key} of ${record && origin?.record === record ? recordKey(record) : "another"}`;
  const groups = goesByType ? [whose, group].flat() : [];
  return {
    role,
    field,
    declared,
    origin: origin ? `${origin.record.name}.${origin.name}` : field,
    key,
    type,
    isLink,
    finds: "names" in declared ? origin?.record.entity : undefined,
    groups,
    traits: shared(traits.join()),
  };
}

/** Whether it looks back, ahead or both ways. It is no field, but a bound on the record's date. */
export const WHEN = "when";
const WHEN_OPTIONS = Object.fromEntries(["past", "upcoming", "any"].map((label) => [label, { label, words: "" }]));

const conditionsOf = oncePer((schema: Schema) =>
  oncePer((record: RecordType): Slot[] => {
    const fields = Object.entries(record.fields).filter(([name]) => name !== "id" && !name.includes("__"));
    const when = slotOf(schema, "where", undefined, WHEN, { type: "option", label: WHEN, options: WHEN_OPTIONS });
    return [
      ...fields.map(([name, field]) => slotOf(schema, "where", record, name, field)),
      ...(record.dateField ? [{ ...when, key: `${recordKey(record)}.${WHEN}` }] : []),
    ];
  }),
);

const ownSlots = oncePer((schema: Schema) =>
  oncePer(({ record, takes, fields = {} }: Request): Slot[] => [
    ...(record && takes ? conditionsOf(schema)(record) : []),
    ...Object.entries(fields).map(([name, field]) => slotOf(schema, "set", record, name, field)),
  ]),
);

const asRelated = oncePer((schema: Schema) =>
  oncePer((record: RecordType): Slot[] =>
    conditionsOf(schema)(record).map((slot) => ({
      ...slot,
      record: record.name,
      traits: shared([...slot.traits, "related"].join()),
    })),
  ),
);

/** A related record adds the fields that the request's own record does not have from the same place. */
export function slotsOf(schema: Schema, request: Request, related: RecordType[]): Slot[] {
  const own = ownSlots(schema)(request);
  if (related.length === 0) return own;
  const held = new Set(own.flatMap(({ origin, field, isLink }) => (isLink ? [origin, field] : origin)));
  const isShared = ({ origin, field }: Slot): boolean => field !== WHEN && (held.has(origin) || held.has(field));
  return [...own, ...related.flatMap(asRelated(schema)).filter((slot) => !isShared(slot))];
}
