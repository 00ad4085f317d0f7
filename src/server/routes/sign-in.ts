import { countAttempt } from "../../access/auth/attempts.ts";
import { describeInvite, useUpInvite } from "../../access/auth/credentials.ts";
import { isLocalRequest } from "../../access/auth/loopback.ts";
import { changePassword, useInviteForPassword, userWithPassword } from "../../access/auth/passwords.ts";
import type { WayIn } from "../../access/auth/sessions.ts";
import * as api from "../../contracts/endpoints/auth.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Identity } from "../../store/database.ts";
import { sessionOf } from "../authenticate.ts";
import { emailLinks } from "../email-links.ts";
import { demoUsers, describeCaller } from "../me.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";
import { endSession, startSession } from "../session.ts";

export const signInRoutes: Route[] = [
  route(
    api.getMe,
    ({ caller, request }, services) => describeCaller(caller, services, sessionOf(request, services.settings)),
    { isProbe: true },
  ),

  route(api.getSignInOptions, ({ request, remoteAddress }, { provider, demo, waysIn, mailer }) => ({
    oidc: provider !== undefined,
    demo: demo !== undefined && isLocalRequest(request, remoteAddress),
    password: waysIn.password,
    email: waysIn.email && mailer !== undefined,
  })),

  route(api.inspectSignInLink, ({ body }, { db }) => describeInvite(db, body.token)),

  route(api.signIn, async ({ body: { token, password }, request }, services) => {
    assertFromOwnPage(request, services);
    if (password) assertPasswordsInUse(services);
    const user = await (password
      ? useInviteForPassword(services.db, token, password)
      : useUpInvite(services.db, token));
    return signedIn(user, "link", request, services);
  }),

  route(api.signInWithPassword, async ({ body, request }, services) => {
    assertFromOwnPage(request, services);
    assertPasswordsInUse(services);
    return signedIn(await userWithPassword(services.db, body), "password", request, services);
  }),

  route(api.setPassword, async ({ caller, body, request }, services) => {
    assertPasswordsInUse(services);
    // A token is lent to a program, and ends. A password would outlast it.
    const session = sessionOf(request, services.settings);
    if (!session) throw new AtlasError("forbidden", "A token cannot set a password. Sign in to the web app.");
    await changePassword(services.db, caller, body, session);
    return { has_password: true as const };
  }),

  route(api.emailSignInLink, async ({ body: { email }, request }, services) => {
    const { db, mailer, waysIn, log } = services;
    assertFromOwnPage(request, services);
    if (!mailer || !waysIn.email)
      throw new AtlasError("not_found", "Links are not sent by email here. Ask an admin for one.");
    await countAttempt(db, "link", email);
    // Not awaited: neither the time taken nor a failure may say that someone has the address.
    emailLinks(services, mailer, email).catch((err) => log.warn({ err }, "a sign-in link could not be emailed"));
    return { accepted: true as const };
  }),

  route(api.signInToDemo, async ({ body, request, remoteAddress }, services) => {
    const { db, demo } = services;
    if (!demo || !isLocalRequest(request, remoteAddress)) throw new AtlasError("not_found", "There is no demo here.");
    assertFromOwnPage(request, services);
    const user = (await demoUsers(db, demo.firmId)).find(({ id, email }) =>
      body.user_id === undefined ? email === demo.email : id === body.user_id,
    );
    if (!user) throw new AtlasError("not_found", "The demo firm has no such user.");
    return signedIn({ firmId: demo.firmId, userId: user.id }, "demo", request, services);
  }),

  route(api.signOut, async ({ request }, services) =>
    Response.json({ signed_out: true }, { headers: { "set-cookie": await endSession(request, services) } }),
  ),
];

async function signedIn(user: Identity, way: WayIn, request: Request, services: Services): Promise<Response> {
  const { secret, setCookie } = await startSession(user, way, request, services);
  return Response.json(await describeCaller(user, services, secret), { headers: { "set-cookie": setCookie } });
}

function assertPasswordsInUse({ waysIn }: Services): void {
  if (!waysIn.password) throw new AtlasError("not_found", "Passwords are not used here.");
}

/** There is no CSRF token before there is a session, and another site must not sign a browser in as someone else. */
function assertFromOwnPage(request: Request, { settings }: Services): void {
  const origin = request.headers.get("origin");
  if (origin === null || origin === settings.ATLAS_PUBLIC_URL || origin === new URL(request.url).origin) return;
  throw new AtlasError(
    "forbidden",
    "Sign in from Atlas's own page. Behind a proxy, set ATLAS_PUBLIC_URL to its address.",
  );
}
