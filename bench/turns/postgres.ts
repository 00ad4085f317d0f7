import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { packagePath } from "../../src/package-path.ts";
import { Database } from "../../src/store/database.ts";
import { migrate } from "../../src/store/migrate.ts";
import { postgresDriver } from "../../src/store/postgres.ts";
import { generateFirm } from "./firm.ts";

async function query(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Of all that decides what a generated database holds. */
function fingerprint(migrations: string): string {
  const files = [...readdirSync(migrations).map((name) => join(migrations, name)), packagePath("bench/turns/firm.ts")];
  return files
    .sort()
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
}

/** The address of a database that holds a firm of this size. One from an earlier run is used if it is up to date. */
export async function databaseWithFirm(server: string, matters: number, release?: string): Promise<string> {
  const name = `atlas_bench_${matters}${release ? "_released" : ""}`;
  const url = Object.assign(new URL(server), { pathname: name }).href;
  const folder = join(release ?? packagePath(), "migrations");
  const [kept] = await query(
    server,
    `select shobj_description(oid, 'pg_database') as fingerprint from pg_database where datname = '${name}'`,
  );
  if (kept?.fingerprint === fingerprint(folder)) return url;

  console.error(`Generating ${name}`);
  await query(server, `drop database if exists ${name}`);
  await query(server, `create database ${name} encoding 'UTF8' template template0`);
  const db = new Database(postgresDriver(url));
  await migrate(db, { folder })
    .then(() => generateFirm(db, matters))
    .finally(() => db.close());
  await query(url, "vacuum (analyze)");
  await query(server, `comment on database ${name} is '${fingerprint(folder)}'`);
  return url;
}

export async function describeServer(url: string): Promise<string> {
  const [settings] = await query(
    url,
    `select split_part(current_setting('server_version'), ' ', 1) as version, current_setting('fsync') as fsync,
       current_setting('shared_buffers') as buffers`,
  );
  return `PostgreSQL ${settings?.version}, shared_buffers ${settings?.buffers}, fsync ${settings?.fsync}`;
}

/** A cluster that lasts for one run. */
export async function startPostgres(): Promise<{ url: string; remove(): void }> {
  const { HAS_POSTGRES, startCluster } = await import("../../tests/support/cluster.ts");
  if (!HAS_POSTGRES) throw new Error("There is no initdb here. Install PostgreSQL, or give --database URL.");
  const { urlFor, remove } = await startCluster();
  return { url: urlFor("postgres", "postgres"), remove };
}
