import { z } from "zod";
import { type IdentityProvider, reasonFor } from "../../access/auth/oidc.ts";
import { bindAccount } from "../../access/auth/provider-accounts.ts";
import { sign, verify } from "../../access/auth/signing.ts";
import { vouchedUser } from "../../access/auth/vouched.ts";
import { finishOidcSignIn, startOidcSignIn } from "../../contracts/endpoints/auth.ts";
import { AtlasError, type ErrorCode } from "../../contracts/errors.ts";
import { publicUrl } from "../../settings.ts";
import { cookie } from "../cookies.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";
import { startSession } from "../session.ts";

const ATTEMPT_MS = 10 * 60_000;

/** Kept in a signed cookie, so that any server can finish what another started. */
const KeptAttempt = z.object({ state: z.string(), nonce: z.string(), verifier: z.string(), next: z.string() });

export const oidcRoutes: Route[] = [
  route(startOidcSignIn, ({ query }, services) =>
    withProvider(services, async (provider, callback) => {
      const { url, attempt } = await provider.start(callback.href);
      const expires = new Date(Date.now() + ATTEMPT_MS);
      const kept = await sign(services.db, "oidc", { ...attempt, next: ownPath(query.next) }, expires);
      return redirect(url, cookie("sign_in", services.settings).set(kept, expires));
    }),
  ),

  route(finishOidcSignIn, ({ request }, services) =>
    withProvider(services, async (provider, callback) => {
      const jar = cookie("sign_in", services.settings);
      const { data: attempt } = KeptAttempt.safeParse(await verify(services.db, "oidc", jar.read(request) ?? ""));
      if (!attempt) throw new AtlasError("expired", "This browser began no sign-in, or took too long.");
      callback.search = new URL(request.url).search;
      const vouched = await provider.finish(callback, attempt);
      const user = await vouchedUser(services.db, vouched);
      await bindAccount(services.db, user, vouched.account);
      return redirect(attempt.next, jar.clear(), (await startSession(user, "provider", request, services)).setCookie);
    }),
  ),
];

const FAILURES: Partial<Record<ErrorCode, string>> = { unauthenticated: "no_account", conflict: "other_account" };

/** A person is looking, so a failure goes to the sign-in page, and its cause to the log. */
async function withProvider(
  { provider, settings, log }: Services,
  step: (provider: IdentityProvider, callback: URL) => Promise<Response>,
): Promise<Response> {
  if (!provider) throw new AtlasError("not_found", "No identity provider is set up here.");
  try {
    return await step(provider, new URL(finishOidcSignIn.path, publicUrl(settings)));
  } catch (error) {
    log.warn(reasonFor(error), "sign-in through the identity provider failed");
    return redirect(`/sign-in#error=${(error instanceof AtlasError && FAILURES[error.code]) || "failed"}`);
  }
}

function ownPath(next = "/"): string {
  const base = "http://atlas.invalid";
  const url = URL.canParse(next, base) ? new URL(next, base) : undefined;
  return url?.origin === base && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}

function redirect(location: string, ...cookies: string[]): Response {
  const headers = new Headers({ location });
  for (const value of cookies) headers.append("set-cookie", value);
  return new Response(null, { status: 303, headers });
}
