import type { SchemaFile } from "../contracts/endpoints/fields.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { OwnSchema } from "../contracts/own.ts";
import type { Declaration } from "./declaration.ts";
import { addOwnField, addOwnType, isSameLabel } from "./own-additions.ts";
import { changeOwnField, changeOwnType } from "./own-changes.ts";

const namesOf = (items: { name: string }[]): string[] => items.map(({ name }) => name);
const replacing = <Item extends { name: string }>(items: Item[], next: Item): Item[] =>
  namesOf(items).includes(next.name) ? items.map((one) => (one.name === next.name ? next : one)) : [...items, next];
const invalid = (message: string): AtlasError => new AtlasError("invalid", message);

/** The firm's declarations once a host's file is applied. It adds to `problems` and goes on, so that all are told at once. */
export function withFile(own: OwnSchema, file: SchemaFile, builtIn: Declaration[], problems: string[]): OwnSchema {
  let { types, fields } = own;
  const listed = namesOf([...file.record_types, ...file.fields]);
  function attempt(name: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof AtlasError)) throw error;
      problems.push(`${name}: ${error.message}`);
    }
  }
  function assertOnlyOne(name: string, otherKind: { name: string }[]): void {
    if (listed.indexOf(name) !== listed.lastIndexOf(name) || namesOf(otherKind).includes(name))
      throw invalid(
        "Two things have this name. No two fields or record types may share one, even on different records.",
      );
  }

  // Each is worked out apart from the others, and labels are compared at the end, so that two can swap theirs.
  const parents = namesOf(builtIn.filter(({ takesOwnTypes }) => takesOwnTypes));
  for (const { name, parent, ...settings } of file.record_types)
    attempt(name, () => {
      assertOnlyOne(name, own.fields);
      const was = types.find((type) => type.name === name);
      if (!parents.includes(parent)) throw invalid(`parent must be ${parents.join(" or ")}.`);
      if (was && was.parent !== parent) throw invalid(`It belongs to ${was.parent}, and that cannot be changed.`);
      const alone = { types: was ? [was] : [], fields: [] };
      const [, now] = was ? changeOwnType(alone, name, settings) : addOwnType(alone, { parent, ...settings });
      types = replacing(types, { ...now, name });
    });

  const records = [...new Set(namesOf([...builtIn, ...types, ...file.record_types]))];
  for (const { name, record, ...settings } of file.fields)
    attempt(name, () => {
      assertOnlyOne(name, own.types);
      const was = fields.find((field) => field.name === name);
      if (!records.includes(record))
        throw invalid(`There is no record type "${record}". There are: ${records.join(", ")}.`);
      if (was && was.record !== record) throw invalid(`It is a field of ${was.record}, and that cannot be changed.`);
      const alone = { types: [], fields: was ? [was] : [] };
      const [, now] = was ? changeOwnField(alone, name, settings) : addOwnField(alone, { record, ...settings });
      fields = replacing(fields, { ...now, name });
    });

  for (const siblings of [types, ...records.map((record) => fields.filter((field) => field.record === record))])
    for (const [at, { name, label }] of siblings.entries()) {
      const other = siblings.slice(0, at).find((one) => isSameLabel(one.label, label));
      if (other) problems.push(`${name}: ${other.name} is called "${label}" too. Use that name, or another label.`);
    }
  return { types, fields };
}
