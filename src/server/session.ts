import { closeSession, openSession, type WayIn } from "../access/auth/sessions.ts";
import type { Identity } from "../store/database.ts";
import { cookie } from "./cookies.ts";
import type { Services } from "./services.ts";

/** Ends the browser's session, if it has one. Gives the Set-Cookie value that clears it. */
export async function endSession(
  request: Request,
  { db, settings }: Services,
  summary = "Signed out",
): Promise<string> {
  const jar = cookie("session", settings);
  const secret = jar.read(request);
  if (secret) await closeSession(db, secret, summary);
  return jar.clear();
}

export async function startSession(
  user: Identity,
  way: WayIn,
  request: Request,
  services: Services,
): Promise<{ secret: string; setCookie: string }> {
  await endSession(request, services, "Signed out by a new sign-in in the same browser");
  const { secret, expiresAt } = await openSession(services.db, user, way);
  services.log.info({ firm: user.firmId, user: user.userId }, "signed in");
  return { secret, setCookie: cookie("session", services.settings).set(secret, expiresAt) };
}
