import type { ClientAuth, Configuration, CustomFetch, ServerMetadata } from "openid-client";
import { AtlasError } from "../../contracts/errors.ts";
import { doubtAbout } from "./address-claims.ts";
import type { ProviderAccount } from "./provider-accounts.ts";
import type { AuthSettings } from "./settings.ts";

type Method = NonNullable<AuthSettings["ATLAS_OIDC_CLIENT_AUTH"]>;

/** What the browser keeps between leaving for the provider and coming back. */
interface Attempt {
  state: string;
  nonce: string;
  verifier: string;
}

export interface IdentityProvider {
  start(redirectUri: string): Promise<{ url: string; attempt: Attempt }>;
  finish(callback: URL, attempt: Attempt): Promise<{ email: string; firmSlug?: string; account: ProviderAccount }>;
}

/**
 * How to send the secret, best first. The body comes first because Basic percent-encodes it, which some providers do
 * not undo. Discovery cannot say that a provider holds this client to one method, so the other is the fallback.
 */
function methodsFor({ token_endpoint_auth_methods_supported: offered }: ServerMetadata, chosen?: Method): Method[] {
  if (chosen) return [chosen];
  return offered?.includes("client_secret_post")
    ? ["client_secret_post", "client_secret_basic"]
    : ["client_secret_basic"];
}

/** The authorization code flow, with PKCE. */
export function identityProvider(settings: AuthSettings, fetch?: CustomFetch): IdentityProvider | undefined {
  const { ATLAS_OIDC_ISSUER: issuer, ATLAS_OIDC_CLIENT_ID: clientId, ATLAS_OIDC_CLIENT_SECRET: secret } = settings;
  if (!issuer || !clientId) return undefined;

  // Discovered at first use, so that a provider that is down does not keep the server from starting.
  const discovered = new Map<Method | undefined, Configuration>();
  const connect = async (method?: Method) => {
    const client = await import("openid-client");
    const send = method === "client_secret_post" ? client.ClientSecretPost : client.ClientSecretBasic;
    const authentication: ClientAuth = secret && method ? send(secret) : client.None();
    const execute = issuer.startsWith("http:") ? [client.allowInsecureRequests] : [];
    const options = { execute, timeout: 10, [client.customFetch]: fetch };
    const provider =
      discovered.get(method) ?? (await client.discovery(new URL(issuer), clientId, {}, authentication, options));
    discovered.set(method, provider);
    return { client, provider };
  };

  let accepted = settings.ATLAS_OIDC_CLIENT_AUTH;
  async function redeem(callback: URL, { state, nonce, verifier }: Attempt) {
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
    let refusal: unknown;
    for (const method of secret ? methodsFor((await connect()).provider.serverMetadata(), accepted) : [undefined]) {
      const { client, provider } = await connect(method);
      try {
        const tokens = await client.authorizationCodeGrant(provider, callback, checks);
        accepted = method;
        return tokens;
      } catch (error) {
        // A provider that does not know the client has not used the code up.
        if (!isAboutClient(error)) throw error;
        refusal = error;
      }
    }
    throw refusal;
  }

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

    async finish(callback, attempt) {
      const tokens = await redeem(callback, attempt);
      const token = tokens.claims();
      if (!token) throw new Error("The provider sent no ID token");
      const { client, provider } = await connect();
      const claims = token.email
        ? token
        : { ...(await client.fetchUserInfo(provider, tokens.access_token, token.sub)), ...token };
      const doubt = doubtAbout(claims, { issuer, trustsEmail: settings.ATLAS_OIDC_TRUST_EMAIL ?? false });
      if (doubt) throw new AtlasError("forbidden", `The identity provider did not vouch for an address: ${doubt}.`);
      const account = { issuer: provider.serverMetadata().issuer, audience: clientId, subject: token.sub };
      return { email: String(claims.email), firmSlug: settings.ATLAS_OIDC_FIRM, account };
    },
  };
}

const isAboutClient = (failure: unknown): boolean =>
  (failure as { status?: number }).status === 401 ||
  /^(invalid|unauthorized)_client$/.test(reasonFor(failure).code ?? "");

/** For the log. The provider's own code, such as invalid_client, comes in the body of its answer or in a header. */
export function reasonFor(failure: unknown): { reason: string; code?: string } {
  const { message, error, cause } = failure as Error & { error?: string };
  return { reason: message, code: Array.isArray(cause) ? cause[0]?.parameters?.error : error };
}
