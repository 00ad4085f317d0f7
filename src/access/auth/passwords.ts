import sql from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { appendAudit } from "../../store/audit-log.ts";
import type { Database, Identity } from "../../store/database.ts";
import { countAttempt, forgiveAttempts } from "./attempts.ts";
import { describeInvite, digestOf, useUpInvite } from "./credentials.ts";
import { hashPassword, isPasswordOf } from "./password-hash.ts";

interface Account extends Identity {
  hash: string | null;
  firm: { slug: string; name: string };
}

const ACCOUNTS = sql`
  select u.firm_id as "firmId", u.id as "userId", p.hash, json_build_object('slug', f.slug, 'name', f.name) as firm
  from users u join firms f on f.id = u.firm_id left join passwords p on (p.firm_id, p.user_id) = (u.firm_id, u.id)
  where u.active and u.email is not null`;

/** Those of the accounts that the password opens. Attempts are counted under `who`. */
async function opened(db: Database, who: string, accounts: Account[], password: string): Promise<Account[]> {
  await countAttempt(db, "password", who);
  const hashes = accounts.length ? accounts.map(({ hash }) => hash) : [null];
  const fits = await Promise.all(hashes.map((hash) => isPasswordOf(hash, password)));
  const found = accounts.filter((_, at) => fits[at]);
  await db.asGate(async (tx) => {
    // Otherwise one's own account in a second firm would buy endless guesses at a namesake's.
    if (found.length) return hashes.length === found.length && forgiveAttempts(tx, who);
    const detail = { summary: "Someone gave a wrong password for this user" };
    for (const account of accounts) await appendAudit(tx, account, [{ action: "sign_in", outcome: "denied", detail }]);
  });
  return found;
}

/** An unknown address, a user with no password and a wrong password get one reply. */
export async function userWithPassword(
  db: Database,
  { email, password, firm }: { email: string; password: string; firm?: string },
): Promise<Identity> {
  const accounts = await db.asGate((tx) =>
    tx.rows<Account>(sql`${ACCOUNTS} and u.email = ${email} and p.hash is not null order by f.name`),
  );
  const found = await opened(db, email, accounts, password);
  const [user, namesake] = found.filter((account) => firm === undefined || account.firm.slug === firm);
  if (!user) throw new AtlasError("unauthenticated", "That address and password do not match.");
  if (!namesake) return { firmId: user.firmId, userId: user.userId };
  throw new AtlasError("conflict", "You are a user of several firms. Say which.", {
    firms: found.map((account) => account.firm),
  });
}

/** For someone who is signed in. If they have a password, they must give it. */
export async function changePassword(
  db: Database,
  user: Identity,
  { password, current_password }: { password: string; current_password?: string },
  session: string,
): Promise<void> {
  const [account] = await db.asGate((tx) =>
    tx.rows<Account>(sql`${ACCOUNTS} and u.firm_id = ${user.firmId} and u.id = ${user.userId}`),
  );
  if (!account) throw new AtlasError("conflict", "You need an email address to sign in with a password.");
  if (account.hash) {
    if (!current_password) throw new AtlasError("invalid", "Give your current password too.");
    const fits = await opened(db, `${user.firmId}\0${user.userId}`, [account], current_password);
    if (!fits.length) throw new AtlasError("forbidden", "That is not your current password.");
  }
  await storePassword(db, user, await hashPassword(password), session);
}

/** A link proves as much as the old password would, so it is how a forgotten one is replaced. */
export async function useInviteForPassword(db: Database, secret: string, password: string): Promise<Identity> {
  await describeInvite(db, secret);
  // Hashed before the link is used up, so that a busy server does not cost anyone their link.
  const hash = await hashPassword(password);
  const user = await useUpInvite(db, secret);
  await storePassword(db, user, hash);
  return user;
}

/** Whoever knew the password that this replaces is signed out. */
const storePassword = (db: Database, user: Identity, hash: string, keptSession = ""): Promise<void> =>
  db.asGate(async (tx) => {
    const whose = sql`firm_id = ${user.firmId} and user_id = ${user.userId}`;
    const had = (await tx.rows(sql`select from passwords where ${whose} for update`)).length > 0;
    await tx.rows(sql`
      insert into passwords values (${user.firmId}, ${user.userId}, ${hash})
      on conflict (firm_id, user_id) do update set hash = excluded.hash`);
    if (had) {
      await tx.rows(
        sql`delete from credentials where ${whose} and kind = 'session' and digest <> ${digestOf(keptSession)}`,
      );
    }
    const summary = had ? "Changed their password" : "Set a password";
    await appendAudit(tx, user, [{ action: "credential", outcome: "executed", detail: { summary } }]);
  });
