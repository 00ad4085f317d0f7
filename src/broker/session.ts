import type { Catalog } from "../answers/catalog/catalog.ts";
import type { OwnSchema } from "../contracts/own.ts";
import type { Named } from "../contracts/read.ts";
import { withoutHidden } from "../schema/own.ts";
import type { Schema } from "../schema/schema.ts";
import type { Identity, Transaction } from "../store/database.ts";
import { type Authority, readAuthority } from "./authority.ts";
import type { Lookups } from "./names/lookups.ts";
import type { Practice } from "./practice.ts";

/** An open transaction on one firm, with what that firm keeps and what can be asked of it. */
export interface Firm {
  tx: Transaction;
  practice: Practice;
  /** What the firm has added to the schema and not hidden. */
  own: OwnSchema;
  schema: Schema;
  catalog: Catalog;
}

/** The same under one user's policies, with the authority that was read in it. */
export interface Session extends Firm {
  authority: Authority;
  /** What preparing a turn found, earlier in this transaction, so that its call need not look again. */
  known?: { named: Named[]; lookups?: Lookups };
}

export type InSession = <Result>(identity: Identity, work: (session: Session) => Promise<Result>) => Promise<Result>;

export function firmWith(tx: Transaction, practice: Practice, declared: OwnSchema): Firm {
  const own = withoutHidden(declared);
  const schema = practice.schemaFor(own);
  return { tx, practice, own, schema, catalog: practice.catalogFor(schema) };
}

export async function openSession(
  tx: Transaction,
  practice: Practice,
  identity: Identity,
  now: Date,
): Promise<Session> {
  const { authority, own } = await readAuthority(tx, identity, now);
  return { ...firmWith(tx, practice, own), authority };
}
