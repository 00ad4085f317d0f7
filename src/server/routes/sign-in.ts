import { useUpInvite } from "../../access/auth/credentials.ts";
import { isLocalRequest } from "../../access/auth/loopback.ts";
import { getMe, getSignInOptions, signIn, signInToDemo, signOut } from "../../contracts/endpoints/auth.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Identity } from "../../store/database.ts";
import { sessionOf } from "../authenticate.ts";
import { demoUsers, describeCaller } from "../me.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";
import { endSession, startSession } from "../session.ts";

export const signInRoutes: Route[] = [
  route(getMe, ({ caller, request }, services) =>
    describeCaller(caller, services, sessionOf(request, services.settings)),
  ),

  route(getSignInOptions, ({ request, remoteAddress }, { provider, demo }) => ({
    oidc: provider !== undefined,
    demo: demo !== undefined && isLocalRequest(request, remoteAddress),
  })),

  route(signIn, async ({ body, request }, services) => {
    assertFromOwnPage(request, services);
    return signedIn(await useUpInvite(services.db, body.token), request, services);
  }),

  route(signInToDemo, async ({ body, request, remoteAddress }, services) => {
    const { db, demo } = services;
    if (!demo || !isLocalRequest(request, remoteAddress)) throw new AtlasError("not_found", "There is no demo here.");
    assertFromOwnPage(request, services);
    const user = (await demoUsers(db, demo.firmId)).find(({ id, email }) =>
      body.user_id === undefined ? email === demo.email : id === body.user_id,
    );
    if (!user) throw new AtlasError("not_found", "The demo firm has no such user.");
    return signedIn({ firmId: demo.firmId, userId: user.id }, request, services);
  }),

  route(signOut, async ({ request }, services) =>
    Response.json({ signed_out: true }, { headers: { "set-cookie": await endSession(request, services) } }),
  ),
];

async function signedIn(user: Identity, request: Request, services: Services): Promise<Response> {
  const { secret, setCookie } = await startSession(user, request, services);
  return Response.json(await describeCaller(user, services, secret), { headers: { "set-cookie": setCookie } });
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
