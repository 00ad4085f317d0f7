import { timingSafeEqual } from "node:crypto";
import { digestOf, holderOf } from "../access/auth/credentials.ts";
import { vouchedUser } from "../access/auth/vouched.ts";
import { CSRF_HEADER } from "../contracts/endpoints/auth.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { Settings } from "../settings.ts";
import type { Identity } from "../store/database.ts";
import { cookie } from "./cookies.ts";
import type { Route } from "./route.ts";
import type { Services } from "./services.ts";

export const bearerOf = (request: Request): string | undefined =>
  request.headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];

/** A request that brings a bearer token is never taken for whoever is signed in to the browser. */
export const sessionOf = (request: Request, settings: Settings): string | undefined =>
  bearerOf(request) ? undefined : cookie("session", settings).read(request);

export const csrfTokenOf = (session: string): string => digestOf(`csrf ${session}`);

export const isSameSecret = (given: string | null | undefined, expected: string): boolean =>
  timingSafeEqual(Buffer.from(digestOf(given ?? "")), Buffer.from(digestOf(expected)));

export async function authenticate(
  request: Request,
  route: Route,
  services: Services,
): Promise<Partial<Identity> | undefined> {
  const { caller } = route.endpoint;
  if (caller === "anyone") return undefined;
  if (caller === "user") return identifyUser(request, services, route.isTurn);
  const bearer = bearerOf(request);
  if (!bearer) throw new AtlasError("unauthenticated", "Send a service token as `Authorization: Bearer TOKEN`.");
  return holderOf(services.db, "service", bearer);
}

async function identifyUser(request: Request, { db, settings, host }: Services, isTurn = false): Promise<Identity> {
  const limit = isTurn ? settings.ATLAS_TURNS_PER_MINUTE : undefined;
  const bearer = bearerOf(request);
  if (bearer && host?.claims(bearer)) return vouchedUser(db, await host.verify(bearer), limit);
  if (bearer) return holderOf(db, "token", bearer, limit);

  const session = sessionOf(request, settings);
  if (!session) throw new AtlasError("unauthenticated", "Sign in, or send `Authorization: Bearer TOKEN`.");
  const onlyReads = request.method === "GET" || request.method === "HEAD";
  if (!onlyReads && !isSameSecret(request.headers.get(CSRF_HEADER), csrfTokenOf(session))) {
    throw new AtlasError("forbidden", `The ${CSRF_HEADER} header is missing or out of date. Reload the page.`);
  }
  return holderOf(db, "session", session, limit);
}
