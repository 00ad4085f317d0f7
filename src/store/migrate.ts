import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import { packagePath } from "../package-path.ts";
import { type Adoption, type Migration, makeWayFor } from "./adopt.ts";
import type { Database, Transaction } from "./database.ts";
import { revokeStrayGrants } from "./function-grants.ts";
import { LOCKS } from "./locks.ts";

const INSUFFICIENT_PRIVILEGE = "42501";
const OLDEST_POSTGRES = 15;

export interface MigrateOptions {
  folder?: string;
  adoption?: Adoption;
  /** Just these, for a backup that was taken when there were no more. */
  only?: string[];
}

/** Applies what is pending, all or nothing. A store that is up to date needs no more than the server's own login. */
export async function migrate(
  db: Database,
  { folder = packagePath("migrations"), adoption, only }: MigrateOptions = {},
): Promise<void> {
  const known = readdirSync(folder)
    .filter((name) => /^\d+_.+\.sql$/.test(name) && (only?.includes(name) ?? true))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
  const unknown = only?.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) throw fromNewerAtlas("backup", unknown);
  try {
    await db.asOwner(async (tx) => {
      await assertSuitable(tx);
      await tx.script(`select pg_advisory_xact_lock(${LOCKS.migration})`);
      await applyPending(tx, known, adoption);
      await revokeStrayGrants(tx);
    });
  } catch (cause) {
    if ((cause as { code?: string }).code !== INSUFFICIENT_PRIVILEGE) throw cause;
    const advice = "This login may not bring the database up to date. Run `atlas migrate` as the database's owner.";
    throw Object.assign(new AtlasError("forbidden", advice), { cause });
  }
}

async function assertSuitable(tx: Transaction): Promise<void> {
  const [unmet] = await tx.rows<{ need: string }>(sql`
    select need from (values
      (${`PostgreSQL ${OLDEST_POSTGRES} or later`}, current_setting('server_version_num')::integer >= ${OLDEST_POSTGRES * 10_000}),
      ('a database whose encoding is UTF8', current_setting('server_encoding') = 'UTF8'),
      ('DateStyle to be ISO', starts_with(current_setting('DateStyle'), 'ISO'))) needs (need, met)
    where not met`);
  if (unmet) throw new AtlasError("invalid", `Atlas needs ${unmet.need}.`);
}

async function appliedNames(tx: Transaction): Promise<string[]> {
  // Read from the catalog, not its cache, which taking an advisory lock does not refresh.
  const [table] = await tx.rows<{ is_owner: boolean }>(sql`
    select pg_has_role(relowner, 'usage') as is_owner from pg_class
    where relname = 'migrations' and relnamespace = 'public'::regnamespace`);
  if (!table) {
    await tx.script("create table migrations (name text primary key, applied_at timestamptz not null default now())");
    return [];
  }
  if (!table.is_owner) await tx.script("set local role atlas_gate");
  return (await tx.rows<{ name: string }>(sql`select name from migrations`)).map(({ name }) => name);
}

/** A pending one may sort before one that is applied: that is so wherever someone has added a migration of their own. */
async function applyPending(tx: Transaction, known: Migration[], adoption?: Adoption): Promise<void> {
  const applied = await appliedNames(tx);
  let isAdopted = false;
  for (const migration of known.filter(({ name }) => !applied.includes(name))) {
    if (await makeWayFor(tx, migration, known, adoption)) isAdopted = true;
    await tx.script(migration.text);
    await tx.rows(sql`insert into migrations (name) values (${migration.name})`);
  }
  const unknown = applied.filter((name) => !known.some((migration) => migration.name === name));
  if (isAdopted) {
    await adoption?.carryOver(tx);
    await tx.rows(sql`delete from migrations where name = any(${unknown}::text[])`);
  } else if (unknown[0]) throw fromNewerAtlas("store", unknown[0]);
}

const fromNewerAtlas = (what: string, migration: string): AtlasError =>
  new AtlasError("conflict", `This ${what} was written by a newer Atlas (${migration}). Upgrade Atlas.`);
