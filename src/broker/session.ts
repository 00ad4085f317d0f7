import type { Identity, Transaction } from "../store/database.ts";
import type { Authority } from "./authority.ts";

/** An open transaction under one user's policies, with the authority that was read in it. */
export interface Session {
  tx: Transaction;
  authority: Authority;
}

export type InSession = <Result>(identity: Identity, work: (session: Session) => Promise<Result>) => Promise<Result>;
