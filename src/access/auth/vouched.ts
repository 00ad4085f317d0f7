import sql from "sql-template-tag";
import { StorableText } from "../../contracts/dock.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Identity } from "../../store/database.ts";
import { listFirms } from "./directory.ts";
import { assertWithinLimit, countTurn } from "./turn-limit.ts";

export type Vouched = ({ email: string } | { id: string }) & { firmSlug?: string };

/** The user whom an identity provider or a host app vouches for. It says who; the database says what they may do. */
export async function vouchedUser(db: Database, vouched: Vouched, turnsPerMinute?: number): Promise<Identity> {
  const { firmSlug } = vouched;
  // Firms reuse each other's ids, so an id alone names someone only where there is no other firm.
  const [given, isTheUser] =
    "email" in vouched
      ? [vouched.email, sql`u.email = ${vouched.email.toLowerCase()}`]
      : [
          vouched.id,
          sql`u.id = ${vouched.id}::text and (${firmSlug !== undefined} or (select count(*) from firms) = 1)`,
        ];
  if (!StorableText.safeParse(given + firmSlug).success) throw await noAccount(db, vouched);
  const [user, namesake] = await db.askGate<{ firm_id: number; user_id: string; wait: number | null }>(sql`
      select firm_id, user_id, ${countTurn(turnsPerMinute)} as wait from (
        select u.firm_id, u.id as user_id from users u join firms f on f.id = u.firm_id
        where ${isTheUser} and u.active and f.slug = coalesce(${firmSlug ?? null}, f.slug)) found`);
  if (!user) throw await noAccount(db, vouched);
  if (namesake) throw new AtlasError("unauthenticated", "That address belongs to several firms, and none was named.");
  assertWithinLimit(user.wait, turnsPerMinute);
  return { firmId: user.firm_id, userId: user.user_id };
}

/** It reads the same whether the firm or the user is unknown, so that it does not tell which firms exist. */
async function noAccount(db: Database, vouched: Vouched): Promise<AtlasError> {
  const isFirmNamed = vouched.firmSlug !== undefined;
  if ("id" in vouched && !isFirmNamed && (await listFirms(db)).length > 1)
    return new AtlasError("unauthenticated", "The host app's token needs a `firm` claim beside its `sub`.");
  const lacking = `that ${"id" in vouched ? "id" : "address"}${isFirmNamed ? " in the firm that was named" : ""}`;
  return new AtlasError("unauthenticated", `No active user of Atlas has ${lacking}.`);
}
