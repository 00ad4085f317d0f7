import { WALLED } from "../../../access/tables.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import type { OwnSchema } from "../../../contracts/own.ts";
import { addOwnField, addOwnType, isSameLabel } from "../../../schema/own-additions.ts";
import type { Findings } from "../findings.ts";
import { FIRM_FILE } from "../firm-details.ts";
import type { Vocabulary } from "../match/vocabulary.ts";

type Named = { name: string; label: string; headings: string[] };

const refusal = (message: string): AtlasError => new AtlasError("invalid", `${FIRM_FILE} cannot be used: ${message}`);

const sameAs = <Item extends Named>(items: Item[], { name, label }: Named): Item | undefined =>
  items.find((item) => item.name === name) ?? items.find((item) => isSameLabel(item.label, label));

/** Adds the fields and types that an export declares to the firm's own. What the firm has already stays as it is. */
export function adopt(vocabulary: Vocabulary, declared: OwnSchema, findings: Findings): OwnSchema {
  let { own } = vocabulary;
  const builtIn = vocabulary.tables.filter(({ hasOwnFields, storage }) => hasOwnFields && !storage.type);
  const records = new Map(builtIn.map(({ name }) => [name, name]));
  /** It keeps its name if that is free, and otherwise answers to it as a heading. */
  const placed = <Item extends Named>(given: Item, made: Item): Item =>
    [...own.types, ...own.fields].some(({ name }) => name === given.name)
      ? { ...made, headings: [...made.headings, given.name] }
      : { ...made, name: given.name };

  for (const type of declared.types) {
    if (!Object.hasOwn(WALLED, type.parent)) throw refusal(`"${type.label}" cannot belong to ${type.parent}.`);
    const known = sameAs(own.types, type);
    if (known && known.parent !== type.parent) throw refusal(`this firm's "${known.label}" belong to ${known.parent}.`);
    const kept = known ?? placed(type, addOwnType(own, type)[1]);
    if (!known) own = { ...own, types: [...own.types, kept] };
    records.set(type.name, kept.name);
  }
  for (const field of declared.fields) {
    const record = records.get(field.record);
    if (!record) throw refusal(`"${field.label}" is a field of ${field.record}, and there is no such record type.`);
    const known = sameAs(
      own.fields.filter((one) => one.record === record),
      field,
    );
    if (known && field.guarded && !known.guarded)
      throw refusal(`"${field.label}" needs billing access there, and this firm has opened it to everyone.`);
    const moved = { ...field, record };
    if (!known) own = { ...own, fields: [...own.fields, placed(moved, addOwnField(own, moved)[1])] };
  }
  const before = [...vocabulary.own.types, ...vocabulary.own.fields];
  for (const { label } of [...own.types, ...own.fields].filter((item) => !before.includes(item)))
    findings.notice(`Added to the firm's own fields and record types, as ${FIRM_FILE} declares`, label);
  return own;
}
