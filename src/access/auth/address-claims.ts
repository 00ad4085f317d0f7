// Whether a provider's claims prove that someone holds an address. Two providers need more than `email_verified`.

export type Claims = Record<string, unknown> & { iss: string };

/** Entra's tenant for personal Microsoft accounts, which anyone can make. */
const PERSONAL_ACCOUNTS = "9188040d-6c67-4c5b-b112-36a304b66dad";
const ENTRA_ISSUER = /^https:\/\/(?:login\.microsoftonline\.\w+|sts\.windows\.net)\/([^/]+)/;
const MANY_TENANTS = /\/(common|organizations|consumers|\{tenantid\})(\/|$)/i;

/** Some providers send a flag as a string or a number. */
const flag = (value: unknown): boolean | undefined =>
  value === undefined ? undefined : /^(true|1)$/i.test(`${value}`);

interface Trust {
  /** As it is configured. A multi-tenant issuer's tokens each name their own tenant. */
  issuer: string;
  trustsEmail: boolean;
}

/** Why the address is not believed, for the log. Nothing, if it is. */
export function doubtAbout(claims: Claims, { issuer, trustsEmail }: Trust): string | undefined {
  if (typeof claims.email !== "string") return "it sent no address";
  if (flag(claims.email_verified) === false) return "it says that the address is not verified";
  if (flag(claims.xms_edov) === false) return "it says that the owner of the address's domain is not verified";

  // Entra promises `tid` only with the scope `profile`, and its issuer names the tenant anyway.
  const tid = claims.iss.match(ENTRA_ISSUER)?.[1] ?? claims.tid;
  const isEntra = typeof tid === "string" && claims.iss.includes(tid);
  if (isEntra && (MANY_TENANTS.test(issuer) || tid === PERSONAL_ACCOUNTS)) {
    return "the issuer serves many tenants. Set ATLAS_OIDC_ISSUER to that of the firm's own tenant";
  }
  if (isEntra && flag(claims.xms_edov)) return undefined;
  const isGuest = isEntra && (flag(claims.acct) || !`${claims.idp ?? tid}`.includes(tid));
  if (isGuest) return "the account is a guest of the tenant, and has no xms_edov claim";

  // Google verifies any other address once, when the account is made, and whoever made it may since have left the firm.
  const isGoogle = /^(https:\/\/)?accounts\.google\.com$/.test(claims.iss);
  if (isGoogle && !claims.hd && !/@gmail\.com$/i.test(claims.email)) {
    return "it is a personal Google account under an address that Google does not host";
  }
  return flag(claims.email_verified) || trustsEmail ? undefined : "it sent neither email_verified nor xms_edov";
}
