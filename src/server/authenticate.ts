import { holderOf } from "../auth/credentials.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { Route } from "./route.ts";
import type { Services } from "./services.ts";

export async function authenticate(request: Request, { endpoint }: Route, { db }: Services): Promise<unknown> {
  if (endpoint.caller === "anyone") return undefined;
  const bearer = request.headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
  if (!bearer) throw new AtlasError("unauthenticated", "Sign in, or send `Authorization: Bearer TOKEN`.");
  return holderOf(db, endpoint.caller === "service" ? "service" : "token", bearer);
}
