import { USERS } from "../../../access/tables.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import type { Stager } from "../../rules.ts";
import type { Table } from "../../tables.ts";
import { counted, describePlace, type Place } from "../findings.ts";
import type { OnProgress, Run } from "../load/run.ts";
import type { Source } from "../source.ts";
import { noteCorrections } from "./corrections.ts";
import type { Identities } from "./identities.ts";
import { recognise } from "./recognise.ts";
import { Resolver } from "./resolver.ts";
import { stageAdmin } from "./users.ts";

interface StageOptions {
  timeZone: string;
  today: string;
  admin: string | undefined;
  identities: Identities;
  maxRows: number;
  onProgress: OnProgress;
}

/** Reads every source into the staging tables, each table after those it refers to. */
export async function stageSources(
  run: Run,
  sources: Source[],
  { timeZone, today, admin, identities, maxRows, onProgress }: StageOptions,
): Promise<void> {
  const resolver = new Resolver(run, today, identities);
  let count = 0;
  for (const { name, table, rules } of run.vocabulary.shapes) {
    const stage = rules.stager?.(resolver) ?? byKey(resolver, table);
    const own = sources.filter((source) => source.table === name);
    for (const source of [...own.filter(({ lacksIds }) => !lacksIds), ...own.filter(({ lacksIds }) => lacksIds)]) {
      for await (const row of source.rows(timeZone, (fraction) => onProgress(`Reading ${source.name}`, fraction))) {
        if (++count > maxRows)
          throw new AtlasError(
            "too_large",
            `This import passes the limit of ${counted(maxRows, "row")}. Import it in parts.`,
          );
        if (row.origin === "typed") await rules.spellOut?.(resolver, row);
        if (row.origin !== "export") await resolver.categories.respell(table, row.values);
        await stage(row);
      }
    }
    if (name === USERS.name && admin) resolver.after(name, () => stageAdmin(resolver, admin));
    await resolver.finish(name);
  }
  await identities.finish();
}

/** A row without an id is the record of the same parent that agrees with it on the table's key, as far as both give it. */
function byKey(resolver: Resolver, table: Table): Stager {
  const { name, key, isLink } = table;
  const lackingIds = new Map<string, Place>();
  // Twice put off, so that it follows the rows that are put off once.
  resolver.after(name, async () => resolver.after(name, () => noteCorrections(resolver, table, lackingIds)));
  return async (row) => {
    const values = await resolver.withIds(name, row);
    if (isLink) return resolver.stage(name, row, values);
    return recognise(resolver, name, row, values, {
      by: "key",
      mayBe: (stored) =>
        key.every((field) => !values[field] || !stored.values[field] || values[field] === stored.values[field]),
      onStaged: (id) => values.id || lackingIds.set(id, { sheet: row.sheet, row: row.row }),
      // Two couriers on one day cost the same.
      onTwin: () =>
        resolver.findings.notice("Kept as a record of its own, though an earlier row is the same", describePlace(row)),
    });
  };
}
