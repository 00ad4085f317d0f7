import { issueCredential, revokeCredential } from "../access/auth/credentials.ts";
import type { Identity } from "../store/database.ts";
import { cookie } from "./cookies.ts";
import type { Services } from "./services.ts";

/** Ends the browser's session, if it has one. Gives the Set-Cookie value that clears it. */
export async function endSession(request: Request, { db, settings }: Services): Promise<string> {
  const jar = cookie("session", settings);
  const secret = jar.read(request);
  if (secret) await revokeCredential(db, { secret });
  return jar.clear();
}

export async function startSession(
  user: Identity,
  request: Request,
  services: Services,
): Promise<{ secret: string; setCookie: string }> {
  await endSession(request, services);
  const { secret, expiresAt } = await issueCredential(services.db, "session", user);
  services.log.info({ firm: user.firmId, user: user.userId }, "signed in");
  return { secret, setCookie: cookie("session", services.settings).set(secret, expiresAt) };
}
