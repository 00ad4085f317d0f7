import { hash, randomBytes } from "node:crypto";
import sql from "sql-template-tag";
import type { LinkHolder } from "../../contracts/endpoints/auth.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { oncePer } from "../../schema/schema.ts";
import type { Database, Identity, Work } from "../../store/database.ts";
import { sign, verify } from "./signing.ts";
import { assertWithinLimit, countTurn } from "./turn-limit.ts";

const DAY = 86_400_000;

const KINDS = {
  token: { noun: "bearer token", days: 30 },
  service: { noun: "service token", days: 365 },
  session: { noun: "session", days: 14 },
  invite: { noun: "sign-in link", days: 3 },
  calendar: { noun: "calendar link", days: 3650 },
};
export type CredentialKind = keyof typeof KINDS;

/** What a service token may do besides a plain sync. Each is fixed when it is issued, so an older token gains nothing. */
const SERVICE_POWERS = {
  lead: "This token is older than overwriting and schema files. Make a new one with `atlas token --service`.",
  changes: "This token cannot read changes. Make one with `atlas token --service --changes`.",
};
type Power = keyof typeof SERVICE_POWERS;

export interface Service {
  firmId: number;
  powers: Power[];
}

export function assertPower({ powers }: Service, power: Power): void {
  if (!powers.includes(power)) throw new AtlasError("forbidden", SERVICE_POWERS[power]);
}

/** A user, or for a service token a firm. */
export type Holder<Kind> = Kind extends "service" ? { firmId: number; userId?: undefined } : Identity;

export interface Issued {
  id: string;
  secret: string;
  expiresAt: Date;
}

export interface IssueOptions {
  days?: number;
  label?: string;
  /** Whether a service token also reads what people have changed. */
  changes?: boolean;
  /** Opens the transaction that stores it. By default the gate's. */
  transact?: (store: Work<unknown>) => Promise<unknown>;
}

export const digestOf = (secret: string): string => hash("sha256", secret);

export async function issueCredential<Kind extends CredentialKind>(
  db: Database,
  kind: Kind,
  { firmId, userId }: Holder<Kind>,
  { days = KINDS[kind].days, label, changes, transact = (store) => db.asGate(store) }: IssueOptions = {},
): Promise<Issued> {
  const expiresAt = new Date(Date.now() + days * DAY);
  const id = crypto.randomUUID();
  const secret = await sign(db, kind, { jti: randomBytes(24).toString("base64url") }, expiresAt);
  const powers: Power[] = kind !== "service" ? [] : changes ? ["lead", "changes"] : ["lead"];
  await transact((tx) =>
    tx.rows(sql`
      insert into credentials (digest, id, firm_id, user_id, kind, label, expires_at, powers)
      values (${digestOf(secret)}, ${id}, ${firmId}, ${userId ?? null}, ${kind}, ${label ?? null},
              ${expiresAt.toISOString()}, ${powers}::text[])`),
  );
  return { id, secret, expiresAt };
}

const refusal = (kind: CredentialKind, cause: string): AtlasError =>
  new AtlasError("unauthenticated", `The ${KINDS[kind].noun} ${cause}.`);

const MOST_VERIFIED = 10_000;
/** When each secret whose signature held expires, by its kind and digest. Whether it is revoked is asked every time. */
const verifiedIn = oncePer((_: Database) => new Map<string, number>());

async function assertGenuine(db: Database, kind: CredentialKind, secret: string): Promise<void> {
  const [verified, key] = [verifiedIn(db), `${kind} ${digestOf(secret)}`];
  if (Date.now() < (verified.get(key) ?? 0)) return;
  const claims = await verify(db, kind, secret);
  if (claims === "expired") throw refusal(kind, "has expired");
  if (claims === "invalid") throw refusal(kind, "is not valid");
  if (verified.size >= MOST_VERIFIED) verified.clear();
  verified.set(key, (claims.exp ?? 0) * 1000);
}

/** Given `turnsPerMinute`, this also counts a turn, in the same statement. */
export async function holderOf<Kind extends Exclude<CredentialKind, "invite">>(
  db: Database,
  kind: Kind,
  secret: string,
  turnsPerMinute?: number,
): Promise<Kind extends "service" ? Service : Identity> {
  await assertGenuine(db, kind, secret);
  const [row] = await db.askGate<{ firm_id: number; user_id: string | null; powers: Power[]; wait: number | null }>(sql`
      select firm_id, user_id, powers, ${countTurn(turnsPerMinute)} as wait from credentials c
      where digest = ${digestOf(secret)}
        and not exists (select from users u where u.firm_id = c.firm_id and u.id = c.user_id and not active)`);
  if (!row) throw refusal(kind, "has been revoked");
  assertWithinLimit(row.wait, turnsPerMinute);
  const holder = { firmId: row.firm_id, ...(row.user_id === null ? { powers: row.powers } : { userId: row.user_id }) };
  return holder as Kind extends "service" ? Service : Identity;
}

const SPENT = "has already been used, or was revoked";

/** Whose link it is. Looking does not use it up. */
export async function describeInvite(db: Database, secret: string): Promise<LinkHolder> {
  await assertGenuine(db, "invite", secret);
  const [holder] = await db.asGate((tx) =>
    tx.rows<LinkHolder>(sql`
      select u.name, u.email, f.name as firm,
        exists (select from passwords p where (p.firm_id, p.user_id) = (u.firm_id, u.id)) as has_password
      from credentials c join users u on (u.firm_id, u.id) = (c.firm_id, c.user_id) join firms f on f.id = c.firm_id
      where digest = ${digestOf(secret)}`),
  );
  if (!holder) throw refusal("invite", SPENT);
  return holder;
}

/** Of two who use one link at the same moment, one gets its user. */
export async function useUpInvite(db: Database, secret: string): Promise<Identity> {
  await assertGenuine(db, "invite", secret);
  const [user] = await db.asGate((tx) =>
    tx.rows<Identity>(sql`
      delete from credentials where digest = ${digestOf(secret)} returning firm_id as "firmId", user_id as "userId"`),
  );
  if (!user) throw refusal("invite", SPENT);
  return user;
}

export interface CredentialSummary {
  id: string;
  kind: CredentialKind;
  firm: string;
  user: string | null;
  label: string | null;
  reads_changes: boolean;
  expires_at: string;
}

export const listCredentials = (db: Database, { firmId, userId }: Partial<Identity>): Promise<CredentialSummary[]> =>
  db.asGate((tx) =>
    tx.rows<CredentialSummary>(sql`
      select c.id, kind, f.slug as firm, u.email as "user", label, 'changes' = any (powers) as reads_changes, expires_at
      from credentials c join firms f on f.id = c.firm_id left join users u on u.firm_id = c.firm_id and u.id = c.user_id
      where expires_at > now() and c.firm_id = coalesce(${firmId ?? null}, c.firm_id)
        and (${userId ?? null}::text is null or user_id = ${userId ?? null})
      order by f.slug, u.email, created_at`),
  );

/** Gives what was revoked, if it was in force. */
export async function revokeCredential(
  db: Database,
  which: { id: string } | { secret: string },
): Promise<{ id: string; firmId: number } | undefined> {
  const matching = "id" in which ? sql`id = ${which.id}` : sql`digest = ${digestOf(which.secret)}`;
  const [revoked] = await db.asGate((tx) =>
    tx.rows<{ id: string; firmId: number }>(sql`
      delete from credentials where ${matching} returning id, firm_id as "firmId"`),
  );
  return revoked;
}
