import { z } from "zod";
import { WebUrl } from "../../settings.ts";
import { isLoopback } from "./loopback.ts";

/** Keys fetched in the clear could be anyone's. */
const TrustedUrl = WebUrl.refine(
  (url) => !URL.canParse(url) || url.startsWith("https:") || isLoopback(new URL(url).hostname),
  "must be an https:// URL, unless it is on this machine",
);

const Flag = z.stringbool({ error: "must be true or false" });

/** Once any variable of a group is set, its `required` ones must be. */
const allOrNone =
  (prefix: string, required: string[]) =>
  (settings: Record<string, unknown>, context: z.RefinementCtx): void => {
    const given = Object.keys(settings).find((name) => name.startsWith(prefix) && settings[name] !== undefined);
    for (const name of given ? required.map((end) => prefix + end) : []) {
      if (!settings[name]) context.addIssue({ code: "custom", path: [name], message: `must be set beside ${given}` });
    }
  };

export const AuthSettings = z
  .object({
    ATLAS_SIGN_IN_BY_PASSWORD: Flag.optional(),
    ATLAS_SIGN_IN_BY_EMAIL: Flag.optional(),
    ATLAS_OIDC_ISSUER: TrustedUrl.optional(),
    ATLAS_OIDC_CLIENT_ID: z.string().optional(),
    ATLAS_OIDC_CLIENT_SECRET: z.string().optional(),
    ATLAS_OIDC_CLIENT_AUTH: z
      .enum(["client_secret_post", "client_secret_basic"], "must be client_secret_post or client_secret_basic")
      .optional(),
    ATLAS_OIDC_FIRM: z.string().optional(),
    ATLAS_OIDC_TRUST_EMAIL: Flag.optional(),
    ATLAS_JWT_JWKS_URL: TrustedUrl.optional(),
    ATLAS_JWT_ISSUER: z.string().optional(),
    ATLAS_JWT_AUDIENCE: z.string().optional(),
    ATLAS_JWT_FIRM: z.string().optional(),
    ATLAS_JWT_TRUST_SUB: Flag.optional(),
  })
  .superRefine(allOrNone("ATLAS_OIDC_", ["ISSUER", "CLIENT_ID"]))
  .superRefine(allOrNone("ATLAS_JWT_", ["JWKS_URL", "ISSUER", "AUDIENCE"]));
export type AuthSettings = z.output<typeof AuthSettings>;

/** A firm with an identity provider has chosen who guards its door, so the ways round it are shut until opened. */
export const ownWaysIn = (settings: AuthSettings): { password: boolean; email: boolean } => ({
  password: settings.ATLAS_SIGN_IN_BY_PASSWORD ?? !settings.ATLAS_OIDC_ISSUER,
  email: settings.ATLAS_SIGN_IN_BY_EMAIL ?? !settings.ATLAS_OIDC_ISSUER,
});
