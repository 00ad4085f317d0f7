// All that this app's server does to stay in step with Atlas. docs/embedding.md explains each part.
import { generateKeyPairSync, randomUUID, sign } from "node:crypto";

export function connect(atlas, token) {
  async function call(method, path, body) {
    const response = await fetch(atlas + path, {
      method,
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(`Atlas refused ${method} ${path}: ${reply.error.message}`);
    return reply;
  }

  // A real host saves this in the transaction that applies the changes.
  let cursor = "";
  let turn = Promise.resolve();

  async function catchUp(apply) {
    for (;;) {
      const { changes, next } = await call("GET", `/v1/changes?after=${cursor}`);
      if (changes.length === 0) return;
      changes.forEach(apply);
      cursor = next;
    }
  }

  return {
    declare: (schema) => call("PUT", "/v1/schema", schema),
    send: (upsert) => call("POST", "/v1/sync", { upsert, overwrite: true }),
    /** Applies what people have changed in Atlas. One at a time, so that no change is applied twice. */
    catchUp(apply) {
      turn = turn.catch(() => {}).then(() => catchUp(apply));
      return turn;
    },
  };
}

// A real host keeps its key, and most have a library for this.
const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const kid = randomUUID();
const encoded = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");

export const keySet = { keys: [{ ...publicKey.export({ format: "jwk" }), kid }] };

/** Five minutes of one user's authority. */
export function tokenFor(userId) {
  const claims = {
    iss: "casebook",
    aud: "atlas",
    firm: "casebook",
    // Atlas takes this as the id from the sync when it is started with ATLAS_JWT_TRUST_SUB=true.
    sub: userId,
    exp: Math.floor(Date.now() / 1000) + 300,
  };
  const signed = `${encoded({ alg: "ES256", kid })}.${encoded(claims)}`;
  const signature = sign("sha256", Buffer.from(signed), { key: privateKey, dsaEncoding: "ieee-p1363" });
  return `${signed}.${signature.toString("base64url")}`;
}
