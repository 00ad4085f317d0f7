import { z } from "zod";
import { WebUrl } from "../../settings.ts";
import { isLoopback } from "./loopback.ts";

/** Keys fetched in the clear could be anyone's. */
const TrustedUrl = WebUrl.refine(
  (url) => !URL.canParse(url) || url.startsWith("https:") || isLoopback(new URL(url).hostname),
  "must be an https:// URL, unless it is on this machine",
);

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
    ATLAS_OIDC_ISSUER: TrustedUrl.optional(),
    ATLAS_OIDC_CLIENT_ID: z.string().optional(),
    ATLAS_OIDC_CLIENT_SECRET: z.string().optional(),
    ATLAS_OIDC_FIRM: z.string().optional(),
    ATLAS_OIDC_TRUST_EMAIL: z.stringbool({ error: "must be true or false" }).optional(),
    ATLAS_JWT_JWKS_URL: TrustedUrl.optional(),
    ATLAS_JWT_ISSUER: z.string().optional(),
    ATLAS_JWT_AUDIENCE: z.string().optional(),
    ATLAS_JWT_FIRM: z.string().optional(),
  })
  .superRefine(allOrNone("ATLAS_OIDC_", ["ISSUER", "CLIENT_ID"]))
  .superRefine(allOrNone("ATLAS_JWT_", ["JWKS_URL", "ISSUER", "AUDIENCE"]));
export type AuthSettings = z.output<typeof AuthSettings>;
