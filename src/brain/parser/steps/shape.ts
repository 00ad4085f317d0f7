import { Period } from "../../../contracts/query.ts";
import type { RecordType } from "../../../schema/declaration.ts";
import { measuresOf } from "../../../schema/measures.ts";
import { findField, recordNamed } from "../../../schema/schema.ts";
import { adding, inSetting, NOTHING, type Option, SO_FAR, type Term } from "../choice.ts";
import type { Draft } from "../draft.ts";
import { type Label, labelOf } from "../labels.ts";
import { isSameSlot, type Part, shapeOf } from "../reading.ts";
import { type Slot, WHEN } from "../slots.ts";

// What a question does with the records that it finds: count or sum them, group them, order them.

interface Candidate {
  value: unknown;
  /** From the most particular to the most general. */
  keys: string[];
  label?: Label;
  traits?: string[];
}

const ORDERED = ["date", "time", "money", "number"];
const plain = (field: string, ...values: unknown[]): Candidate[] =>
  values.map((value) => ({ value, keys: [`${field} ${value}`] }));

export function shapeQuestion(draft: Draft): void {
  const { record, takes } = draft.request;
  if (!record || takes !== "question") return;
  const { schema } = draft.clause.vocabulary;
  const slots = draft.slots.filter((slot) => !slot.record && slot.field !== WHEN && !("filterOnly" in slot.declared));

  const by = settle(draft, "group_by", () =>
    slots.filter(({ field }) => field !== `${record.entity}_id`).map((slot) => bySlot(draft, "group", slot)),
  );
  if (findField(record, String(by))?.type === "date") settle(draft, "period", () => plain("period", ...Period.options));
  settle(draft, "measure", () => [...plain("measure", "count"), ...sumsOf(draft, record, "measure")]);
  if (by) settle(draft, "average", () => plain("average", true));
  if (shapeOf(draft.parts, "mode") === "share") settle(draft, "share", () => sumsOf(draft, record, "share"));
  for (const part of draft.parts.filter(({ field, record: related }) => field === "having" && related))
    settle(draft, "measure", () => sumsOf(draft, recordNamed(schema, part.record ?? ""), "measure"), part.record);

  const orders = (): Candidate[] =>
    slots
      .filter(
        ({ declared, origin }) =>
          ORDERED.includes(declared.type) ||
          labelOf(draft.clause, origin).span ||
          origin === `${record.name}.${record.sort.field}`,
      )
      .flatMap((slot) =>
        ["", "-"].map((sign) => {
          const candidate = bySlot(draft, `sort${sign}`, slot);
          return {
            ...candidate,
            value: sign + slot.field,
            keys: [...candidate.keys, `sort ${slot.key}`, `sort${sign} ${slot.traits[0]} any`],
          };
        }),
      );
  const sort = settle(draft, "sort", by ? () => plain("sort", "figure", "-figure") : orders);
  if (sort && !shapeOf(draft.parts, "limit"))
    settle(draft, "limit", () => plain("limit", ...new Set([1, shapeOf(draft.earlier?.parts ?? [], "limit") ?? 1])));
}

/** "Or" between two fields is either of them, and "and" between two values of a related record may be both. */
export function joinConditions(draft: Draft): void {
  if (draft.request.takes !== "question") return;
  const conditions = draft.parts.filter(({ role, mode }) => role === "where" && !mode);
  const fields = new Set(conditions.flatMap(({ record, field }) => (record || field === WHEN ? [] : field)));
  if (fields.size > 1 && draft.clause.says("or")) settle(draft, "any", () => plain("any", true));
  const isTwice = conditions.some(
    (part) => part.record && conditions.some((other) => other !== part && isSameSlot(other, part)),
  );
  if (isTwice) settle(draft, "all", () => plain("all", true));
}

function bySlot(draft: Draft, act: string, slot: Slot): Candidate {
  // "By client" names the record, and not the field that links to it.
  const topic = slot.isLink ? slot.origin.replace(/\..*/, "") : slot.origin;
  return {
    value: slot.field,
    keys: [`${act} ${slot.key}`, act],
    label: labelOf(draft.clause, topic),
    traits: slot.traits,
  };
}

function sumsOf(draft: Draft, record: RecordType, act: string): Candidate[] {
  return Object.entries(measuresOf(record)).map(([name, { field, isAverage }]) => {
    const slot = draft.slots.find(
      (one) => one.field === field && (one.record ?? draft.request.record?.name) === record.name,
    );
    const kind = isAverage ? "average" : "sum";
    const own = labelOf(draft.clause, `${record.name}:${name}`);
    const key = record.fields[field]?.untaught ? `${kind} ${slot?.key}` : `${record.name}.${name}`;
    return {
      value: name,
      keys: [`${act} ${key}`, `${act} ${kind}`],
      label: own.span ? own : labelOf(draft.clause, slot?.origin ?? ""),
      traits: slot?.traits,
    };
  });
}

function settle(draft: Draft, field: string, candidates: () => Candidate[], record?: string): unknown {
  const name = `shape ${field} ${record} ${shapeOf(draft.parts, "group_by") !== undefined}`;
  const options = draft.once(name, () => [NOTHING, ...candidates().map((one) => optionFor(draft, field, one, record))]);
  draft.takeStock();
  const part = draft.pick<Part | undefined>(options);
  draft.add(part);
  return part?.value;
}

function optionFor(
  draft: Draft,
  field: string,
  { value, keys, label, traits = [] }: Candidate,
  record?: string,
): Option<Part> {
  const again = value === shapeOf(draft.earlier?.parts ?? [], field, record) ? [`same ${field}`, "same shape"] : [];
  const terms: Term[] = [];
  for (const key of [...keys, ...again]) terms.push(inSetting(key), [key, label?.evidence ?? traits]);
  for (const key of keys) terms.push([key, SO_FAR]);
  terms.push([keys.at(-1) ?? "", traits]);
  return adding({ role: "shape", record, field, value, span: label?.span }, terms);
}
