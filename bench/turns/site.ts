import { issueCredential } from "../../src/access/auth/credentials.ts";
import { Database, type Identity } from "../../src/store/database.ts";
import { postgresDriver } from "../../src/store/postgres.ts";
import { FIRM_ID } from "./firm.ts";
import { databaseWithFirm } from "./postgres.ts";
import { type Server, startServer } from "./server.ts";

export const userAt = (index: number): Identity => ({ firmId: FIRM_ID, userId: `u-${index}` });

export const tokenFor = async (db: Database, user: Identity): Promise<string> =>
  (await issueCredential(db, "token", user)).secret;

/** A generated firm on PostgreSQL, with a server in front of it and a token for its first user. */
export interface Site {
  matters: number;
  url: string;
  db: Database;
  server: Server;
  token: string;
  close(): Promise<void>;
}

/** `release` is the folder of an earlier Atlas, to run in place of this one. */
export async function openSite(postgres: string, matters: number, release?: string): Promise<Site> {
  const url = await databaseWithFirm(postgres, matters, release);
  const db = new Database(postgresDriver(url));
  const server = await startServer(["--database", url], release);
  return {
    matters,
    url,
    db,
    server,
    token: await tokenFor(db, userAt(0)),
    close: () => server.stop().then(() => db.close()),
  };
}
