import sql from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { appendAudit } from "../../store/audit-log.ts";
import type { Database, Identity } from "../../store/database.ts";

/** Unlike an address, a subject is never given to a second person. */
export interface ProviderAccount {
  issuer: string;
  audience: string;
  subject: string;
}

/** The first account to sign in as a user is the only one that can, and it can be no other user of the firm. */
export async function bindAccount(
  db: Database,
  user: Identity,
  { issuer, audience, subject }: ProviderAccount,
): Promise<void> {
  const isTheirs = await db.asGate(async (tx) => {
    const row = sql`(${user.firmId}::integer, ${user.userId}::text, ${issuer}::text, ${audience}::text, ${subject}::text)`;
    await tx.rows(sql`insert into provider_accounts values ${row} on conflict do nothing`);
    const bound = await tx.rows(
      sql`select from provider_accounts where (firm_id, user_id, issuer, audience, subject) = ${row}`,
    );
    if (bound.length) return true;
    const summary = "Another account at the identity provider came with this user's address";
    await appendAudit(tx, user, [{ action: "sign_in", outcome: "denied", detail: { summary } }]);
    return false;
  });
  if (!isTheirs)
    throw new AtlasError("conflict", "The user is bound to another account, or the account to another user.");
}
