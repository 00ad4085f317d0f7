import type { Database, Identity } from "../../store/database.ts";
import { type IssueOptions, issueCredential } from "./credentials.ts";

/** The secret rides in the fragment, which reaches neither a log nor a chat app's link preview. */
export async function createSignInLink(
  db: Database,
  user: Identity,
  baseUrl: string,
  options?: IssueOptions,
): Promise<{ url: string; expires_at: string }> {
  const { secret, expiresAt } = await issueCredential(db, "invite", user, options);
  return { url: `${baseUrl}/sign-in#token=${secret}`, expires_at: expiresAt.toISOString() };
}
