import sql from "sql-template-tag";
import { publicUrl, type Settings } from "../settings.ts";
import type { Database } from "../store/database.ts";

export async function recordServerAddress(db: Database, url: string): Promise<void> {
  await db.asGate((tx) =>
    tx.rows(
      sql`insert into server_address (url) values (${url}) on conflict (only_row) do update set url = excluded.url`,
    ),
  );
}

/** For a link made outside the server, which may have been started with other flags and variables. */
export async function serverAddress(db: Database, settings: Settings): Promise<string> {
  const [recorded] = await db.asGate((tx) => tx.rows<{ url: string }>(sql`select url from server_address`));
  return settings.ATLAS_PUBLIC_URL ?? recorded?.url ?? publicUrl(settings);
}
