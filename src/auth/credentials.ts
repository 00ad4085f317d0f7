import { createHash, randomBytes } from "node:crypto";
import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import type { Database, Identity } from "../db/database.ts";
import { sign, verify } from "./signing.ts";

const DAY = 86_400_000;

const KINDS = {
  token: { noun: "bearer token", days: 30 },
  service: { noun: "service token", days: 365 },
  session: { noun: "session", days: 14 },
  invite: { noun: "sign-in link", days: 3 },
};
export type CredentialKind = keyof typeof KINDS;

/** A user, or for a service token a firm. */
export type Holder<Kind> = Kind extends "service" ? { firmId: number; userId?: undefined } : Identity;

export interface Issued {
  id: string;
  secret: string;
  expiresAt: Date;
}

export const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export async function issueCredential<Kind extends CredentialKind>(
  db: Database,
  kind: Kind,
  { firmId, userId }: Holder<Kind>,
  { days = KINDS[kind].days, label }: { days?: number; label?: string } = {},
): Promise<Issued> {
  const expiresAt = new Date(Date.now() + days * DAY);
  const id = crypto.randomUUID();
  const secret = await sign(db, kind, { jti: randomBytes(24).toString("base64url") }, expiresAt);
  await db.asGate((tx) =>
    tx.rows(sql`
      insert into credentials (digest, id, firm_id, user_id, kind, label, expires_at)
      values (${digestOf(secret)}, ${id}, ${firmId}, ${userId ?? null}, ${kind}, ${label ?? null},
              ${expiresAt.toISOString()})`),
  );
  return { id, secret, expiresAt };
}

export async function holderOf<Kind extends CredentialKind>(
  db: Database,
  kind: Kind,
  secret: string,
): Promise<Holder<Kind>> {
  const refusal = (cause: string) => new AtlasError("unauthenticated", `The ${KINDS[kind].noun} ${cause}.`);
  const claims = await verify(db, kind, secret);
  if (claims === "expired") throw refusal("has expired");
  if (claims === "invalid") throw refusal("is not valid");
  const [row] = await db.asGate((tx) =>
    tx.rows<{ firm_id: number; user_id: string | null }>(sql`
      select c.firm_id, c.user_id from credentials c left join users u on u.firm_id = c.firm_id and u.id = c.user_id
      where digest = ${digestOf(secret)} and u.active is not false`),
  );
  if (!row) throw refusal("has been revoked");
  return { firmId: row.firm_id, userId: row.user_id ?? undefined } as Holder<Kind>;
}
