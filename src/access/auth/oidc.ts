import type { Configuration } from "openid-client";
import { AtlasError } from "../../contracts/errors.ts";
import type { AuthSettings } from "./settings.ts";

/** What the browser keeps between leaving for the provider and coming back. */
interface Attempt {
  state: string;
  nonce: string;
  verifier: string;
}

export interface IdentityProvider {
  start(redirectUri: string): Promise<{ url: string; attempt: Attempt }>;
  finish(callback: URL, attempt: Attempt): Promise<{ email: string; firmSlug?: string }>;
}

/** The authorization code flow, with PKCE. */
export function identityProvider(settings: AuthSettings): IdentityProvider | undefined {
  const { ATLAS_OIDC_ISSUER: issuer, ATLAS_OIDC_CLIENT_ID: clientId, ATLAS_OIDC_CLIENT_SECRET: secret } = settings;
  if (!issuer || !clientId) return undefined;

  // Discovered at first use, so that a provider that is down does not keep the server from starting.
  let discovered: Configuration | undefined;
  const connect = async () => {
    const client = await import("openid-client");
    const authentication = secret ? client.ClientSecretBasic(secret) : client.None();
    const execute = issuer.startsWith("http:") ? [client.allowInsecureRequests] : [];
    discovered ??= await client.discovery(new URL(issuer), clientId, {}, authentication, { execute, timeout: 10 });
    return { client, provider: discovered };
  };

  return {
    async start(redirectUri) {
      const { client, provider } = await connect();
      const attempt = {
        state: client.randomState(),
        nonce: client.randomNonce(),
        verifier: client.randomPKCECodeVerifier(),
      };
      const url = client.buildAuthorizationUrl(provider, {
        redirect_uri: redirectUri,
        scope: "openid email",
        state: attempt.state,
        nonce: attempt.nonce,
        code_challenge: await client.calculatePKCECodeChallenge(attempt.verifier),
        code_challenge_method: "S256",
      });
      return { url: url.href, attempt };
    },

    async finish(callback, { state, nonce, verifier }) {
      const { client, provider } = await connect();
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await client.authorizationCodeGrant(provider, callback, checks);
      const claims = tokens.claims();
      if (!claims) throw new Error("The provider sent no ID token");
      const { email, email_verified: verified = settings.ATLAS_OIDC_TRUST_EMAIL } = claims.email
        ? claims
        : await client.fetchUserInfo(provider, tokens.access_token, claims.sub);
      // Some providers send the flag as a string.
      if (typeof email !== "string" || String(verified) !== "true") {
        throw new AtlasError("forbidden", "The identity provider did not vouch for an address.");
      }
      return { email, firmSlug: settings.ATLAS_OIDC_FIRM };
    },
  };
}

/** For the log. The provider's own code, such as invalid_client, comes in the body of its answer or in a header. */
export function reasonFor(failure: unknown): { reason: string; code?: string } {
  const { message, error, cause } = failure as Error & { error?: string };
  return { reason: message, code: Array.isArray(cause) ? cause[0]?.parameters?.error : error };
}
