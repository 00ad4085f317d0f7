import { webcrypto } from "node:crypto";
import { errors, type JWTPayload, jwtVerify, SignJWT } from "jose";
import sql from "sql-template-tag";
import type { Database } from "../../store/database.ts";

const keys = new WeakMap<Database, webcrypto.CryptoKey>();

async function signingKey(db: Database): Promise<webcrypto.CryptoKey> {
  const known = keys.get(db);
  if (known) return known;
  const [row] = await db.asGate((tx) => tx.rows<{ secret: string }>(sql`select secret from signing_key`));
  if (!row) throw new Error("The store has no signing key");
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await webcrypto.subtle.importKey("raw", Buffer.from(row.secret), algorithm, false, ["sign", "verify"]);
  keys.set(db, key);
  return key;
}

/** `purpose` is signed too, so that what was made for one use serves no other. */
export async function sign(db: Database, purpose: string, claims: JWTPayload, expiresAt: Date): Promise<string> {
  return new SignJWT(claims)
    .setProtectedHeader({ alg: "HS256" })
    .setAudience(purpose)
    .setExpirationTime(expiresAt)
    .sign(await signingKey(db));
}

export async function verify(db: Database, purpose: string, jwt: string): Promise<JWTPayload | "expired" | "invalid"> {
  const key = await signingKey(db);
  try {
    return (await jwtVerify(jwt, key, { algorithms: ["HS256"], audience: purpose })).payload;
  } catch (error) {
    return error instanceof errors.JWTExpired ? "expired" : "invalid";
  }
}
