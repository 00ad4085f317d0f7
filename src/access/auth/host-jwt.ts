import { createRemoteJWKSet, decodeJwt, errors, jwtVerify } from "jose";
import { z } from "zod";
import { AtlasError } from "../../contracts/errors.ts";
import type { AuthSettings } from "./settings.ts";
import type { Vouched } from "./vouched.ts";

/** A host app that signs its own bearer tokens. */
export interface HostIssuer {
  /** Whether the token says it is the host's. Atlas's own name no issuer. */
  claims(token: string): boolean;
  verify(token: string): Promise<Vouched>;
}

const firm = z.string().optional();
/** An address comes first, since the `sub` beside one may be an id that Atlas knows as someone else's. */
const Claims = z.union([
  z.object({ email: z.string(), email_verified: z.literal(true).optional(), firm }),
  z.object({ email: z.null().optional(), sub: z.string(), firm }).transform(({ sub, firm }) => ({ id: sub, firm })),
]);

const refusal = (cause: string): AtlasError => new AtlasError("unauthenticated", `The host app's token ${cause}.`);

export function hostIssuer(settings: AuthSettings): HostIssuer | undefined {
  const { ATLAS_JWT_JWKS_URL: url, ATLAS_JWT_ISSUER: issuer, ATLAS_JWT_AUDIENCE: audience } = settings;
  if (!url) return undefined;
  // A key set yields public keys only, so a token signed with a shared secret or with none cannot pass.
  const keys = createRemoteJWKSet(new URL(url));
  return {
    claims(token) {
      try {
        return decodeJwt(token).iss !== undefined;
      } catch {
        return false;
      }
    },
    async verify(token) {
      const options = { issuer, audience, requiredClaims: ["exp"], clockTolerance: 30 };
      const { payload } = await jwtVerify(token, keys, options).catch((error) => Promise.reject(explained(error)));
      const { data } = Claims.safeParse(payload);
      if (!data)
        throw refusal(
          "needs a verified `email` claim or, with ATLAS_JWT_TRUST_SUB, the user's id as a string in `sub`",
        );
      if ("id" in data && !settings.ATLAS_JWT_TRUST_SUB)
        throw refusal("has no `email` claim, and its `sub` names a user only where ATLAS_JWT_TRUST_SUB is true");
      const firmSlug = settings.ATLAS_JWT_FIRM ?? data.firm;
      if (data.firm !== undefined && data.firm !== firmSlug)
        throw refusal("names a firm that the host may not sign for");
      return { ...data, firmSlug };
    },
  };
}

function explained(cause: unknown): AtlasError {
  if (cause instanceof errors.JWTExpired) return refusal("has expired");
  if (cause instanceof errors.JWTClaimValidationFailed)
    return refusal(`has a missing or wrong \`${cause.claim}\` claim`);
  // jose reports a key set that it could not fetch or read with these codes, or with the network's own error.
  const isAboutToken = cause instanceof errors.JOSEError && !/GENERIC|JWKS_(TIMEOUT|INVALID)/.test(cause.code);
  if (isAboutToken) return refusal("is not valid");
  return Object.assign(new AtlasError("unavailable", "The host app's keys could not be fetched."), { cause });
}
