import type { Values } from "../../tables.ts";
import { describePlace, type Place, REPEATED } from "../findings.ts";
import { lastSaid } from "../load/last-said.ts";
import { type Directory, type Entry, seen, standing } from "./directory.ts";
import { FEW, first, type Group } from "./group.ts";
import { madeId } from "./ids.ts";
import type { Resolver } from "./resolver.ts";

export interface Recognition {
  /** The directory's key that a row shares with its record. Several records may share it. */
  by: string;
  /** Whether a stored record that differs from the row may still be the same one, changed. */
  mayBe?(stored: Entry): boolean;
  /** Among very many that share the key, a few that include all for which `mayBe` holds. */
  narrow?(alike: Group<Entry>): Iterable<Entry>;
  onChanged?(): void;
  onNamesake?(): void;
  /** With this, a row that is the same as an earlier one is a second record. Without, it is counted once. */
  onTwin?(): void;
  /** Told which record the row is, which may be known only once every row has been read. */
  onStaged?(id: string): void;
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
  const stage = (id: string): Promise<void> => {
    how.onStaged?.(id);
    return resolver.stage(table, place, { ...values, id }, how.defaults);
  };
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
  const isFree = (entry: Entry): boolean => standing(entry) === "free" && (how.mayBe?.(entry) ?? true);

  const settle = async (isLastChance: boolean): Promise<void> => {
    const alike = directory.group(how.by, values);
    const agreeing = alike.members.size > FEW ? agreeingSets(directory, alike, fields, values) : [];
    const equal = seen([...(agreeing[0] ?? alike.members)]).filter(isEqual);
    const exact = equal.find(({ listed }) => !listed) ?? equal[0];
    if (exact?.listed && !how.onTwin) return resolver.findings.notice(REPEATED, describePlace(place));
    if (exact && !exact.listed) return stage(exact.id);

    const free = alike.where(standing, "free");
    const near = free.size > FEW ? agreeing.filter(({ size }) => size <= FEW).flatMap((some) => [...some]) : [...free];
    const closest =
      near.filter(isFree).sort((a, b) => differences(a) - differences(b))[0] ??
      (free.size > FEW ? first(how.narrow?.(alike) ?? free, isFree) : undefined);
    const formers = directory
      .formerly(how.by, values)
      .filter((one) => how.mayBe?.({ ...one.entry, values: one.values }) ?? true);
    // A record that has a row under the name it has now is not this one, unless the two were merged.
    const former = seen(formers).find(({ id, entry }) => id !== entry.id || !entry.listed);
    if ((closest || former) && !isLastChance) return resolver.after(table, () => settle(true));
    if (closest) {
      how.onChanged?.();
      return stage(closest.id);
    }
    if (former) {
      resolver.tookAsOne(table, values, former.entry, "a former name");
      return stage(former.id);
    }
    const changed = directory.hasIdentity ? undefined : await changedSince(resolver, directory, how.by, values);
    if (changed) return stage(changed);
    const hidden = alike.where(standing, "hidden");
    if (exact) how.onTwin?.();
    else if (alike.members.size > hidden.size) how.onNamesake?.();
    if (!directory.hasIdentity) return stage(first(hidden)?.id ?? unusedId(directory, how.by, values));
    const id = unusedId(directory, how.by, values);
    if (hidden.size > 0 || formers.some((one) => one.hidden)) resolver.identities.holdBack(table, id);
    return stage(id);
  };
  return settle(false);
}

/** The record that had this row's key when the file last spoke of it, and has been changed in Atlas since. */
async function changedSince(
  { run }: Resolver,
  directory: Directory,
  by: string,
  values: Values,
): Promise<string | undefined> {
  const { name, parent, key } = directory.table;
  const others = await lastSaid(run, name, parent && values[parent.name]);
  return others.find(({ id, values: said, listedIn }) => {
    const entry = directory.get(id);
    const isAlike =
      directory.keyOf(by, said) === directory.keyOf(by, values) &&
      key.every((field) => !values[field] || said[field] === values[field]);
    return isAlike && listedIn?.length !== 0 && entry && standing(entry) === "free";
  })?.id;
}

/** For each value of a row, those of `alike` that have it too. The smallest set comes first. */
const agreeingSets = (
  directory: Directory,
  alike: Group<Entry>,
  fields: string[],
  values: Values,
): ReadonlySet<Entry>[] =>
  fields
    .flatMap((field) => (values[field] ? [alike.where(directory.facet(field), values[field])] : []))
    .sort((a, b) => a.size - b.size);

/** Hidden records have no bearing on it, since the id is shown to whoever uploads. */
export function unusedId(directory: Directory, by: string, values: Values): string {
  const key = directory.keyOf(by, values);
  const alike = directory.group(by, values);
  for (let ordinal = alike.members.size - alike.where(standing, "hidden").size; ; ordinal++) {
    const id = madeId(directory.idPrefix, [key, ordinal]);
    const holder = directory.get(id);
    // Where names are remembered, a record that no longer has this one has been considered already.
    const isTaken =
      holder &&
      !holder.hidden &&
      (holder.listed ||
        alike.members.has(holder) ||
        directory.formerly(by, values).some(({ entry }) => entry === holder));
    if (!isTaken && !directory.wasUsed(id)) return id;
  }
}
