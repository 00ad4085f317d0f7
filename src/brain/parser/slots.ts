import type { Request, RequestField } from "../../answers/catalog/request.ts";
import { groupOf } from "../../language/english/kindred.ts";
import { nameWords } from "../../language/words.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { findField, isOwn, oncePer, originOf, type Schema } from "../../schema/schema.ts";

/** A place in a request that a part can fill. */
export interface Slot {
  role: "where" | "set";
  /** The related record type that has it. */
  record?: string;
  field: string;
  declared: RequestField;
  /** The record type and field that declare it, as the lexicon knows them. */
  origin: string;
  /** What weights are kept under. A firm's own fields go by their type, so what is learnt holds for any firm. */
  key: string;
  /** For a firm's own field, what more is known: whose it is, and the kind of thing that its name says it holds. */
  groups: string[];
  /** What else is true of it: that it is the record's usual date, say. */
  traits: string[];
}

export const recordKey = (name: string): string => (isOwn(name) ? "own" : name);
export const typeKey = (field: RequestField): string => (field.type === "ref" ? field.entity : field.type);

/** A sheet's only date needs no name. */
const isAlone = (record: RecordType | undefined, field: string, { type }: RequestField): boolean =>
  !Object.entries(record?.fields ?? {}).some(
    ([name, other]) => name !== field && isOwn(name) && !other.from && other.type === type,
  );

function slotOf(
  schema: Schema,
  role: Slot["role"],
  record: RecordType | undefined,
  field: string,
  declared: RequestField,
): Slot {
  const origin = record && findField(record, field) ? originOf(schema, record, field) : undefined;
  // A link means the same wherever it is.
  const isLink = declared.type === "ref" && field === `${declared.entity}_id` && declared.entity !== "user";
  const name = origin && !isLink ? `${recordKey(origin.record.name)}.${origin.name}` : field;
  const traits = [
    `slot:${typeKey(declared)}`,
    origin?.record === record ? "declared" : "inherited",
    ...(field === record?.dateField || field === record?.personField || field === record?.searchField ? ["usual"] : []),
    ...(isOwn(field)
      ? [
          `own:${isOwn(origin?.record.name ?? "")}`,
          `${typeKey(declared)} alone:${isAlone(origin?.record, field, declared)}`,
        ]
      : []),
  ];
  const key = isOwn(field) ? `own:${typeKey(declared)}` : name;
  const group = nameWords(declared.label).map(groupOf).find(Boolean) ?? [];
  const whose = `${key} of ${origin?.record === record ? recordKey(record?.name ?? "") : "another"}`;
  const groups = isOwn(field) ? [whose, group].flat() : [];
  return {
    role,
    field,
    declared,
    origin: origin ? `${origin.record.name}.${origin.name}` : field,
    key,
    groups,
    traits,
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
      ...(record.dateField ? [{ ...when, key: `${recordKey(record.name)}.${WHEN}` }] : []),
    ];
  }),
);

const ownSlots = oncePer((schema: Schema) =>
  oncePer(({ record, takes, fields = {} }: Request): Slot[] => [
    ...(record && takes ? conditionsOf(schema)(record) : []),
    ...Object.entries(fields).map(([name, field]) => slotOf(schema, "set", record, name, field)),
  ]),
);

/** A related record adds the fields that the request's own record does not have from the same place. */
export function slotsOf(schema: Schema, request: Request, related: RecordType[]): Slot[] {
  const own = ownSlots(schema)(request);
  const isShared = ({ origin, field }: Slot): boolean =>
    field !== WHEN && own.some((slot) => slot.origin === origin || (slot.field === field && slot.key === field));
  const reached = related.flatMap((record) =>
    conditionsOf(schema)(record)
      .filter((slot) => !isShared(slot))
      .map((slot) => ({ ...slot, record: record.name, traits: [...slot.traits, "related"] })),
  );
  return [...own, ...reached];
}
