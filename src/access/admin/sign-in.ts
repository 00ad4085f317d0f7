import sql from "sql-template-tag";
import type { Changed, SignInLink } from "../../contracts/admin.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Work } from "../../store/database.ts";
import { createSignInLink } from "../auth/invites.ts";
import { type Actor, aboutUser, administer } from "./session.ts";
import { assertSeesNoMore, readUser } from "./users.ts";

export function inviteUser(
  db: Database,
  actor: Actor,
  id: string,
  baseUrl: string,
  days?: number,
): Promise<SignInLink> {
  const transact = (store: Work<unknown>) =>
    administer(db, actor, "create_sign_in_link", async ({ tx, record }) => {
      const user = await readUser(tx, id);
      if (!user.active) throw new AtlasError("conflict", `${user.name} is deactivated, and cannot sign in.`);
      if (!user.email) throw new AtlasError("conflict", `${user.name} needs an email address to sign in.`);
      await assertSeesNoMore(tx, user, "make them a sign-in link");
      await store(tx);
      await record(`Made a sign-in link for ${user.name}`, { ...aboutUser(id) });
    });
  return createSignInLink(db, { firmId: actor.firmId, userId: id }, baseUrl, { days, transact });
}

/** Their password goes too, since whoever had a session may have set it. */
export const signOutUser = (db: Database, actor: Actor, id: string): Promise<{ revoked: number }> =>
  administer(db, actor, "sign_out_user", async ({ tx, record }) => {
    const { name } = await readUser(tx, id);
    const { length: revoked } = await tx.rows(sql`delete from credentials where user_id = ${id} returning user_id`);
    await tx.rows(sql`delete from passwords where user_id = ${id}`);
    await record(`Signed ${name} out everywhere`, { ...aboutUser(id), detail: { revoked } });
    return { revoked };
  });

/** For someone whose account at the identity provider has been made anew. */
export const unlinkUser = (db: Database, actor: Actor, id: string): Promise<Changed> =>
  administer(db, actor, "unlink_user", async ({ tx, record }) => {
    const user = await readUser(tx, id);
    await assertSeesNoMore(tx, user, "unlink their account");
    const unlinked = await tx.rows(sql`delete from provider_accounts where user_id = ${id} returning user_id`);
    if (!unlinked.length) return { changed: false };
    await record(`Unlinked ${user.name} from their account at the identity provider`, aboutUser(id));
    return { changed: true };
  });
