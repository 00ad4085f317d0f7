import type { Table, Values } from "../../tables.ts";
import { describePlace, type Place } from "../findings.ts";
import { standing } from "./directory.ts";
import type { Resolver } from "./resolver.ts";

const MAY_BE_CORRECTED =
  "Added, though it is like a stored record that the file no longer lists. If the row was only corrected, remove the old record";

/**
 * A row whose key is corrected becomes a second record. It cannot be told from next month's entry, so nothing is
 * overwritten, but the report points it out. `rows` are those without an id, by the id that they were given.
 */
export async function noteCorrections(resolver: Resolver, table: Table, rows: Map<string, Place>): Promise<void> {
  if (rows.size === 0) return;
  const directory = await resolver.directory(table.name);
  const stored = directory.all().filter((entry) => entry.stored && !entry.createdInAtlas);
  // A file of new rows alone says nothing by leaving the old ones out.
  if (!stored.some(({ listed }) => listed)) return;
  const dropped = new Set(
    stored.filter((entry) => standing(entry) === "free").flatMap(({ values }) => nearKeys(table, values)),
  );
  for (const [id, place] of rows) {
    const entry = directory.get(id);
    if (entry && !entry.stored && nearKeys(table, entry.values).some((key) => dropped.has(key)))
      resolver.findings.notice(MAY_BE_CORRECTED, describePlace(place));
  }
}

/** A record's parent and key, with each field of the key left out in turn. */
function nearKeys({ key, parent }: Table, values: Values): string[] {
  const fields = key.filter((name) => name !== parent?.name);
  return fields.map((left) =>
    JSON.stringify([left, parent && values[parent.name], ...fields.map((name) => name !== left && values[name])]),
  );
}
