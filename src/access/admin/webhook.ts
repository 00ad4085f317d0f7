import { randomBytes } from "node:crypto";
import sql from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { positionOf } from "../../store/change-feed.ts";
import type { Database } from "../../store/database.ts";
import { isLoopback } from "../auth/loopback.ts";
import { administer } from "./session.ts";

// For an operator alone. The feed holds every record, so an admin who could choose its address would see past any wall.

export interface WebhookSettings {
  url: string;
  /** A cursor. Without it, a new webhook starts from the beginning and a stored one from where it is. */
  after?: string;
  newSecret?: boolean;
  allowHttp?: boolean;
}

export interface WebhookState {
  url: string;
  waiting: number;
  failures: number;
  last_failure: string | null;
  /** Null once the receiver has answered 410. */
  next_try: string | null;
}

function checkedAddress({ url, allowHttp }: WebhookSettings): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol))
    throw new AtlasError("invalid", "The address must be a URL, such as https://app.example.com/atlas-changes.");
  if (address.username || address.password)
    throw new AtlasError(
      "invalid",
      "The address cannot hold a name or a password. The signature shows who is sending.",
    );
  if (address.protocol === "http:" && !allowHttp && !isLoopback(address.hostname))
    throw new AtlasError(
      "invalid",
      "Records would travel in the clear. Use https://, or on a private network --allow-http.",
    );
  return address;
}

/** Whatever was waiting is tried at once. */
export function setWebhook(db: Database, firmId: number, settings: WebhookSettings): Promise<{ secret: string }> {
  const { href, origin } = checkedAddress(settings);
  return administer(db, { firmId }, "set_webhook", async ({ tx, record }) => {
    const from = settings.after === undefined ? null : await positionOf(tx, settings.after);
    const [stored] = await tx.rows<{ secret: string }>(sql`select secret from webhooks`);
    const secret = (!settings.newSecret && stored?.secret) || `whsec_${randomBytes(32).toString("base64")}`;
    await tx.rows(sql`
      insert into webhooks as w (firm_id, url, secret, delivered)
      values (current_firm(), ${href}, ${secret}, coalesce(${from}::bigint, 0))
      on conflict (firm_id) do update set url = excluded.url, secret = excluded.secret,
        delivered = coalesce(${from}::bigint, w.delivered), sending = case when ${from}::bigint is null then w.sending end,
        failures = 0, last_failure = null, due_at = now(), attempt = null`);
    await record(`Set the firm's changes to be sent to ${origin}`, {});
    return { secret };
  });
}

export async function findWebhook(db: Database, firmId: number): Promise<WebhookState | null> {
  const [found] = await db.asLoader(firmId, (tx) =>
    tx.rows<WebhookState>(sql`
      select url, ((select coalesce(max(position), 0) from change_feed) - delivered)::integer as waiting, failures,
        last_failure, due_at as next_try from webhooks`),
  );
  return found ?? null;
}

export const removeWebhook = (db: Database, firmId: number): Promise<{ removed: true }> =>
  administer(db, { firmId }, "remove_webhook", async ({ tx, record }) => {
    const removed = await tx.rows(sql`delete from webhooks returning 1`);
    if (removed.length === 0) throw new AtlasError("not_found", "This firm has no webhook.");
    await record("Stopped sending the firm's changes", {});
    return { removed: true };
  });
