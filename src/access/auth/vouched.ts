import sql from "sql-template-tag";
import { StorableText } from "../../contracts/dock.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Identity } from "../../store/database.ts";
import { assertWithinLimit, countTurn } from "./turn-limit.ts";

export type Vouched = ({ email: string } | { id: string }) & { firmSlug?: string };

/** The user whom an identity provider or a host app vouches for. It says who; the database says what they may do. */
export async function vouchedUser(db: Database, vouched: Vouched, turnsPerMinute?: number): Promise<Identity> {
  const { firmSlug } = vouched;
  // Firms reuse each other's ids, so an id alone names someone only where there is no other firm.
  const [given, isTheUser, lacking] =
    "email" in vouched
      ? [vouched.email, sql`u.email = ${vouched.email.toLowerCase()}`, "that address"]
      : [
          vouched.id,
          sql`u.id = ${vouched.id}::text and (${firmSlug !== undefined} or (select count(*) from firms) = 1)`,
          `that id${firmSlug === undefined ? ", or there are several firms and the token needs a `firm` claim" : ""}`,
        ];
  const noAccount = new AtlasError("unauthenticated", `No active user of Atlas has ${lacking}.`);
  if (!StorableText.safeParse(given + firmSlug).success) throw noAccount;
  const [user, namesake] = await db.askGate<{ firm_id: number; user_id: string; wait: number | null }>(sql`
      select firm_id, user_id, ${countTurn(turnsPerMinute)} as wait from (
        select u.firm_id, u.id as user_id from users u join firms f on f.id = u.firm_id
        where ${isTheUser} and u.active and f.slug = coalesce(${firmSlug ?? null}, f.slug)) found`);
  if (!user) throw noAccount;
  if (namesake) throw new AtlasError("unauthenticated", "That address belongs to several firms, and none was named.");
  assertWithinLimit(user.wait, turnsPerMinute);
  return { firmId: user.firm_id, userId: user.user_id };
}
