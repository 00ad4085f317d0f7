import { issueCredential } from "../../src/access/auth/credentials.ts";
import type { Database, Identity } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { FIRM_ID } from "./firm.ts";
import { type Server, startServer } from "./server.ts";

export const userAt = (index: number): Identity => ({ firmId: FIRM_ID, userId: `u-${index}` });

export const tokenFor = async (db: Database, user: Identity): Promise<string> =>
  (await issueCredential(db, "token", user)).secret;

/** A generated firm on PostgreSQL, with a server in front of it and a token for its first user. */
export interface Site {
  matters: number;
  db: Database;
  server: Server;
  token: string;
  close(): Promise<void>;
}

export async function openSite(url: string, matters: number): Promise<Site> {
  const db = await openDatabase({ url });
  const server = await startServer(["--database", url]);
  return {
    matters,
    db,
    server,
    token: await tokenFor(db, userAt(0)),
    close: () => server.stop().then(() => db.close()),
  };
}
