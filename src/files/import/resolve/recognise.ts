import type { Values } from "../../tables.ts";
import { describePlace, type Place, REPEATED } from "../findings.ts";
import { type Directory, type Entry, seen } from "./directory.ts";
import { madeId } from "./ids.ts";
import type { Resolver } from "./resolver.ts";

export interface Recognition {
  /** The directory's key that a row shares with its record. Several records may share it. */
  by: string;
  /** Whether a stored record that differs from the row may still be the same one, changed. */
  mayBe?(stored: Entry): boolean;
  onChanged?(): void;
  onNamesake?(): void;
  /** With this, a row that is the same as an earlier one is a second record. Without, it is counted once. */
  onTwin?(): void;
  defaults?: Values;
}

/**
 * Stages a row that has no id as the record it is. Rows that equal their record take it first, so that the order of
 * the rows cannot make one overwrite another's.
 */
export async function recognise(
  resolver: Resolver,
  table: string,
  place: Place,
  values: Values,
  how: Recognition,
): Promise<void> {
  const stage = (id: string): Promise<void> => resolver.stage(table, place, { ...values, id }, how.defaults);
  if (values.id) return stage(values.id);
  const directory = await resolver.directory(table);
  const fields = directory.table.columns
    .filter(({ name, nullable }) => name !== "id" && (values[name] || (nullable && values[name] === null)))
    .map(({ name }) => name);
  const differences = (entry: Entry): number =>
    fields.filter((name) => values[name] && entry.values[name] !== values[name]).length;
  const isEqual = (entry: Entry): boolean =>
    differences(entry) === 0 &&
    (!entry.listed || fields.every((name) => (entry.values[name] ?? null) === values[name]));
  const isFree = (entry: Entry): boolean => !entry.listed && (how.mayBe?.(entry) ?? true);

  const settle = async (isLastChance: boolean): Promise<void> => {
    const alike = directory.find(how.by, values);
    const equal = seen(alike).filter(isEqual);
    const exact = equal.find(({ listed }) => !listed) ?? equal[0];
    if (exact?.listed && !how.onTwin) return resolver.findings.notice(REPEATED, describePlace(place));
    if (exact && !exact.listed) return stage(exact.id);

    const [closest] = seen(alike)
      .filter(isFree)
      .sort((a, b) => differences(a) - differences(b));
    if (closest && !isLastChance) return resolver.after(table, () => settle(true));
    if (closest) {
      how.onChanged?.();
      return stage(closest.id);
    }
    if (exact) how.onTwin?.();
    else if (seen(alike).length > 0) how.onNamesake?.();
    return stage(alike.find(({ hidden }) => hidden)?.id ?? unusedId(directory, how.by, values));
  };
  return settle(false);
}

export function unusedId(directory: Directory, by: string, values: Values): string {
  const key = directory.keyOf(by, values);
  const alike = directory.find(by, values);
  for (let ordinal = alike.length; ; ordinal++) {
    const id = madeId(directory.idPrefix, [key, ordinal]);
    const holder = directory.get(id);
    if (!holder || !(holder.listed || alike.includes(holder))) return id;
  }
}
