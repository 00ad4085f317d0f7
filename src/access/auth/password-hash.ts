import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { AtlasError } from "../../contracts/errors.ts";

/** 32 MiB a hash. A stored one names its own cost, so this can rise. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
/** Hashes share Node's few threads with files and DNS, so a flood of attempts is turned away and not queued. */
const MOST_AT_ONCE = 16;
let underWay = 0;

async function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  if (underWay >= MOST_AT_ONCE)
    throw new AtlasError("unavailable", "Many people are signing in. Try again in a moment.");
  underWay++;
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise<Buffer>((resolve, reject) =>
    // Two keyboards may spell one letter with different code points.
    scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key))),
  ).finally(() => underWay--);
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64url"), key.toString("base64url")].join("$");
}

/** With no hash it does the same work, so that the time taken does not say who has a password. */
export async function isPasswordOf(hash: string | null | undefined, password: string): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const given = await derive(password, Buffer.from(salt, "base64url"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(given, Buffer.from(key, "base64url"));
}
