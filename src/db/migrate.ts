import { readdirSync, readFileSync } from "node:fs";
import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import { packagePath } from "../package-path.ts";
import type { Database } from "./database.ts";

const MIGRATION_LOCK = 4_185_227;

export async function migrate(db: Database): Promise<void> {
  const known = readdirSync(packagePath("migrations")).sort();
  await db.asOwner(async (tx) => {
    await tx.script(`select pg_advisory_xact_lock(${MIGRATION_LOCK});
      create table if not exists migrations (name text primary key, applied_at timestamptz not null default now())`);
    const applied = (await tx.rows<{ name: string }>(sql`select name from migrations`)).map(({ name }) => name);
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown)
      throw new AtlasError("conflict", `This store was written by a newer Atlas (${unknown}). Upgrade Atlas.`);
    for (const name of known.filter((file) => !applied.includes(file))) {
      await tx.script(readFileSync(packagePath("migrations", name), "utf8"));
      await tx.rows(sql`insert into migrations (name) values (${name})`);
    }
  });
}
