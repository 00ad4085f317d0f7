import sql, { raw } from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import type { Transaction } from "./database.ts";

// Someone may have added a table by a migration of their own, under a name that Atlas has since come to use.

export interface Migration {
  name: string;
  text: string;
}

/** How the rows of such a table become the built-in one's. */
export interface Adoption {
  table: string;
  /** Runs after the last migration, with the old rows in the temporary table `adopted`. */
  carryOver(tx: Transaction): Promise<void>;
}

export class TableInTheWay extends AtlasError {
  constructor(table: string) {
    super(
      "conflict",
      `This store has a table "${table}" from a migration of your own, and Atlas now has one of that name. ` +
        'Nothing was changed. Take the step under "Upgrading" in docs/record-types.md, ' +
        "which says whether to run `atlas migrate --adopt` or to rename the table.",
    );
  }
}

const tablesMadeBy = ({ text }: Migration): string[] =>
  [...text.matchAll(/^\s*create table (?:if not exists )?(\w+)/gim)].map(([, name = ""]) => name.toLowerCase());

/** Clears the way for a migration. It says whether it set a table aside for the adoption. */
export async function makeWayFor(
  tx: Transaction,
  next: Migration,
  all: Migration[],
  adoption?: Adoption,
): Promise<boolean> {
  const found = await tx.rows<{ name: string }>(sql`
    select relname::text as name from pg_class
    where relnamespace = 'public'::regnamespace and relname = any(${tablesMadeBy(next)}::text[])`);
  for (const { name } of found) {
    if (name !== adoption?.table) throw new TableInTheWay(name);
    const rival = all.find((other) => other !== next && tablesMadeBy(other).includes(name));
    if (rival)
      throw new AtlasError(
        "conflict",
        `Both ${rival.name} and ${next.name} make the table "${name}". Delete yours first.`,
      );
    await setAside(tx, name);
  }
  return found.length > 0;
}

async function setAside(tx: Transaction, table: string): Promise<void> {
  await tx.rows(sql`create temporary table adopted on commit drop as select * from ${raw(table)}`);
  // Not `cascade`: if something else of theirs rests on the table, the database says what.
  await tx.script(`drop table ${table}`);
  const listers = await tx.rows<{ name: string }>(sql`
    select oid::regprocedure::text as name from pg_proc
    where pronamespace = 'public'::regnamespace and proname ~ ${`^${table}_.+_values$`}`);
  for (const { name } of listers) await tx.script(`drop function ${name}`);
}
