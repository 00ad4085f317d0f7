import sql from "sql-template-tag";
import { appendAudit } from "../../store/audit-log.ts";
import type { Database, Identity } from "../../store/database.ts";
import { digestOf, type Issued, issueCredential } from "./credentials.ts";

const WAYS = {
  link: "Signed in with a link",
  password: "Signed in with a password",
  provider: "Signed in through the identity provider",
  demo: "Entered the demo",
};
export type WayIn = keyof typeof WAYS;

export const openSession = (db: Database, user: Identity, way: WayIn): Promise<Issued> =>
  issueCredential(db, "session", user, {
    transact: (store) =>
      db.asGate(async (tx) => {
        await store(tx);
        await appendAudit(tx, user, [{ action: "sign_in", outcome: "executed", detail: { summary: WAYS[way] } }]);
      }),
  });

export const closeSession = (db: Database, secret: string, summary: string): Promise<void> =>
  db.asGate(async (tx) => {
    const [user] = await tx.rows<Identity>(sql`
      delete from credentials where digest = ${digestOf(secret)} and kind = 'session'
      returning firm_id as "firmId", user_id as "userId"`);
    if (user) await appendAudit(tx, user, [{ action: "sign_out", outcome: "executed", detail: { summary } }]);
  });
